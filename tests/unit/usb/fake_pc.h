/* A PC for the USB driver to run on: time, memory, COM1, the key state, and PCI with xHCI
 * controllers. The fakes take their numbers from the specifications, not from the driver, and fail
 * the test whenever it breaks a rule on which real hardware insists. */
#pragma once

#include "lib/arena.h"
#include "lib/input/keycodes.h"
#include "tests/unit/support/unit.h"

#define REQUIRE(condition) ((condition) ? (void)0 : pc_broken(#condition, __FILE__, __LINE__))
_Noreturn void pc_broken(const char *rule, const char *file, int line);

#define MS(milliseconds) ((uint64_t)(milliseconds)*1000)

extern struct pc {
    uint64_t now; /* in microseconds */
    int frame_ms;
    struct arena arena;
    bool without_pae;
    long register_accesses, port_accesses;
    int function_count, controller_count, coroutine_count; /* in use, of each fake's pool */

    char com1[1 << 17];
    char facts[64][80]; /* the F2 page */
    int down[KEY_COUNT];
    uint8_t presses[4096];
    int press_count;
} pc;

/* Gives an empty PC and calls usb_start(). */
void pc_reset(void);

/* Runs the hardware, and usb_poll() once a frame. */
void pc_run(int milliseconds);

/* Runs until F2 shows a line, and returns the milliseconds that took. Fails after 20 s. */
int pc_run_until(const char *fact);

/* The number of lines on F2 that start with this. */
int pc_facts(const char *start);

/* How often COM1 has said this. */
int pc_said(const char *text);
