/* USB keyboards, polled. docs/usb.md has an order in which to read the files. */
#pragma once

#include "lib/arena.h"
#include "lib/input/keyboard.h"

/* Touches no hardware: all happens in usb_poll(), which goes on using both arguments. */
void usb_start(struct arena *arena, struct keyboard *keyboard);

/* Reads keys and takes enumeration a step further. This is the part's poll: it returns true while
 * a device waits for its next step. Does nothing before usb_start(). */
bool usb_poll(void);
