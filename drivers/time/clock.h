/* The time, from the best counter that this PC has. */
#pragma once

#include "drivers/time/counter.h"

/* Counts by `offered`, or by the PIT if its `read` is NULL, and logs which. */
void clock_start(struct counter offered);

/* Microseconds since the clock started. Never goes back, and never stands still for long, even
 * with no counter at all, so a deadline always comes. Safe in interrupt handlers. */
uint64_t clock_now(void);

/* Time is lost unless the clock is read at least this often, since its counter wraps. */
enum { CLOCK_LONGEST_GAP_US = 40000 };
