/* The part `modern`: what PCs have gained since the 486. A recent one has no VGA, and often keeps
 * its PIT stopped, so it cannot do without. */
#include "drivers/part.h"

#include "boot/layout.h"
#include "drivers/cpu/features.h"
#include "drivers/modern/apic.h"
#include "drivers/modern/counters.h"
#include "drivers/modern/framebuffer.h"
#include "drivers/modern/page_faults.h"
#include "drivers/modern/paging.h"
#include "drivers/platform/log.h"

static struct acpi acpi;

static void start_paging(struct arena *arena)
{
    /* Left out are the first MiB, to catch null pointers, and the page below the stack. */
    paging_prepare(arena);
    paging_identity_map(kernel_start, stack_guard);
    paging_identity_map(stack_bottom, kernel_end);
    paging_identity_map(arena->base, arena->base + arena->size);
    page_faults_start(paging_enable());
    physical_set_mapper(paging_map);
}

static void start_display(struct machine *machine)
{
    features_detect();
    if (cpu_features.pae)
        start_paging(&machine->arena);
    if (machine->boot.screen == BOOT_SCREEN_FRAMEBUFFER)
        machine->display = framebuffer_start(&machine->boot, &machine->arena);
}

static void reset(void)
{
    acpi_reset(&acpi);
}

static void start_timers(struct machine *machine)
{
    acpi = acpi_read(&machine->boot);
    log_fact("pc: %s, %s, %s", machine->boot.uefi ? "uefi" : "bios",
             acpi.found ? "acpi" : "no acpi", cpu_features.pae ? "pae" : "no pae");
    apic_start(machine->has_pic);
    machine->counter = counters_choose(&acpi);
    machine->find_alarm = apic_find_alarm;
    machine->reset = reset;
}

PART = {.start = {[PHASE_DISPLAY] = start_display, [PHASE_TIMERS] = start_timers}};
