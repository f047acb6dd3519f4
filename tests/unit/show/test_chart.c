/* The demo `palette`. */
#include "tests/unit/show/harness.h"

enum { FIRST_HUE = 32, HUES = 24, AFTER_HUES = 248 };

TEST(chart_stands_still_for_its_first_second)
{
    harness_start("palette", 1);
    const struct frame *frame = harness_draw();
    uint64_t first = frame_hash(frame);
    struct palette bios;

    palette_default(&bios);
    assert_memory_equal(frame->palette, &bios, sizeof bios);
    for (int y = 0; y < 80; y++)
        for (int x = 0; x < SCREEN_WIDTH; x++)
            assert_int_equal(bitmap_row(frame->pixels, y)[x], y / 10 * 32 + x / 10);
    for (int tick = 1; tick <= TICKS_PER_SECOND; tick++) {
        harness_run(1);
        assert_int_equal(frame_hash(harness_draw()), first);
    }
}

TEST(cycling_turns_each_ring_and_nothing_else)
{
    const struct rgb *colors = harness.runner.palette.colors;
    struct palette bios;
    uint32_t turns_seen = 0;

    harness_start("palette", 1);
    palette_default(&bios);
    for (int tick = 0; tick < 15 * TICKS_PER_SECOND; tick++) {
        int turn = 0;

        harness_run(1);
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

    harness_tap(KEY_SPACE);
    harness_run(100);
    assert_memory_equal(colors, bios.colors, sizeof bios);
}

TEST(cursor_reads_out_its_entry)
{
    enum { Y = 84, BLUE = 9, GREEN = 10, RED = 12, WHITE = 15 };

    harness_start("palette", 1);
    /* From entry 32 to entry 6, which is brown. */
    harness_tap(KEY_UP);
    for (int i = 0; i < 6; i++)
        harness_tap(KEY_RIGHT);
    harness_run(200);
    assert_int_equal(bitmap_row(harness_draw()->pixels, 10)[65], WHITE);
    assert_true(harness_shows_text(44, Y, WHITE, "  6"));
    assert_true(harness_shows_text(86, Y, RED, "R 42"));
    assert_true(harness_shows_text(166, Y, GREEN, "G 21"));
    assert_true(harness_shows_text(246, Y, BLUE, "B 00"));
}
