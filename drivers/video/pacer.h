/* When to show each frame, and how many ticks it is worth. */
#pragma once

#include "drivers/video/retrace.h"

struct pacer {
    struct retrace retrace;
    uint64_t start; /* the clock's time at tick 0 */
    uint64_t ticks; /* how many the clock has counted since */
};

/* Uses the retrace if `vga` has a real one, otherwise the clock, and logs which. */
struct pacer pacer_start(bool vga);

/* By when pacer_wait() must be called, for the next frame to be on time. */
uint64_t pacer_next(const struct pacer *pacer);

/* Sleeps until it is time to show a frame. Returns the ticks since the last call. */
int pacer_wait(struct pacer *pacer);
