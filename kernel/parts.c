#include "kernel/parts.h"

#include "drivers/input/ps2.h"

extern const struct part parts_first[], parts_end[]; /* in linker.ld */

struct machine machine;

static bool busy;

void parts_start(enum part_phase phase)
{
    for (const struct part *part = parts_first; part < parts_end; part++)
        if (part->start[phase])
            part->start[phase](&machine);
}

void parts_poll(void)
{
    ps2_poll();
    busy = false;
    for (const struct part *part = parts_first; part < parts_end; part++)
        busy |= part->poll && part->poll();
}

void parts_use_spare_time(uint64_t time)
{
    while (busy && clock_now() + 2 * PART_POLL_US < time) {
        sleep_until(clock_now() + PART_POLL_US);
        parts_poll();
    }
}
