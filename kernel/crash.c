#include "kernel/crash.h"

#include "boot/layout.h"
#include "drivers/cpu/instructions.h"
#include "drivers/cpu/interrupts.h"
#include "drivers/platform/log.h"
#include "drivers/reboot.h"
#include "kernel/parts.h"
#include "lib/gfx/text.h"
#include "lib/panic.h"
#include "lib/string.h"
#include "player/show.h"

enum { PAPER, INK, ACCENT };
enum { MARGIN = 8, COLUMNS = (SCREEN_WIDTH - 2 * MARGIN) / FONT_WIDTH };
enum { OPCODE_CALL = 0xE8, CALL_BYTES = 5 };

static bool in_demo_code(uintptr_t address)
{
    return address >= (uintptr_t)demos_start && address < (uintptr_t)demos_end;
}

/* A fault in the library is most likely the demo's doing, so we look for the place in the demo that
 * called it. There are no frame pointers to follow: we search up the stack for a return address,
 * which is a word that points into a demo, just past a CALL instruction. After a call through a
 * null pointer, the very first word is one. */
static uintptr_t find_caller(const struct fault *fault)
{
    const uintptr_t *word = (const uintptr_t *)fault->stack;

    if (in_demo_code(fault->address) || fault->stack < (uintptr_t)stack_guard)
        return 0;
    if (fault->stack < (uintptr_t)stack_bottom)
        word = (const uintptr_t *)stack_bottom;
    for (bool jumped = fault->address < (uintptr_t)kernel_start;
         (uintptr_t)(word + 1) <= (uintptr_t)stack_top; word++, jumped = false)
        if (in_demo_code(*word) && (jumped || *(uint8_t *)(*word - CALL_BYTES) == OPCODE_CALL))
            return *word - 1;
    return 0;
}

static void show_screen(const char *cause, uintptr_t address, uintptr_t caller, const char *demo)
{
    /* Nothing is borrowed from the show, which may be what broke. */
    static _Alignas(ARENA_ALIGNMENT) uint8_t pixels[SCREEN_WIDTH * SCREEN_HEIGHT];
    static struct palette palette;
    struct bitmap screen = bitmap_over(pixels, SCREEN_WIDTH, SCREEN_HEIGHT);
    int y = 48;

    palette.colors[PAPER] = (struct rgb){14, 2, 5};
    palette.colors[INK] = (struct rgb){60, 58, 56};
    palette.colors[ACCENT] = (struct rgb){63, 46, 14};

    gfx_text_scaled(&screen, MARGIN, 16, 2, ACCENT, "Retrace stopped");
    for (int done = 0; done < string_length(cause); done += COLUMNS) {
        gfx_textf(&screen, MARGIN, y, ACCENT, "%.*s", COLUMNS, cause + done);
        y += TEXT_LINE_HEIGHT;
    }
    gfx_textf(&screen, MARGIN, y, INK,
              caller ? "\ndemo        %s\naddress     0x%08zx\ncalled from 0x%08zx"
                     : "\ndemo        %s\naddress     0x%08zx",
              demo, (size_t)address, (size_t)caller);
    gfx_textf(&screen, MARGIN, 140, INK, "For the file and line, run\n\n\n%s",
              machine.started ? "Ctrl+Alt+Del reboots." : "It is safe to switch off now.");
    gfx_textf(&screen, MARGIN, 140 + TEXT_LINE_HEIGHT, ACCENT, "make where ADDRESS=0x%08zx",
              (size_t)(caller ? caller : address));
    display_show(&(struct frame){&screen, &palette, VIDEO_VGA_256, NULL});
}

static _Noreturn void wait_for_reboot(void)
{
    for (;;) {
        sleep_until(clock_now() + MICROSECONDS / TICKS_PER_SECOND);
        parts_poll();
        if (keyboard_is_reboot(keyboard_take(&machine.keyboard)))
            reboot(machine.reset);
    }
}

static _Noreturn void on_fault(const struct fault *fault)
{
    static bool crashed;

    /* A second fault must neither hide the first nor go round in circles. */
    cpu_set_interrupts(false);
    if (crashed)
        cpu_stop();
    crashed = true;

    const struct demo *running = show_player()->runner.demo;
    const char *demo = running ? running->name : "none";
    log_line("panic: %s, address 0x%08zx, demo %s", fault->cause, (size_t)fault->address, demo);
    uintptr_t caller = find_caller(fault);
    if (caller)
        log_line("caller: 0x%08zx", (size_t)caller);

    show_screen(fault->cause, fault->address, caller, demo);
    if (!machine.started)
        cpu_stop();
    wait_for_reboot();
}

static _Noreturn void on_panic(const char *cause, uintptr_t address)
{
    on_fault(&(struct fault){cause, address, (uintptr_t)__builtin_frame_address(0)});
}

void crash_start(void)
{
    interrupts_on_fault(on_fault);
    panic_set_handler(on_panic);
}
