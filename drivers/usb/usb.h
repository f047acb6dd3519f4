/* USB keyboards, polled. docs/usb.md has an order in which to read the files. */
#pragma once

#include "lib/arena.h"
#include "lib/input/keyboard.h"

/* Touches no hardware: all happens in usb_poll(), which goes on using both arguments. */
void usb_start(struct arena *arena, struct keyboard *keyboard);

/* Reads keys and takes enumeration a step further. Never waits. Call it once a frame, and while it
 * returns true, every USB_STEP_US if there is time. Does nothing before usb_start(). */
bool usb_poll(void);

enum { USB_STEP_US = 1500 };
