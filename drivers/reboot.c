#include "drivers/reboot.h"

#include "drivers/cpu/instructions.h"
#include "drivers/cpu/io.h"
#include "drivers/input/ps2.h"
#include "drivers/platform/log.h"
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

void reboot(void (*offered)(void))
{
    log_line("reboot: now");
    cpu_set_interrupts(false);

    if (offered)
        offered();
    pause(RESET_US);

    outb(RESET_CONTROL, CONTROL_WHOLE_SYSTEM);
    pause(CONTROL_SETUP_US);
    outb(RESET_CONTROL, CONTROL_WHOLE_SYSTEM | CONTROL_GO);
    pause(RESET_US);

    ps2_pulse_reset();
    pause(RESET_US);

    cpu_triple_fault();
}
