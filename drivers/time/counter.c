#include "drivers/time/counter.h"

/* With no clock yet, a time-out is a number of reads. No counter is slower than 1 MHz. */
enum { STEPS_WANTED = 8, READS_FOR_STEPS = 20000, READS_FOR_MEASURING = 2000000 };
enum { MEASURING_US = 4000, SAMPLE_TRIES = 5 };

bool counter_runs(const struct counter *counter)
{
    if (!counter->read)
        return false;

    uint64_t last = counter->read();
    int steps = 0; /* noise goes back as often as forwards, and so gets nowhere */

    for (int i = 0; i < READS_FOR_STEPS && int_abs(steps) < STEPS_WANTED; i++) {
        uint64_t now = counter->read(), step = (now - last) & counter->mask;
        if (step)
            steps += step <= counter->mask / 4 ? 1 : -1;
        last = now;
    }
    return steps >= STEPS_WANTED;
}

struct sample {
    uint64_t counter, known;
};

/* Both counters at one moment. Firmware or a hypervisor can interrupt us between two reads, so we
 * keep the try that took the least time. */
static struct sample take_sample(const struct counter *counter, const struct counter *known)
{
    struct sample best = {0};
    uint64_t shortest = UINT64_MAX;

    for (int i = 0; i < SAMPLE_TRIES; i++) {
        uint64_t before = counter->read(), between = known->read();
        uint64_t taken = (counter->read() - before) & counter->mask;
        if (taken <= shortest) {
            shortest = taken;
            best = (struct sample){before + taken / 2, between};
        }
    }
    return best;
}

static uint64_t measure_once(const struct counter *counter, const struct counter *known)
{
    uint64_t wanted = known->hz * MEASURING_US / MICROSECONDS;
    struct sample start = take_sample(counter, known);

    for (int i = 0; i < READS_FOR_MEASURING; i++)
        if (((known->read() - start.known) & known->mask) >= wanted)
            break;

    struct sample end = take_sample(counter, known);
    uint64_t counted = (end.counter - start.counter) & counter->mask;
    uint64_t reference = (end.known - start.known) & known->mask;
    return reference ? counted * known->hz / reference : 0;
}

uint64_t counter_measure_hz(const struct counter *counter, const struct counter *known)
{
    /* The median of three, in case a counter wrapped or jumped during one of them. */
    uint64_t a = measure_once(counter, known), b = measure_once(counter, known);
    uint64_t low = a < b ? a : b, high = a < b ? b : a, c = measure_once(counter, known);

    return c < low ? low : c > high ? high : c;
}
