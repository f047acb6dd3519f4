#include <string.h>

#include "lib/gfx/text.h"
#include "tests/unit/show/rehearsal.h"

enum { CLASSIC_TICKS = 3 * TICKS_PER_SECOND, PIXELS = SCREEN_WIDTH * SCREEN_HEIGHT };

/* The classic starfield in whole numbers, as the books give it. */
static struct star {
    int x, y, z;
} stars[500];

static void place(struct star *star, struct random *random, int z)
{
    do {
        star->x = random_between(random, -160, 159);
        star->y = random_between(random, -100, 99);
    } while (!star->x && !star->y);
    star->z = z;
}

static void assert_shows_stars(struct rehearsal *rehearsal)
{
    static uint8_t expected[SCREEN_HEIGHT][SCREEN_WIDTH];
    struct frame frame = rehearsal_draw(rehearsal);

    memset(expected, 0, sizeof expected);
    for (int i = 0; i < COUNT_OF(stars); i++) {
        int x = stars[i].x * 256 / stars[i].z + 160, y = stars[i].y * 256 / stars[i].z + 100;

        if (x >= 0 && x < SCREEN_WIDTH && y >= 0 && y < SCREEN_HEIGHT)
            expected[y][x] = stars[i].z;
    }
    assert_int_equal(memcmp(frame.pixels->pixels, expected, PIXELS), 0);
    for (int i = 0; i < PALETTE_SIZE; i++) {
        uint8_t grey = i ? (256 - i) / 4 : 0;
        assert_int_equal(rgb_distance(frame.palette->colors[i], (struct rgb){grey, grey, grey}), 0);
    }
}

TEST(first_three_seconds_follow_the_formula)
{
    struct rehearsal *rehearsal = rehearsal_start(rehearsal_find("starfield"), 42);
    struct random random = random_seeded(42);

    for (int i = 0; i < COUNT_OF(stars); i++)
        place(&stars[i], &random, random_between(&random, 1, 255));
    for (int tick = 0; tick <= CLASSIC_TICKS; tick++) {
        assert_shows_stars(rehearsal);
        rehearsal_run(rehearsal, 1);
        for (int i = 0; i < COUNT_OF(stars); i++)
            if (--stars[i].z <= 0)
                place(&stars[i], &random, 255);
    }
}

static struct rehearsal *after_taps(enum key key, int taps)
{
    struct rehearsal *rehearsal = rehearsal_start(rehearsal_find("starfield"), 1);

    for (int i = 0; i < taps; i++)
        rehearsal_tap(rehearsal, key);
    return rehearsal;
}

/* Is `text` at the top left, in white? Writing it there again then changes nothing. */
static void assert_reads(struct rehearsal *rehearsal, const char *text)
{
    struct frame frame = rehearsal_draw(rehearsal);
    uint64_t before = frame_hash(&frame);

    gfx_text(&rehearsal->runner.screen, 4, 4, 1, text);
    assert_int_equal(frame_hash(&frame), before);
}

/* Below the readout, how many pixels of each index there are. Returns how many are lit. */
static int count_depths(struct rehearsal *rehearsal, int depths[PALETTE_SIZE])
{
    const uint8_t *pixels = rehearsal_draw(rehearsal).pixels->pixels;
    int lit = 0;

    for (int i = 20 * SCREEN_WIDTH; i < PIXELS; i++) {
        depths[pixels[i]]++;
        lit += pixels[i] != 0;
    }
    return lit;
}

TEST(keys_set_the_number_of_stars)
{
    int depths[PALETTE_SIZE] = {0};

    assert_reads(after_taps(KEY_EQUALS, 1), "1000 stars");
    assert_reads(after_taps(KEY_PAD_PLUS, 10), "20000 stars");
    assert_reads(after_taps(KEY_MINUS, 10), "100 stars");

    /* The view is a pyramid, so it holds a third of the stars. The readout's rows take a tenth. */
    assert_in_range(count_depths(after_taps(KEY_PAD_PLUS, 10), depths), 5400, 6300);
    assert_in_range(count_depths(after_taps(KEY_MINUS, 10), depths), 15, 45);
}

TEST(keys_set_the_speed)
{
    struct rehearsal *rehearsal = after_taps(KEY_DOWN, 10);
    struct frame frame = rehearsal_draw(rehearsal);
    uint64_t stopped = frame_hash(&frame);

    assert_reads(rehearsal, "500 stars, speed 0%");
    rehearsal_run(rehearsal, 50);
    frame = rehearsal_draw(rehearsal);
    assert_int_equal(frame_hash(&frame), stopped);

    /* Once all are reborn at 255, a step of 4 leaves stars at every fourth depth alone. */
    int depths[PALETTE_SIZE] = {0};

    rehearsal = after_taps(KEY_UP, 20);
    rehearsal_run(rehearsal, 64);
    assert_reads(rehearsal, "500 stars, speed 400%");
    assert_true(count_depths(rehearsal, depths) > 100);
    for (int z = 1; z < PALETTE_SIZE; z++)
        assert_true(depths[z] == 0 || (255 - z) % 4 == 0);
}

TEST(most_stars_at_full_speed_fly_the_whole_course)
{
    struct rehearsal *rehearsal = after_taps(KEY_UP, 20);

    for (int second = 0; second < 24; second++) {
        rehearsal_tap(rehearsal, KEY_PAD_PLUS);
        rehearsal_run(rehearsal, TICKS_PER_SECOND);
        rehearsal_draw(rehearsal);
    }
    assert_reads(rehearsal, "20000 stars, speed 400%");
}
