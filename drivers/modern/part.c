/* The part `modern`: what PCs have gained since the 486. A recent one has no VGA, and often keeps
 * its PIT stopped, so it cannot do without. */
#include "drivers/part.h"

#include "boot/layout.h"
#include "drivers/cpu/features.h"
#include "drivers/modern/apic.h"
#include "drivers/modern/counters.h"
#include "drivers/modern/paging.h"
#include "drivers/platform/log.h"
#include "lib/display/presenter.h"

static struct acpi acpi;
static struct presenter *presenter;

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

static size_t show(const struct frame *frame)
{
    return presenter_show(presenter, frame);
}

/* The true-colour screen that the loader set up, through UEFI's GOP or a BIOS's VBE. */
static display_writer *start_framebuffer(const struct boot_info *boot, struct arena *arena)
{
    struct framebuffer target = boot->framebuffer;
    uint64_t size = (uint64_t)(uint32_t)target.pitch * (uint32_t)target.height;

    if (size <= UINT32_MAX)
        target.pixels = physical_map(boot->framebuffer_address, size, CACHE_WRITE_COMBINING);
    presenter = presenter_create(arena, &target);
    if (!presenter) {
        log_fact("framebuffer: %dx%dx%d is %s", target.width, target.height, target.bits,
                 target.pixels ? "of a size or depth that we lack" : "out of this CPU's reach");
        return NULL;
    }
    log_fact("display: framebuffer %dx%dx%d", target.width, target.height, target.bits);
    log_fact("framebuffer: 0x%llx, pitch %d", (unsigned long long)boot->framebuffer_address,
             target.pitch);
    return show;
}

static void start_display(struct machine *machine)
{
    features_detect();
    if (cpu_features.pae)
        start_paging(&machine->arena);
    if (machine->boot.screen == BOOT_SCREEN_FRAMEBUFFER)
        machine->display = start_framebuffer(&machine->boot, &machine->arena);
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
