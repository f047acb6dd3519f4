#include <string.h>

#include "demos/fade/lake.h"
#include "tests/unit/show/rehearsal.h"

enum { PIXELS = SCREEN_WIDTH * SCREEN_HEIGHT, SCENES = 4, HOLD_TICKS = 96 };

/* Compares all but the glints, which cycle, and what comes after them. */
static bool same_light(const struct palette *a, const struct palette *b)
{
    return memcmp(a->colors, b->colors, GLINT * sizeof(struct rgb)) == 0;
}

TEST(no_pixel_ever_changes)
{
    static uint8_t painted[PIXELS];
    struct rehearsal *rehearsal = rehearsal_start(rehearsal_find("fade"), 1);
    struct random fingers = random_seeded(1);

    memcpy(painted, rehearsal_draw(rehearsal).pixels->pixels, PIXELS);
    for (int tick = 0; tick < 2000; tick++) {
        keyboard_mash(&rehearsal->keyboard, &fingers);
        rehearsal_run(rehearsal, 1);
        assert_int_equal(memcmp(rehearsal_draw(rehearsal).pixels->pixels, painted, PIXELS), 0);
    }
}

/* Runs until the light stands still. Returns the ticks from its first change to its last. */
static int watch_a_fade(struct rehearsal *rehearsal)
{
    const struct palette *palette = &rehearsal->runner.palette;
    int first = 0, last = 0;

    for (int tick = 1; !first || tick < last + HOLD_TICKS / 2; tick++) {
        struct palette before = *palette;

        assert_true(tick < 400);
        rehearsal_run(rehearsal, 1);
        if (!same_light(&before, palette)) {
            first = first ? first : tick;
            last = tick;
        }
    }
    return last - first + 1;
}

TEST(fade_in_is_a_straight_line_from_black)
{
    struct rehearsal *rehearsal = rehearsal_start(rehearsal_find("fade"), 1);
    const struct palette *palette = &rehearsal->runner.palette;

    for (int i = 0; i < PIXELS; i++)
        assert_int_equal(
            rgb_distance(palette->colors[rehearsal->runner.screen.pixels[i]], (struct rgb){0}), 0);
    for (int position = 1; position <= 64; position++) {
        rehearsal_run(rehearsal, 2);
        assert_in_range(palette->colors[SUN].r, 63 * position / 64, (63 * position + 63) / 64);
    }
    assert_int_equal(rgb_distance(palette->colors[SUN], (struct rgb){63, 63, 48}), 0);
}

TEST(every_speed_takes_its_time_and_ends_on_the_same_colors)
{
    struct palette ends[SCENES + 1];

    for (int taps = 0; taps <= 7; taps++) {
        struct rehearsal *rehearsal = rehearsal_start(rehearsal_find("fade"), 1);
        int ticks = taps < 6 ? 128 >> taps : 1;

        rehearsal_run(rehearsal, 130);
        for (int i = 0; i < taps; i++)
            rehearsal_tap(rehearsal, KEY_UP);
        for (int i = 0; i <= SCENES; i++) {
            /* The first step may be too small to see. */
            assert_in_range(watch_a_fade(rehearsal), int_max(ticks - 3, 1), ticks);
            if (taps == 0)
                ends[i] = rehearsal->runner.palette;
            assert_true(same_light(&rehearsal->runner.palette, &ends[i]));
        }
    }
    assert_true(same_light(&ends[SCENES - 1], &palette_black));
}
