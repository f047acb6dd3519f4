#include "lib/gfx/gfx.h"
#include "tests/unit/show/harness.h"

enum { BRESENHAM, FIXED_POINT, ANTI_ALIASED, BAND_WIDTH = 107, RAMP = 32, BRIGHTEST = 23 };

static int shade_at(const struct bitmap *screen, int band, int x, int y)
{
    return gfx_getpixel(screen, band * BAND_WIDTH + x, y) - band * RAMP;
}

static int brightest_around(const struct bitmap *screen, int band, int x, int y)
{
    int brightest = 0;

    for (int i = 0; i < 9; i++)
        brightest = int_max(brightest, shade_at(screen, band, x + i % 3 - 1, y + i / 3 - 1));
    return brightest;
}

TEST(three_bands_show_the_same_lines)
{
    harness_start("lines", 1);
    for (int look = 0; look < 20; look++) {
        const struct bitmap *screen = harness_draw()->pixels;
        int live = 0;

        for (int y = 0; y < SCREEN_HEIGHT; y++) {
            for (int x = 0; x < BAND_WIDTH; x++) {
                if (shade_at(screen, FIXED_POINT, x, y) != BRIGHTEST)
                    continue;
                live++;
                assert_int_equal(brightest_around(screen, BRESENHAM, x, y), BRIGHTEST);
                /* The nearest pixel gets at least half of the light. */
                assert_in_range(shade_at(screen, ANTI_ALIASED, x, y), BRIGHTEST / 2, BRIGHTEST);
            }
        }
        assert_true(live > 30);
        harness_run(53);
    }
}

/* A number that changes when the band's brightest pixels do. */
static uint32_t live_pixels(const struct bitmap *screen, int band)
{
    uint32_t sum = 0;

    for (int y = 0; y < SCREEN_HEIGHT; y++)
        for (int x = 0; x < BAND_WIDTH - 1; x++)
            if (shade_at(screen, band, x, y) == BRIGHTEST)
                sum += random_hash(y * BAND_WIDTH + x);
    return sum;
}

TEST(slow_lines_jump_in_whole_pixels_and_glide_in_fixed_point)
{
    enum { TICKS = 100 };
    uint32_t last[ANTI_ALIASED] = {0};
    int moves[ANTI_ALIASED] = {0};

    harness_start("lines", 1);
    for (int i = 0; i < 3; i++)
        harness_tap(KEY_DOWN);
    for (int tick = 0; tick < TICKS; tick++) {
        harness_run(1);
        for (int band = BRESENHAM; band <= FIXED_POINT; band++) {
            uint32_t now = live_pixels(harness_draw()->pixels, band);

            moves[band] += now != last[band];
            last[band] = now;
        }
    }
    assert_in_range(moves[BRESENHAM], 2, TICKS * 6 / 10);
    assert_in_range(moves[FIXED_POINT], TICKS * 95 / 100, TICKS);
}
