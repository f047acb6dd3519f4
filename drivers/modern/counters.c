/* The ACPI Specification, section 4.8.3.3, and the IA-PC HPET Specification, section 2.3. */
#include "drivers/modern/counters.h"

#include "drivers/cpu/features.h"
#include "drivers/cpu/instructions.h"
#include "drivers/cpu/io.h"
#include "drivers/platform/physical.h"
#include "drivers/time/pit.h"

/* Some PM timers have 32 bits and some only claim to. All have 24, which wrap every 4.7 s. */
enum { PM_TIMER_HZ = 3579545, PM_TIMER_MASK = 0xFFFFFF };

enum { HPET_PERIOD = 0x004, HPET_CONFIGURATION = 0x010, HPET_COUNTER = 0x0F0, HPET_BYTES = 0x400 };
enum { CONFIGURATION_RUN = BIT(0) };
enum { SHORTEST_PERIOD = 1000000, LONGEST_PERIOD = 100000000 }; /* in femtoseconds */
#define FEMTOSECONDS 1000000000000000ULL
#define HPET_USUAL_ADDRESS 0xFED00000U
#define GUESSED_TSC_HZ 2000000000U

/* Where the PM timer or the HPET is read: in memory or, if that is NULL, at a port. */
static uint8_t *memory;
static uint16_t port;

static uint64_t read_timer(void)
{
    return memory ? mmio_read32(memory) : inl(port);
}

static struct counter pm_timer_counter(struct acpi_register timer)
{
    bool in_memory = timer.space == ACPI_MEMORY && timer.address;

    port = timer.space == ACPI_PORT && timer.address <= UINT16_MAX ? timer.address : 0;
    memory = in_memory ? physical_map(timer.address, sizeof(uint32_t), CACHE_OFF) : NULL;
    return (struct counter){"pm-timer", port || memory ? read_timer : NULL, PM_TIMER_MASK,
                            PM_TIMER_HZ};
}

static struct counter hpet_counter(struct acpi_register hpet)
{
    uint64_t address = hpet.space == ACPI_MEMORY ? hpet.address : 0;

    /* Where ACPI names none, we look where nearly all PCs have it. But a PC too old for an APIC has
     * no HPET, and may wrap that address around into its RAM. */
    if (!address && cpu_features.apic)
        address = HPET_USUAL_ADDRESS;

    uint8_t *registers = address ? physical_map(address, HPET_BYTES, CACHE_OFF) : NULL;
    uint32_t period = registers ? mmio_read32(registers + HPET_PERIOD) : 0;
    if (period < SHORTEST_PERIOD || period > LONGEST_PERIOD)
        return (struct counter){0};

    uint32_t configuration = mmio_read32(registers + HPET_CONFIGURATION);
    mmio_write32(registers + HPET_CONFIGURATION, configuration | CONFIGURATION_RUN);
    memory = registers + HPET_COUNTER;
    return (struct counter){"hpet", read_timer, UINT32_MAX, FEMTOSECONDS / period};
}

/* The first that runs of the counters whose rate is known without measuring. */
static struct counter find_reference(const struct acpi *acpi)
{
    struct counter counter = pm_timer_counter(acpi->pm_timer);

    if (counter_runs(&counter))
        return counter;
    counter = hpet_counter(acpi->hpet);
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
