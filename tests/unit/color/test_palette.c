#include <math.h>

#include "lib/gfx/dither.h"
#include "tests/unit/color/palettes.h"
#include "tests/unit/support/simd.h"

static int between(int from, int to, double share)
{
    return (int)floor(from + (to - from) * share + 0.500001);
}

static void assert_between(struct rgb color, struct rgb from, struct rgb to, double share)
{
    ASSERT_RGB(color, between(from.r, to.r, share), between(from.g, to.g, share),
               between(from.b, to.b, share));
}

/* tests/oracle compares all of it with Allegro's. */
TEST(the_default_palette_has_its_landmarks)
{
    struct palette palette = palette_of_kind(BIOS_PALETTE);

    ASSERT_RGB(palette.colors[1], 0, 0, 42);
    ASSERT_RGB(palette.colors[6], 42, 21, 0);
    ASSERT_RGB(palette.colors[14], 63, 63, 21);
    ASSERT_RGB(palette.colors[31], 63, 63, 63);
    ASSERT_RGB(palette.colors[32], 0, 0, 63);
    ASSERT_RGB(palette.colors[40], 63, 0, 0);
    ASSERT_RGB(palette.colors[48], 0, 63, 0);
    ASSERT_RGB(palette.colors[247], 11, 12, 16);
    assert_memory_equal(&palette.colors[248], &palette_black, 8 * sizeof(struct rgb));
}

TEST(fades_are_exact_on_each_instruction_set)
{
    struct palette from = palette_of_kind(RANDOM_PALETTE), to = palette_of_kind(BIOS_PALETTE);

    for (int level = 0; simd_try(level); level++) {
        for (int position = -2; position <= FADE_END + 2; position++) {
            double share = fmin(fmax(position / 64.0, 0), 1);
            struct palette out = from;

            palette_fade(&out, &out, &to, position);
            for (int i = 0; i < PALETTE_SIZE; i++) {
                struct rgb a = from.colors[i], b = to.colors[i];

                assert_between(out.colors[i], a, b, share);
                assert_between(rgb_fade(a, b, position), a, b, share);
            }
        }
    }
}

TEST(speed_sets_the_length_of_a_fade)
{
    for (int speed = FADE_SLOWEST; speed < FADE_FASTEST; speed++) {
        int ticks = (int)ceil(128.0 / speed);

        assert_int_equal(palette_fade_position(0, speed), 0);
        assert_true(palette_fade_position(ticks - 1, speed) < FADE_END);
        assert_int_equal(palette_fade_position(ticks, speed), FADE_END);
        assert_int_equal(palette_fade_position(INT32_MAX, speed), FADE_END);
    }
    assert_int_equal(palette_fade_position(0, FADE_FASTEST), FADE_END);
    assert_int_equal(palette_fade_position(64, 0), FADE_END / 2);
}

TEST(a_gradient_runs_straight_between_its_stops_and_no_further)
{
    const struct gradient_stop stops[] = {{10, {63, 0, 5}}, {47, {0, 63, 6}}, {48, {1, 2, 3}}};
    struct palette before = palette_of_kind(RANDOM_PALETTE), palette = before;

    palette_gradient(&palette, stops, COUNT_OF(stops));
    for (int i = 0; i < PALETTE_SIZE; i++) {
        if (i >= 10 && i <= 47)
            assert_between(palette.colors[i], stops[0].color, stops[1].color, (i - 10) / 37.0);
        else if (i == 48)
            ASSERT_RGB(palette.colors[i], 1, 2, 3);
        else
            assert_memory_equal(&palette.colors[i], &before.colors[i], sizeof(struct rgb));
    }
}

TEST(cycling_moves_only_its_range)
{
    const struct palette before = palette_of_kind(RANDOM_PALETTE);
    struct random random = random_seeded(1);

    for (int round = 0; round < 500; round++) {
        int first = random_between(&random, -20, 270), last = random_between(&random, -20, 270);
        int steps = round ? (int)random_bits(&random) >> round % 32 : INT32_MIN;
        struct palette palette = before;

        palette_cycle(&palette, first, last, steps);
        first = int_max(first, 0);
        last = int_min(last, PALETTE_SIZE - 1);
        for (int i = 0; i < PALETTE_SIZE; i++) {
            int64_t count = last - first + 1, to = i;

            if (i >= first && i <= last)
                to = first + ((i - first + (int64_t)steps) % count + count) % count;
            assert_memory_equal(&palette.colors[to], &before.colors[i], sizeof(struct rgb));
        }
    }
}

TEST(the_nearest_colour_is_the_first_of_the_best)
{
    struct palette palette = palette_of_kind(BIOS_PALETTE);

    assert_int_equal(palette_nearest(&palette, (struct rgb){0, 0, 0}), 0);
    assert_int_equal(palette_nearest(&palette, (struct rgb){63, 62, 63}), 15);
    assert_int_equal(palette_nearest(&palette, (struct rgb){60, 2, 1}), 40);
    assert_int_equal(rgb_distance((struct rgb){1, 0, 10}, (struct rgb){0, 3, 0}), 3 + 36 + 200);
}

TEST(dithering_keeps_the_average)
{
    for (int sixteenths = -40; sixteenths <= 40; sixteenths++) {
        int sum = 0;

        for (int i = 0; i < 16; i++)
            sum += dither_round(sixteenths * FIX(1 / 16.0), sixteenths + i % 4, i / 4 - 1);
        assert_int_equal(sum, sixteenths);
    }
}
