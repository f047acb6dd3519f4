#include <stdlib.h>

#include "lib/math/noise.h"
#include "tests/unit/math/samples.h"

static double smooth_mix(double from, double to, fixed position)
{
    double t = real(fix_fraction(position));

    return from + (to - from) * t * t * (3 - 2 * t);
}

TEST(noise_joins_its_grid_points_smoothly)
{
    struct random random = random_seeded(1);

    for (uint32_t seed = 0; seed < 20000; seed++) {
        fixed x = any_fixed(&random), y = any_fixed(&random);
        uint32_t left = x - fix_fraction(x), top = y - fix_fraction(y);
        uint32_t right = left + FIX_ONE, bottom = top + FIX_ONE;
        double above = smooth_mix(noise_at(seed, left, top), noise_at(seed, right, top), x);
        double below = smooth_mix(noise_at(seed, left, bottom), noise_at(seed, right, bottom), x);

        ASSERT_NEAR(noise_at(seed, x, y), smooth_mix(above, below, y), 7);
    }
}

TEST(fractal_noise_is_in_range_and_centred)
{
    struct random random = random_seeded(2);
    double sum = 0;

    for (int i = 0; i < 10000; i++) {
        fixed x = any_fixed(&random), y = any_fixed(&random);
        fixed value = noise_fractal(i, x, y, i % 20 - 1);

        assert_in_range(value, 0, FIX_ONE - 1);
        ASSERT_NEAR(noise_fractal(i, x, y, 1), noise_at(i, x, y), 0);
        sum += real(value);
    }
    ASSERT_NEAR(sum / 10000, 0.5, 0.01);
}

/* Each of three layers climbs at most 1.5 times its share across a cell, and rounds once. */
TEST(a_fill_is_smooth_even_across_its_edges)
{
    enum { WIDTH = 128, HEIGHT = 64, STEEPEST = 3 * (256 * 4 / 7 * 3 / 2 / 32 + 2) };
    uint8_t fill[HEIGHT][WIDTH];

    for (uint32_t seed = 0; seed < 20; seed++) {
        int low = UINT8_MAX, high = 0;

        noise_fill(fill[0], WIDTH, HEIGHT, seed, 32, 3);
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                assert_in_range(abs(fill[y][x] - fill[y][(x + 1) % WIDTH]), 0, STEEPEST);
                assert_in_range(abs(fill[y][x] - fill[(y + 1) % HEIGHT][x]), 0, STEEPEST);
                low = int_min(low, fill[y][x]);
                high = int_max(high, fill[y][x]);
            }
        }
        assert_true(high - low > 64);
    }
}

TEST(a_fill_of_any_size_covers_just_its_bytes)
{
    struct random random = random_seeded(3);

    for (int i = 0; i < 300; i++) {
        int width = random_between(&random, 1, 70), height = random_between(&random, 1, 70);
        int cell = random_between(&random, -1, 300), octaves = random_between(&random, -1, 20);
        uint8_t *dark = test_calloc(width, height), *light = test_calloc(width, height);

        mem_set(light, UINT8_MAX, width * height);
        noise_fill(dark, width, height, i, cell, octaves);
        noise_fill(light, width, height, i, cell, octaves);
        assert_memory_equal(dark, light, width * height);
        test_free(dark);
        test_free(light);
    }
}
