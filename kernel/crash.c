#include "kernel/crash.h"

#include "boot/layout.h"
#include "drivers/cpu/instructions.h"
#include "drivers/cpu/interrupts.h"
#include "drivers/platform/log.h"
#include "drivers/time/clock.h"
#include "drivers/time/sleep.h"
#include "drivers/video/display.h"
#include "kernel/input.h"
#include "lib/format.h"
#include "lib/gfx/text.h"
#include "lib/panic.h"

enum { PAPER, INK, ACCENT };
enum { MARGIN = 8, COLUMNS = (SCREEN_WIDTH - 2 * MARGIN) / FONT_WIDTH };
enum { OPCODE_CALL = 0xE8, CALL_BYTES = 5 };

static const struct player *watched;

static bool in_demo_code(uintptr_t address)
{
    return address >= (uintptr_t)demos_start && address < (uintptr_t)demos_end;
}

/* A fault in the library is most likely the demo's doing. There are no frame pointers to follow, so
 * we look up the stack for the first word that points into a demo, just past a call. A call
 * through a null pointer is of another kind, but has only just pushed its word. */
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
    for (int done = 0; done < text_width(cause) / FONT_WIDTH; done += COLUMNS) {
        gfx_textf(&screen, MARGIN, y, ACCENT, "%.*s", COLUMNS, cause + done);
        y += TEXT_LINE_HEIGHT;
    }
    gfx_textf(&screen, MARGIN, y, INK,
              caller ? "\ndemo        %s\naddress     0x%08zx\ncalled from 0x%08zx"
                     : "\ndemo        %s\naddress     0x%08zx",
              demo, (size_t)address, (size_t)caller);
    gfx_text(&screen, MARGIN, 140, INK, "For the file and line, run\n\n\nCtrl+Alt+Del reboots.");
    gfx_textf(&screen, MARGIN, 140 + TEXT_LINE_HEIGHT, ACCENT, "make where ADDRESS=0x%08zx",
              (size_t)(caller ? caller : address));
    display_show(&(struct frame){&screen, &palette, VIDEO_VGA_256, NULL});
}

static _Noreturn void wait_for_reboot(void)
{
    for (;;) {
        sleep_until(clock_now() + MICROSECONDS / TICKS_PER_SECOND);
        input_poll();
        if (keyboard_is_reboot(keyboard_take(&input_keyboard)))
            input_reboot();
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

    const char *demo = watched ? player_demo(watched)->name : "none";
    log_line("panic: %s, address 0x%08zx, demo %s", fault->cause, (size_t)fault->address, demo);
    uintptr_t caller = find_caller(fault);
    if (caller)
        log_line("caller: 0x%08zx", (size_t)caller);

    simd_switch_off(); /* a task switch has made vector instructions fault */
    show_screen(fault->cause, fault->address, caller, demo);
    if (!watched)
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

void crash_watch(const struct player *player)
{
    watched = player;
}
