#include "drivers/video/pacer.h"

#include "drivers/platform/log.h"
#include "drivers/time/clock.h"
#include "drivers/time/sleep.h"
#include "lib/ticks.h"

static const char sync_subject; /* for the log */

/* A retrace this near to the tick rate is the tick, so that motion never judders. */
static bool is_tick_rate(uint32_t period)
{
    return period >= MICROSECONDS / (TICKS_PER_SECOND + 1) &&
           period <= MICROSECONDS / (TICKS_PER_SECOND - 1);
}

struct pacer pacer_start(bool vga)
{
    struct retrace retrace = vga ? retrace_measure() : (struct retrace){0};

    log_status(&sync_subject, "sync: %s", retrace.period ? "retrace" : "clock");
    if (retrace.period) {
        uint32_t tenths = (10 * MICROSECONDS + retrace.period / 2) / retrace.period;
        log_fact("refresh: %u.%u Hz", (unsigned)tenths / 10, (unsigned)tenths % 10);
    }
    return (struct pacer){retrace, clock_now(), 0};
}

static int count_ticks(struct pacer *pacer)
{
    uint64_t before = pacer->ticks;

    pacer->ticks = (clock_now() - pacer->start) * TICKS_PER_SECOND / MICROSECONDS;
    return (int)(pacer->ticks - before);
}

uint64_t pacer_next(const struct pacer *pacer)
{
    if (pacer->retrace.period)
        return pacer->retrace.last + (pacer->retrace.period - pacer->retrace.margin);

    /* Reckoned from the start, so that rounding never adds up. */
    return pacer->start + (pacer->ticks + 1) * MICROSECONDS / TICKS_PER_SECOND + 1;
}

int pacer_wait(struct pacer *pacer)
{
    if (!pacer->retrace.period) {
        sleep_until(pacer_next(pacer));
        return count_ticks(pacer);
    }

    int retraces = retrace_wait(&pacer->retrace);
    int ticks = count_ticks(pacer);
    if (!pacer->retrace.period)
        log_status(&sync_subject, "sync: clock");
    return is_tick_rate(pacer->retrace.period) ? retraces : ticks;
}
