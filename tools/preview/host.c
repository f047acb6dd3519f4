#include "tools/preview/host.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "lib/gfx/simd.h"
#include "lib/panic.h"
#include "lib/string.h"
#include "player/playlist.h"

struct preview preview;

static void play_script(void)
{
    script_play(&preview.script, ++preview.tick, &preview.keyboard);
}

static void log_line(const char *line)
{
    puts(line);
    fflush(stdout);
}

static void append_facts(char *page, size_t size)
{
    string_append(page, size, "display: preview\n");
}

/* Aborting leaves gdb at the culprit, and has the sanitizer print the stack. */
static void on_panic(const char *cause, uintptr_t address)
{
    (void)address;
    warnx("panic: %s", cause);
    abort();
}

/* In place of the kernel's parts, so that one line of options serves both. */
static void start_parts(struct options *options)
{
    int best = __builtin_cpu_supports("avx2") ? SIMD_AVX2 : SIMD_SSE2;

    simd_select(
        int_min(best, options_choice(options, "simd", best, CHOICES("off", "sse2", "avx2"))));
    options_choice(options, "usb", 0, CHOICES("auto", "on", "off"));
}

void preview_run(struct host host)
{
    static uint8_t memory[SHOW_MEMORY_BYTES];
    static struct options options;
    struct arena arena = arena_over(memory, sizeof memory);

    host.demos = playlist;
    host.demo_count = playlist_length;
    host.keyboard = &preview.keyboard;
    host.poll = play_script;
    host.log = log_line;
    host.append_facts = append_facts;
    panic_set_handler(on_panic);
    while (!preview.done) { /* once for each reboot */
        arena_reset(&arena);
        options_init(&options, preview.command_line);
        start_parts(&options);
        show_start(&host, &options, &arena, (uint32_t)time(NULL));
        while (show_frame() && !preview.done)
            continue;
    }
}
