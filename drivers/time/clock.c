#include "drivers/time/clock.h"

#include "drivers/cpu/instructions.h"
#include "drivers/platform/log.h"
#include "drivers/time/pit.h"

/* After this many readings with no advance, the counter counts as dead. Each then passes for a
 * microsecond, so that deadlines still come. */
enum { READS_UNTIL_STUCK = 1000 };

/* Some chipsets' counters step back a little now and then, which must not be taken for a wrap. */
enum { LONGEST_GLITCH_US = 1000 };

static struct counter source;
static uint64_t last_reading, now;
static uint64_t leftover; /* less than a microsecond, in counts times MICROSECONDS */
static uint64_t glitch;   /* LONGEST_GLITCH_US, in counts */
static int stalled_readings;

static uint64_t read_nothing(void)
{
    return 0;
}

void clock_start(struct counter offered)
{
    source = offered.read ? offered : pit_counter();
    if (!offered.read && !counter_runs(&source))
        source = (struct counter){"none, guessed", read_nothing, 0, 1};
    last_reading = source.read();
    glitch = source.hz * LONGEST_GLITCH_US / MICROSECONDS;
    now = leftover = stalled_readings = 0;
    log_fact("clock: %s %llu Hz", source.name, (unsigned long long)source.hz);
}

uint64_t clock_now(void)
{
    bool interrupts = cpu_disable_interrupts();
    uint64_t reading = source.read();
    uint64_t step = (reading - last_reading) & source.mask;

    if (step && step <= source.mask - glitch) {
        /* A TSC that firmware has set back is not to be taken for centuries passing. */
        leftover += step <= UINT64_MAX / 2 / MICROSECONDS ? step * MICROSECONDS : 0;
        uint64_t whole = leftover / source.hz;
        leftover -= whole * source.hz;
        now += whole;
        last_reading = reading;
        stalled_readings = 0;
    } else if (stalled_readings < READS_UNTIL_STUCK) {
        stalled_readings++;
    } else {
        now++;
    }

    uint64_t result = now;
    cpu_set_interrupts(interrupts);
    return result;
}
