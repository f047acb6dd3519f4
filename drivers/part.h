/* Optional parts. The core drives a VGA, a PIT and a PS/2 keyboard, and all other hardware belongs
 * to a part: drivers/NAME/, with lib/NAME/ if it has pure code, and NAME in mk/kernel.mk's list.
 * The core never names a part. The linker gathers their tables, and kernel/parts.c calls them. */
#pragma once

#include "boot/info.h"
#include "drivers/time/clock.h"
#include "drivers/time/sleep.h"
#include "drivers/video/display.h"
#include "lib/input/keyboard.h"
#include "lib/options.h"

struct machine {
    /* From the core. */
    struct boot_info boot;
    struct options options;
    struct arena arena; /* all the RAM that is ours to take */
    struct keyboard keyboard;
    bool has_pic, has_ps2;
    bool started; /* every phase is over, so clock and keys work */

    /* From the parts. Where one is left zero, the core makes do with its own hardware. */
    display_writer *display;
    struct counter counter;
    alarm_finder *find_alarm;
    void (*reset)(void);
};

enum part_phase {
    PHASE_DISPLAY, /* only memory is ready: offer `display` */
    PHASE_TIMERS,  /* the PIC is ready, and interrupts are still off: offer the other three */
    PHASE_DEVICES, /* all of the core runs */
    PHASE_COUNT,
};

/* Any of its functions may be NULL. */
struct part {
    void (*start[PHASE_COUNT])(struct machine *machine);

    /* Called once a tick, and never before the first picture. It must not wait. Returns true to be
     * called again after PART_POLL_US, should the CPU have nothing else to do. */
    bool (*poll)(void);
};

enum { PART_POLL_US = 1500 };

/* Begins a part's table. The alignment keeps the compiler from leaving gaps between the tables. */
#define PART static const struct part part __attribute__((used, section(".parts"), aligned(4)))
