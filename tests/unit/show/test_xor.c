/* The two demos of the XOR cross: xor and cga. */
#include <string.h>

#include "lib/gfx/gfx.h"
#include "tests/unit/show/harness.h"

enum { PIXELS = SCREEN_WIDTH * SCREEN_HEIGHT, CROSS_SIZE = 6, XOR_INK = 0x40, CGA_INK = 3 };

static const struct {
    enum key key, keypad;
    int x, y;
} directions[] = {
    {KEY_HOME, KEY_PAD_7, -1, -1},   {KEY_RIGHT, KEY_PAD_6, 1, 0}, {KEY_DOWN, KEY_PAD_2, 0, 1},
    {KEY_LEFT, KEY_PAD_4, -1, 0},    {KEY_UP, KEY_PAD_8, 0, -1},   {KEY_PAGE_DOWN, KEY_PAD_3, 1, 1},
    {KEY_PAGE_UP, KEY_PAD_9, 1, -1}, {KEY_END, KEY_PAD_1, -1, 1},
};

static uint8_t background[PIXELS];

static void flip_cross(uint8_t *pixels, struct point at, int ink)
{
    static const char picture[CROSS_SIZE][CROSS_SIZE + 1] = {
        "...#..", "...#..", "...#..", "######", "...#..", "...#..",
    };

    for (int y = 0; y < CROSS_SIZE; y++)
        for (int x = 0; x < CROSS_SIZE; x++)
            if (picture[y][x] == '#')
                pixels[(at.y + y) * SCREEN_WIDTH + at.x + x] ^= ink;
}

/* Is the screen, from column `left` on, the background and one cross? */
static void assert_cross(struct point at, int ink, int left)
{
    const uint8_t *pixels = harness_draw()->pixels->pixels;

    flip_cross(background, at, ink);
    for (int i = left; i < PIXELS; i += SCREEN_WIDTH)
        assert_int_equal(memcmp(pixels + i, background + i, SCREEN_WIDTH - left), 0);
    flip_cross(background, at, ink);
}

/* Runs `xor` for a while, and then presses Right. Returns where the cross must be. */
static struct point take_the_cross(int ticks)
{
    harness_start("xor", 5);
    memcpy(background, harness_draw()->pixels->pixels, PIXELS);
    harness_run(ticks);
    assert_int_not_equal(memcmp(harness_draw()->pixels->pixels, background, PIXELS), 0);
    harness_tap(KEY_RIGHT);
    return (struct point){158, 97};
}

TEST(background_is_intact_whenever_the_objects_are_erased)
{
    const int times[] = {1, 30, 350, 351, 409, 410, 10000};

    for (int i = 0; i < COUNT_OF(times); i++)
        assert_cross(take_the_cross(times[i]), XOR_INK, 0);
}

TEST(first_direction_key_stops_all_else_until_space)
{
    struct point at = take_the_cross(400);
    struct palette palette = harness.runner.palette;

    for (int i = 0; i < 100; i++) {
        harness_run(7);
        assert_cross(at, XOR_INK, 0);
        assert_memory_equal(&harness.runner.palette, &palette, sizeof palette);
    }
    harness_tap(KEY_SPACE);
    harness_run(100);

    int inked = 0;
    for (int i = 0; i < PIXELS; i++)
        inked += harness.runner.screen.pixels[i] != background[i];
    assert_true(inked > 1000);

    harness_tap(KEY_UP);
    assert_cross((struct point){at.x, at.y - 1}, XOR_INK, 0);
}

TEST(a_tap_moves_one_pixel_up_to_the_edges)
{
    struct point at = take_the_cross(1);

    for (int i = 0; i < COUNT_OF(directions); i++) {
        int refused = 0;

        for (int tap = 0; refused < 2; tap++) {
            struct point next = {at.x + directions[i].x, at.y + directions[i].y};

            if (next.x >= 0 && next.x + 5 <= 319 && next.y >= 0 && next.y + 5 <= 199)
                at = next;
            else
                refused++;
            harness_tap(tap % 2 ? directions[i].key : directions[i].keypad);
            assert_cross(at, XOR_INK, 0);
        }
    }
}

TEST(cga_cross_moves_one_pixel_and_all_else_stops)
{
    enum { PAST_THE_LENS = 70 };
    struct point at = {SCREEN_WIDTH - CROSS_SIZE, SCREEN_HEIGHT - CROSS_SIZE};

    harness_start("cga", 5);
    /* In the corner, we know where it is. */
    harness_run(500);
    for (int i = 0; i < 2 * SCREEN_WIDTH; i++)
        harness_tap(i % 2 ? KEY_RIGHT : KEY_DOWN);
    memcpy(background, harness_draw()->pixels->pixels, PIXELS);
    flip_cross(background, at, CGA_INK);

    for (int i = 0; i < COUNT_OF(directions); i++) {
        for (int taps = i ? 3 : 100; taps > 0; taps--) {
            at = (struct point){at.x + directions[i].x, at.y + directions[i].y};
            harness_tap(directions[i].key);
            assert_cross(at, CGA_INK, PAST_THE_LENS);
        }
    }
}

/* CGA's colours are among the first 16 of the BIOS palette. */
static void assert_cga_colors(const struct palette *palette, int first)
{
    struct palette bios;

    palette_default(&bios);
    assert_memory_equal(&palette->colors[0], &bios.colors[0], sizeof(struct rgb));
    for (int i = 1; i < 4; i++)
        assert_memory_equal(&palette->colors[i], &bios.colors[first + 2 * (i - 1)],
                            sizeof(struct rgb));
}

TEST(cga_shows_both_palettes_by_itself_and_on_space)
{
    enum { GREEN = 2, LIGHT_CYAN = 11 };

    harness_start("cga", 5);
    assert_int_equal(harness_draw()->mode, VIDEO_CGA_4);
    assert_cga_colors(&harness.runner.palette, LIGHT_CYAN);
    harness_run(7 * TICKS_PER_SECOND);
    assert_cga_colors(&harness.runner.palette, GREEN);
    harness_tap(KEY_SPACE);
    assert_cga_colors(&harness.runner.palette, LIGHT_CYAN);
}
