/* The PS/2 keyboard, behind an i8042 controller or the firmware's imitation of one. */
#pragma once

#include "lib/input/keyboard.h"

/* Returns whether a controller answered. Needs the clock and the PIC. */
bool ps2_start(struct keyboard *keyboard);

/* Passes on the keys that have arrived. Call it once a tick. */
void ps2_poll(void);

/* Asks the controller to reset the PC, if there is one. */
void ps2_pulse_reset(void);
