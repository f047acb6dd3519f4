#include "drivers/platform/reboot.h"

#include "drivers/cpu/instructions.h"
#include "drivers/cpu/io.h"
#include "drivers/cpu/paging.h"
#include "drivers/input/ps2.h"
#include "drivers/time/clock.h"

/* The chipset's reset control register. */
enum { RESET_CONTROL = 0xCF9, CONTROL_WHOLE_SYSTEM = BIT(1), CONTROL_GO = BIT(2) };

enum { CONTROL_SETUP_US = 50, RESET_US = 100000 };

static void pause(uint32_t microseconds)
{
    uint64_t end = clock_now() + microseconds;

    while (clock_now() < end)
        continue;
}

static void reset_through_acpi(const struct acpi *acpi)
{
    uint64_t address = acpi->reset.address;

    if (!address)
        return;
    if (acpi->reset.space == ACPI_PORT) {
        outb(address, acpi->reset_value);
    } else if (acpi->reset.space == ACPI_MEMORY) {
        volatile uint8_t *byte = physical_map(address, 1, CACHE_OFF);
        if (byte)
            *byte = acpi->reset_value;
    } /* One in PCI configuration space is very rare, and left to the other ways. */
}

void reboot(const struct acpi *acpi)
{
    cpu_set_interrupts(false);

    reset_through_acpi(acpi);
    pause(RESET_US);

    outb(RESET_CONTROL, CONTROL_WHOLE_SYSTEM);
    pause(CONTROL_SETUP_US);
    outb(RESET_CONTROL, CONTROL_WHOLE_SYSTEM | CONTROL_GO);
    pause(RESET_US);

    ps2_pulse_reset();
    pause(RESET_US);

    cpu_triple_fault();
}
