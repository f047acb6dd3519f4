/* From the loader to the show. Each step needs those before it. */
#include "boot/info.h"
#include "drivers/acpi.h"
#include "drivers/cpu/apic.h"
#include "drivers/cpu/descriptors.h"
#include "drivers/cpu/features.h"
#include "drivers/cpu/instructions.h"
#include "drivers/cpu/pic.h"
#include "drivers/platform/log.h"
#include "drivers/platform/serial.h"
#include "drivers/time/clock.h"
#include "drivers/time/rtc.h"
#include "drivers/time/sleep.h"
#include "drivers/video/display.h"
#include "kernel/crash.h"
#include "kernel/input.h"
#include "kernel/memory.h"
#include "kernel/show.h"

/* Called by boot/entry.S. */
_Noreturn void kernel_main(uint32_t magic, uint32_t info_address);

static struct boot_info boot;
static struct options options;
static struct acpi acpi;

static uint32_t fresh_seed(void)
{
    return rtc_stamp() ^ (cpu_features.tsc ? (uint32_t)cpu_read_tsc() : 0);
}

static void start_simd(void)
{
    static const char *const names[] = {"off", "sse2", "avx2"};
    enum simd_level level = features_enable_simd(options.simd);

    simd_select(level);
    log_fact("simd: %s", names[level]);
}

void kernel_main(uint32_t magic, uint32_t info_address)
{
    serial_start();
    descriptors_load();
    crash_start(); /* from here on, a fault is explained */
    features_detect();

    /* The loader's information lies in free RAM, so it is copied before any is used. */
    boot_info_read(&boot, magic, info_address, memory_before_paging, memory_wanted());
    options_parse(&options, boot.command_line, fresh_seed());
    struct arena *arena = memory_start(boot.ram);

    enum display display = display_start(&boot, arena); /* and from here on, on the screen too */
    start_simd();

    acpi = acpi_read(&boot);
    log_fact("pc: %s, %s, %s", boot.uefi ? "uefi" : "bios", acpi.found ? "acpi" : "no acpi",
             cpu_features.pae ? "pae" : "no pae");
    clock_start(&acpi);
    apic_start(pic_start());
    cpu_set_interrupts(true);
    sleep_start();

    input_start(arena, &acpi, options.usb, boot.uefi);
    log_fact("seed: %u", (unsigned)options.seed);
    show_run(arena, &options, display);
}
