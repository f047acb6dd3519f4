/* The ACPI Specification, section 4.8.3.3. */
#include "drivers/modern/pm_timer.h"

#include "drivers/cpu/io.h"
#include "drivers/platform/physical.h"

/* Some have 32 bits and some only claim to. All have 24, which wrap every 4.7 s. */
enum { PM_TIMER_HZ = 3579545, PM_TIMER_MASK = 0xFFFFFF };

static uint16_t port;
static void *memory; /* where it is not a port */

static uint64_t read_counter(void)
{
    return memory ? mmio_read32(memory) : inl(port);
}

struct counter pm_timer_counter(const struct acpi *acpi)
{
    struct acpi_register timer = acpi->pm_timer;

    port = timer.space == ACPI_PORT && timer.address <= UINT16_MAX ? timer.address : 0;
    memory = NULL;
    if (timer.space == ACPI_MEMORY && timer.address)
        memory = physical_map(timer.address, sizeof(uint32_t), CACHE_OFF);
    return (struct counter){"pm-timer", port || memory ? read_counter : NULL, PM_TIMER_MASK,
                            PM_TIMER_HZ};
}
