/* All the keyboards as one, and the reboot that they can ask for. */
#pragma once

#include "drivers/acpi.h"
#include "lib/arena.h"
#include "lib/input/keyboard.h"
#include "lib/options.h"

extern struct keyboard input_keyboard;

void input_start(struct arena *arena, const struct acpi *acpi, enum usb_choice usb, bool uefi);

/* Call it once a frame. USB controllers are not touched before the first call. */
void input_poll(void);

/* Setting up a USB device takes many small steps, too many for one a frame. If one is being set up,
 * this goes on with it until shortly before `time`. */
void input_use_spare_time(uint64_t time);

_Noreturn void input_reboot(void);
