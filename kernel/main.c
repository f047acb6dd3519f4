/* From the loader to the show. Each step needs those before it. */
#include "boot/layout.h"
#include "drivers/cpu/descriptors.h"
#include "drivers/cpu/instructions.h"
#include "drivers/cpu/pic.h"
#include "drivers/input/ps2.h"
#include "drivers/platform/log.h"
#include "drivers/platform/physical.h"
#include "drivers/platform/serial.h"
#include "drivers/reboot.h"
#include "drivers/time/rtc.h"
#include "drivers/video/pacer.h"
#include "kernel/crash.h"
#include "kernel/parts.h"
#include "lib/panic.h"
#include "player/playlist.h"
#include "player/show.h"

/* The show needs under 2 MiB, and the parts get the rest. ARENA_LEAST starts a display. */
enum { MIB = 1024 * 1024, ARENA_MOST = 16 * MIB, ARENA_LEAST = MIB / 4 };

/* Called by boot/entry.S. */
_Noreturn void kernel_main(uint32_t magic, uint32_t info_address);

static struct pacer pacer;

static const uint8_t *map_boot_info(uint32_t address, uint32_t size)
{
    return physical_map(address, size, CACHE_WRITE_BACK);
}

static void need_memory(size_t bytes)
{
    if (machine.arena.size - machine.arena.used < bytes)
        panic("too little memory: Retrace needs 8 MB");
}

static int wait_for_frame(void)
{
    parts_use_spare_time(pacer_next(&pacer));
    return pacer_wait(&pacer);
}

void kernel_main(uint32_t magic, uint32_t info_address)
{
    struct boot_info *boot = &machine.boot;

    serial_start();
    descriptors_load();
    crash_start(); /* from here on, a fault is explained on COM1 */

    /* The loader's information lies in free RAM, so it is copied before any is used. */
    boot_info_read(boot, magic, info_address, map_boot_info,
                   (struct boot_range){(uintptr_t)kernel_end, RAM_LIMIT});
    options_init(&machine.options, boot->command_line);
    machine.arena = arena_over((void *)(uintptr_t)boot->ram.start,
                               int_min((int)(boot->ram.end - boot->ram.start), ARENA_MOST));
    need_memory(ARENA_LEAST);

    /* Once there is a display, a fault is explained on it too. */
    parts_start(PHASE_DISPLAY);
    bool vga = display_start(machine.display, boot, &machine.arena);

    machine.has_pic = pic_start();
    parts_start(PHASE_TIMERS);
    clock_start(machine.counter);
    cpu_set_interrupts(true);
    sleep_start(machine.find_alarm);

    machine.has_ps2 = ps2_start(&machine.keyboard);
    log_fact(machine.has_ps2 ? "keyboard: ps2" : "ps2: no controller");
    parts_start(PHASE_DEVICES);
    machine.started = true;

    const struct host host = {
        .demos = playlist,
        .demo_count = playlist_length,
        .keyboard = &machine.keyboard,
        .now = clock_now,
        .wait = wait_for_frame,
        .present = display_show,
        .poll = parts_poll,
        .log = serial_write_line,
        .append_facts = log_append_facts,
    };
    need_memory(SHOW_MEMORY_BYTES);
    pacer = pacer_start(vga);
    show_start(&host, &machine.options, &machine.arena, rtc_stamp() ^ (uint32_t)clock_now());
    while (show_frame())
        continue;
    reboot(machine.reset);
}
