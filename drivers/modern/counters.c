#include "drivers/modern/counters.h"

#include "drivers/cpu/features.h"
#include "drivers/cpu/instructions.h"
#include "drivers/modern/hpet.h"
#include "drivers/modern/pm_timer.h"
#include "drivers/time/pit.h"

#define GUESSED_TSC_HZ 2000000000U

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

struct counter counters_choose(const struct acpi *acpi)
{
    struct counter reference = find_reference(acpi);
    struct counter tsc = {"tsc", cpu_features.tsc ? cpu_read_tsc : NULL, UINT64_MAX, 0};

    if (!counter_runs(&tsc))
        return reference;

    /* A TSC that is not invariant changes speed with its CPU. Only the PIT, whose 16 bits wrap
     * every 55 ms, is worse. */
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
