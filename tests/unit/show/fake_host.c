#include "tests/unit/show/fake_host.h"

#include <stdio.h>
#include <string.h>

#include "lib/gfx/gfx.h"
#include "lib/string.h"

struct fake_host host;
static struct frame screen;
static int ticks_due;
static uint64_t time_now;

static void start(const struct stage *stage)
{
    host.stage = stage;
    stage->palette->colors[1] = (struct rgb){10, 20, 30};
    stage->palette->colors[3] = (struct rgb){50, 50, 50};
    stage->palette->colors[200] = (struct rgb){63, 63, 63};
}

static void start_black(const struct stage *stage)
{
    host.stage = stage;
}

static void update(const struct stage *stage)
{
    host.keys_seen += host.watches_all_keys ? keys_any_pressed(stage->keys) != KEY_NONE
                                            : key_pressed(stage->keys, KEY_SPACE);
    gfx_putpixel(stage->screen, stage->tick % SCREEN_WIDTH, random_between(stage->random, 0, 9), 3);
    if (stage->tick == 40)
        stage->palette->colors[3] = (struct rgb){50, 50, 50};
}

static void draw_all_colors(const struct stage *stage)
{
    for (int i = 0; i < SCREEN_WIDTH * SCREEN_HEIGHT; i++)
        stage->screen->pixels[i] = (uint8_t)(i + stage->tick);
    for (int i = 0; i < PALETTE_SIZE; i++) {
        uint8_t level = (uint8_t)(i + 3 * stage->tick) / 4;
        stage->palette->colors[i] = (struct rgb){level, level, level};
    }
}

static void log_line(const char *line)
{
    string_append(host.log, sizeof host.log, "%s\n", line);
}

static void append_facts(char *page, size_t size)
{
    string_append(page, size, "%s", host.facts);
}

static uint64_t now(void)
{
    return time_now;
}

static int wait(void)
{
    return ticks_due;
}

static size_t present(const struct frame *frame)
{
    screen = *frame;
    return 5;
}

static void poll(void)
{
    host.ticks++;
    time_now += host.tick_us;
}

void host_begin(int demo_count, const char *command_line)
{
    static uint8_t memory[SHOW_MEMORY_BYTES];
    static char names[FAKE_DEMOS][16];
    static struct demo demos[FAKE_DEMOS];
    static const struct demo *list[FAKE_DEMOS];
    static struct options options;
    static struct host table = {list,    0,    &host.keyboard, now,         wait,
                                present, poll, log_line,       append_facts};
    struct arena arena = arena_over(memory, sizeof memory);

    for (int i = 0; i < FAKE_DEMOS; i++) {
        snprintf(names[i], sizeof names[i], "d%d", i);
        demos[i] = (struct demo){names[i], "A made-up demo", "Space  jump", .update = update,
                                 .start = start};
        list[i] = &demos[i];
    }
    demos[1].mode = VIDEO_CGA_4;
    demos[2].draw = draw_all_colors;
    demos[3].start = start_black;
    host = (struct fake_host){.facts = "display: none\n"};
    table.demo_count = demo_count;
    options_init(&options, command_line);
    arena_reset(&arena);
    show_start(&table, &options, &arena, 1);
}

int host_frame(int due)
{
    int before = host.ticks;

    ticks_due = due;
    host.rebooted = !show_frame();
    return host.ticks - before;
}

void host_wait(int ticks)
{
    while (ticks > 0 && !host.rebooted)
        ticks -= host_frame(ticks);
}

const struct frame *host_screen(void)
{
    host_frame(0);
    return &screen;
}

void host_chord(const enum key keys[3])
{
    int count = 0;

    for (; count < 3 && keys[count]; count++)
        keyboard_press(&host.keyboard, keys[count]);
    for (int i = 0; i < count; i++)
        keyboard_release(&host.keyboard, keys[i]);
    host_wait(count);
}

const char *host_demo(void)
{
    return show_player()->runner.demo->name;
}

static bool reads_at(const struct frame *frame, int x, int y, const char *text)
{
    enum { CLEARLY_DIFFERENT = 2000 };
    int colors[2] = {-1, -1};

    for (int column = 0; text[column / 8]; column++)
        for (int row = 0; row < 8; row++) {
            int *color = &colors[font_glyph(text[column / 8])[column % 8] >> row & 1];
            int found = bitmap_row(frame->pixels, y + row)[x + column];

            if (*color < 0)
                *color = found;
            if (*color != found || colors[0] == colors[1])
                return false;
        }
    return rgb_distance(frame->palette->colors[colors[0]], frame->palette->colors[colors[1]]) >
           CLEARLY_DIFFERENT;
}

bool host_reads(const char *text)
{
    const struct frame *frame = host_screen();
    int width = text_width(text);

    for (int y = 0; y + 8 <= SCREEN_HEIGHT; y++)
        for (int x = 0; x + width <= SCREEN_WIDTH; x += 2)
            if (reads_at(frame, x, y, text))
                return true;
    return false;
}
