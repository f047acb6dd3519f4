#include "drivers/time/clock.h"

#include "drivers/cpu/features.h"
#include "drivers/cpu/instructions.h"
#include "drivers/platform/log.h"
#include "drivers/time/hpet.h"
#include "drivers/time/pit.h"
#include "drivers/time/pm_timer.h"

#define GUESSED_TSC_HZ 2000000000U

/* After this many equal readings the counter is taken for dead, and a reading for a microsecond. */
enum { READS_UNTIL_STUCK = 1000 };
enum { GLITCHES_A_SECOND = 1000 };

static struct counter source;
static uint64_t last_reading, now;
static uint64_t leftover; /* less than a microsecond, in counts times MICROSECONDS */
static uint64_t glitch;   /* some chipsets step back by up to this much */
static int equal_readings;

static uint64_t read_nothing(void)
{
    return 0;
}

/* The first that runs of the counters whose rate is fixed by their specification. */
static struct counter find_reference(const struct acpi *acpi)
{
    struct counter counter = pm_timer_counter(acpi);

    if (counter_runs(&counter))
        return counter;
    counter = hpet_counter(acpi);
    if (counter_runs(&counter))
        return counter;
    counter = pit_counter();
    return counter_runs(&counter) ? counter : (struct counter){0};
}

static struct counter choose_source(const struct acpi *acpi)
{
    struct counter reference = find_reference(acpi);
    struct counter tsc = {"tsc", cpu_features.tsc ? cpu_read_tsc : NULL, UINT64_MAX, 0};

    if (!counter_runs(&tsc))
        return reference.read ? reference : (struct counter){"none, guessed", read_nothing, 0, 1};

    /* An older TSC changes speed with its CPU, but that is still better than the PIT's wrapping. */
    if (reference.mask > UINT16_MAX && !cpu_features.invariant_tsc)
        return reference;

    tsc.hz = reference.read ? counter_measure_hz(&tsc, &reference) : 0;
    if (!tsc.hz)
        tsc.hz = cpu_features.stated_tsc_hz;
    if (!tsc.hz) {
        tsc.name = "tsc, guessed";
        tsc.hz = GUESSED_TSC_HZ;
    }
    return tsc;
}

void clock_start(const struct acpi *acpi)
{
    source = choose_source(acpi);
    last_reading = source.read();
    glitch = source.hz / GLITCHES_A_SECOND;
    now = leftover = equal_readings = 0;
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
        equal_readings = 0;
    } else if (equal_readings < READS_UNTIL_STUCK) {
        equal_readings++;
    } else {
        now++;
    }

    uint64_t result = now;
    cpu_set_interrupts(interrupts);
    return result;
}
