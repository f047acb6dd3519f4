/* The IA-PC HPET Specification, section 2.3. */
#include "drivers/modern/hpet.h"

#include "drivers/cpu/features.h"
#include "drivers/cpu/io.h"
#include "drivers/platform/physical.h"

#define HPET_USUAL_ADDRESS 0xFED00000U

enum { HPET_PERIOD = 0x004, HPET_CONFIGURATION = 0x010, HPET_COUNTER = 0x0F0, HPET_BYTES = 0x400 };
enum { CONFIGURATION_RUN = BIT(0) };

/* HPET_PERIOD is in femtoseconds. The specification allows 100 ns at most. */
#define FEMTOSECONDS 1000000000000000ULL
enum { SHORTEST_PERIOD = 1000000, LONGEST_PERIOD = 100000000 };

static uint8_t *registers;

static uint64_t read_counter(void)
{
    return mmio_read32(registers + HPET_COUNTER);
}

struct counter hpet_counter(const struct acpi *acpi)
{
    uint64_t address = acpi->hpet.space == ACPI_MEMORY ? acpi->hpet.address : 0;

    /* A PC too old for an APIC has no HPET, and may wrap that address around into its RAM. */
    if (!address && cpu_features.apic)
        address = HPET_USUAL_ADDRESS;
    registers = address ? physical_map(address, HPET_BYTES, CACHE_OFF) : NULL;

    uint32_t period = registers ? mmio_read32(registers + HPET_PERIOD) : 0;
    if (period < SHORTEST_PERIOD || period > LONGEST_PERIOD)
        return (struct counter){0};

    uint32_t configuration = mmio_read32(registers + HPET_CONFIGURATION);
    mmio_write32(registers + HPET_CONFIGURATION, configuration | CONFIGURATION_RUN);
    return (struct counter){"hpet", read_counter, UINT32_MAX, FEMTOSECONDS / period};
}
