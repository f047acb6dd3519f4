#include <string.h>

#include "demos/fade/lake.h"
#include "tests/unit/show/harness.h"

enum { PIXELS = SCREEN_WIDTH * SCREEN_HEIGHT, SCENES = 4, HOLD_TICKS = 96 };

/* Compares all but the glints, which cycle, and what comes after them. */
static bool same_light(const struct palette *a, const struct palette *b)
{
    return memcmp(a->colors, b->colors, GLINT * sizeof(struct rgb)) == 0;
}

TEST(no_pixel_ever_changes)
{
    static uint8_t painted[PIXELS];
    struct random fingers = random_seeded(1);

    harness_start("fade", 1);
    memcpy(painted, harness_draw()->pixels->pixels, PIXELS);
    for (int tick = 0; tick < 2000; tick++) {
        keyboard_mash(&harness.keyboard, &fingers);
        harness_run(1);
        assert_int_equal(memcmp(harness_draw()->pixels->pixels, painted, PIXELS), 0);
    }
}

/* Runs until the light stands still. Returns the ticks from its first change to its last. */
static int watch_a_fade(void)
{
    const struct palette *palette = &harness.runner.palette;
    int first = 0, last = 0;

    for (int tick = 1; !first || tick < last + HOLD_TICKS / 2; tick++) {
        struct palette before = *palette;

        assert_true(tick < 400);
        harness_run(1);
        if (!same_light(&before, palette)) {
            first = first ? first : tick;
            last = tick;
        }
    }
    return last - first + 1;
}

TEST(fade_in_is_a_straight_line_from_black)
{
    const struct palette *palette = &harness.runner.palette;

    harness_start("fade", 1);
    for (int i = 0; i < PIXELS; i++)
        assert_int_equal(
            rgb_distance(palette->colors[harness.runner.screen.pixels[i]], (struct rgb){0}), 0);
    for (int position = 1; position <= 64; position++) {
        harness_run(2);
        assert_in_range(palette->colors[SUN].r, 63 * position / 64, (63 * position + 63) / 64);
    }
    assert_int_equal(rgb_distance(palette->colors[SUN], (struct rgb){63, 63, 48}), 0);
}

TEST(every_speed_takes_its_time_and_ends_on_the_same_colors)
{
    struct palette ends[SCENES + 1];

    for (int taps = 0; taps <= 7; taps++) {
        int ticks = taps < 6 ? 128 >> taps : 1;

        harness_start("fade", 1);
        harness_run(130);
        for (int i = 0; i < taps; i++)
            harness_tap(KEY_UP);
        for (int i = 0; i <= SCENES; i++) {
            /* The first step may be too small to see. */
            assert_in_range(watch_a_fade(), int_max(ticks - 3, 1), ticks);
            if (taps == 0)
                ends[i] = harness.runner.palette;
            assert_true(same_light(&harness.runner.palette, &ends[i]));
        }
    }
    assert_true(same_light(&ends[SCENES - 1], &palette_black));
}
