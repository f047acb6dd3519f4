/* What the tests that run the whole driver have in common. A place is a root port and a port for
 * each hub on the way, such as "2.1". */
#pragma once

#include "tests/unit/usb/fake_xhci.h"

#define KEYBOARD_AT "keyboard: usb 00:14.0 port "
#define GAVE_UP_AT "usb: gave up on 00:14.0 port "

enum { ALWAYS = 1000000 };

extern struct fake_xhci *xhci; /* the controller at 00:14.0 */

/* Where the way to a place lacks a hub, it gets a high-speed one with four ports. */
struct fake_port *port_at(const char *place);

/* Both return the device. The second begins with a new PC that has just that controller. */
struct fake_device *plug(const char *place, struct fake_device *device);
struct fake_device *start_with(const char *place, struct fake_device *device);

/* Waits until the keyboard at a place is ready, and taps a key on it. Returns the wait in ms. */
int expect_keyboard(const char *place);

/* Taps a key, and checks that it arrives once and is released. */
void expect_tap(struct fake_device *keyboard);
