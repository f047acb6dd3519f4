/* The demo `palette`. */
#include "lib/gfx/text.h"
#include "tests/unit/show/rehearsal.h"

enum { FIRST_HUE = 32, HUES = 24, AFTER_HUES = 248 };

TEST(chart_stands_still_for_its_first_second)
{
    struct rehearsal *rehearsal = rehearsal_start(rehearsal_find("palette"), 1);
    struct frame frame = rehearsal_draw(rehearsal);
    uint64_t first = frame_hash(&frame);
    struct palette bios;

    palette_default(&bios);
    assert_memory_equal(frame.palette, &bios, sizeof bios);
    for (int y = 0; y < 80; y++)
        for (int x = 0; x < SCREEN_WIDTH; x++)
            assert_int_equal(bitmap_row(frame.pixels, y)[x], y / 10 * 32 + x / 10);
    for (int tick = 1; tick <= TICKS_PER_SECOND; tick++) {
        rehearsal_run(rehearsal, 1);
        frame = rehearsal_draw(rehearsal);
        assert_int_equal(frame_hash(&frame), first);
    }
}

TEST(cycling_turns_each_ring_and_nothing_else)
{
    struct rehearsal *rehearsal = rehearsal_start(rehearsal_find("palette"), 1);
    const struct rgb *colors = rehearsal->runner.palette.colors;
    struct palette bios;
    uint32_t turns_seen = 0;

    palette_default(&bios);
    for (int tick = 0; tick < 15 * TICKS_PER_SECOND; tick++) {
        int turn = 0;

        rehearsal_run(rehearsal, 1);
        while (turn < HUES && rgb_distance(colors[FIRST_HUE], bios.colors[FIRST_HUE + turn]))
            turn++;
        turns_seen |= BIT(turn);
        for (int i = 0; i < PALETTE_SIZE; i++) {
            int hue = (i - FIRST_HUE) % HUES;
            int source = i < FIRST_HUE || i >= AFTER_HUES ? i : i - hue + (hue + turn) % HUES;

            assert_int_equal(rgb_distance(colors[i], bios.colors[source]), 0);
        }
    }
    assert_int_equal(turns_seen, BIT(HUES) - 1);

    rehearsal_tap(rehearsal, KEY_SPACE);
    rehearsal_run(rehearsal, 100);
    assert_memory_equal(colors, bios.colors, sizeof bios);
}

TEST(cursor_reads_out_its_entry)
{
    enum { Y = 84, BLUE = 9, GREEN = 10, RED = 12, WHITE = 15 };
    struct rehearsal *rehearsal = rehearsal_start(rehearsal_find("palette"), 1);
    struct bitmap *screen = &rehearsal->runner.screen;

    /* From entry 32 to entry 6, which is brown. */
    rehearsal_tap(rehearsal, KEY_UP);
    for (int i = 0; i < 6; i++)
        rehearsal_tap(rehearsal, KEY_RIGHT);
    rehearsal_run(rehearsal, 200);

    struct frame frame = rehearsal_draw(rehearsal);
    uint64_t shown = frame_hash(&frame);

    assert_int_equal(bitmap_row(screen, 10)[65], WHITE);
    gfx_text(screen, 44, Y, WHITE, "  6");
    gfx_text(screen, 86, Y, RED, "R 42");
    gfx_text(screen, 166, Y, GREEN, "G 21");
    gfx_text(screen, 246, Y, BLUE, "B 00");
    assert_int_equal(frame_hash(&frame), shown);
}
