#include <string.h>

#include "tests/unit/show/harness.h"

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

static void assert_shows_stars(void)
{
    static uint8_t expected[SCREEN_HEIGHT][SCREEN_WIDTH];
    const struct frame *frame = harness_draw();

    memset(expected, 0, sizeof expected);
    for (int i = 0; i < COUNT_OF(stars); i++) {
        int x = stars[i].x * 256 / stars[i].z + 160, y = stars[i].y * 256 / stars[i].z + 100;

        if (x >= 0 && x < SCREEN_WIDTH && y >= 0 && y < SCREEN_HEIGHT)
            expected[y][x] = stars[i].z;
    }
    assert_int_equal(memcmp(frame->pixels->pixels, expected, PIXELS), 0);
    for (int i = 0; i < PALETTE_SIZE; i++) {
        uint8_t grey = i ? (256 - i) / 4 : 0;
        assert_memory_equal(&frame->palette->colors[i], ((uint8_t[]){grey, grey, grey}), 3);
    }
}

TEST(first_three_seconds_follow_the_formula)
{
    struct random random = random_seeded(42);

    harness_start("starfield", 42);
    for (int i = 0; i < COUNT_OF(stars); i++)
        place(&stars[i], &random, random_between(&random, 1, 255));
    for (int tick = 0; tick <= CLASSIC_TICKS; tick++) {
        assert_shows_stars();
        harness_run(1);
        for (int i = 0; i < COUNT_OF(stars); i++)
            if (--stars[i].z <= 0)
                place(&stars[i], &random, 255);
    }
}

static void start_and_tap(enum key key, int taps)
{
    harness_start("starfield", 1);
    for (int i = 0; i < taps; i++)
        harness_tap(key);
}

static void assert_reads(const char *text)
{
    assert_true(harness_shows_text(4, 4, 1, text));
}

/* Below the readout, how many pixels of each index there are. Returns how many are lit. */
static int count_depths(int depths[PALETTE_SIZE])
{
    const uint8_t *pixels = harness_draw()->pixels->pixels;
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

    start_and_tap(KEY_EQUALS, 1);
    assert_reads("1000 stars");

    /* The view is a pyramid, so it holds a third of the stars. The readout's rows take a tenth. */
    start_and_tap(KEY_PAD_PLUS, 10);
    assert_reads("20000 stars");
    assert_in_range(count_depths(depths), 5400, 6300);
    start_and_tap(KEY_MINUS, 10);
    assert_reads("100 stars");
    assert_in_range(count_depths(depths), 15, 45);
}

TEST(keys_set_the_speed)
{
    start_and_tap(KEY_DOWN, 10);
    uint64_t stopped = frame_hash(harness_draw());

    assert_reads("500 stars, speed 0%");
    harness_run(50);
    assert_int_equal(frame_hash(harness_draw()), stopped);

    /* Once all are reborn at 255, a step of 4 leaves stars at every fourth depth alone. */
    int depths[PALETTE_SIZE] = {0};

    start_and_tap(KEY_UP, 20);
    harness_run(64);
    assert_reads("500 stars, speed 400%");
    assert_true(count_depths(depths) > 100);
    for (int z = 1; z < PALETTE_SIZE; z++)
        assert_true(depths[z] == 0 || (255 - z) % 4 == 0);
}

TEST(most_stars_at_full_speed_fly_the_whole_course)
{
    start_and_tap(KEY_UP, 20);
    for (int second = 0; second < 24; second++) {
        harness_tap(KEY_PAD_PLUS);
        harness_run(TICKS_PER_SECOND);
        harness_draw();
    }
    assert_reads("20000 stars, speed 400%");
}
