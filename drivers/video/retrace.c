/* The textbook waits for the retrace in a loop on port 0x3DA, as the lessons do. That keeps the CPU
 * busy for the whole frame, and an emulator may fake the bit. So we first measure the period, and
 * then sleep until just before each retrace is due, and poll only from there. */
#include "drivers/video/retrace.h"

#include "drivers/time/clock.h"
#include "drivers/time/sleep.h"
#include "drivers/video/vga_ports.h"

/* Mode 13h runs at 70 Hz, but a laptop's panel shows it at its own rate. */
enum { SHORTEST_PERIOD = MICROSECONDS / 90, LONGEST_PERIOD = MICROSECONDS / 48 };
enum {
    PERIODS_AGREE_US = 100, /* two that differ by less are the monitor's */
    SILENCE_US = 200000,    /* with no retrace for this long, there is none */
    MEASURE_US = 2000000,
    TOO_QUICK_LIMIT = 50, /* this many periods below the shortest mean a faked bit */
    LEAST_MARGIN_US = 200,
    MARGIN_DECAY = 8,   /* each retrace that is seen takes an eighth off the extra margin */
    ABSENCE_LIMIT = 35, /* whole frames without one, after which it has stopped for good */
};

/* The clock is slower to read than the status, and the pulse is short. */
enum { LOOKS_PER_CLOCK_READ = 8 };

/* Waits for a retrace to begin. One that is under way does not count, since a port with no card
 * behind it reads as all ones, and so as a retrace for ever. */
static bool poll_for_retrace(uint64_t deadline)
{
    bool was_in = true;

    do {
        for (int i = 0; i < LOOKS_PER_CLOCK_READ; i++) {
            bool is_in = vga_in_retrace();
            if (is_in && !was_in)
                return true;
            was_in = is_in;
        }
    } while (clock_now() < deadline);
    return false;
}

struct retrace retrace_measure(void)
{
    uint64_t last = clock_now(), deadline = last + MEASURE_US;
    int candidate = 0, too_quick = 0;

    /* We want two periods that agree, since a pulse is missed whenever the CPU is taken from us. */
    while (too_quick < TOO_QUICK_LIMIT && last < deadline && poll_for_retrace(last + SILENCE_US)) {
        uint64_t now = clock_now();
        int period = (int)(now - last);

        last = now;
        if (period < SHORTEST_PERIOD)
            too_quick++;
        else if (period <= LONGEST_PERIOD && int_abs(period - candidate) <= PERIODS_AGREE_US)
            return (struct retrace){(period + candidate) / 2, now, LEAST_MARGIN_US, 0};
        else if (period <= LONGEST_PERIOD)
            candidate = period;
    }
    return (struct retrace){0};
}

int retrace_wait(struct retrace *retrace)
{
    uint32_t period = retrace->period, margin = retrace->margin;
    uint64_t previous = retrace->last;
    uint64_t due = previous + ((clock_now() - previous) / period + 1) * period;

    sleep_until(due - margin);
    if (poll_for_retrace(due + margin)) {
        retrace->last = clock_now();
        retrace->margin -= (margin - LEAST_MARGIN_US) / MARGIN_DECAY;
        retrace->absences = 0;
    } else {
        /* We woke late, or the beam is not where we thought. Look for longer next time, up to a
         * whole frame, which finds it wherever it is. */
        uint32_t widest = period / 2 + LEAST_MARGIN_US;
        retrace->last = due;
        retrace->margin = int_min(2 * margin, widest);
        if (margin == widest && ++retrace->absences == ABSENCE_LIMIT)
            retrace->period = 0;
    }
    return (int)((retrace->last - previous + period / 2) / period);
}
