/* What holds for every demo, a user's new one too. */
#include <stdlib.h>
#include <string.h>

#include "lib/gfx/text.h"
#include "player/playlist.h"
#include "tests/unit/show/harness.h"

enum { SHOW_TICKS = 15 * TICKS_PER_SECOND };

/* The playlist was made from DEMOS, so the two are in the same order. */
TEST(each_demo_has_the_name_of_its_file)
{
    for (int i = 0; i < playlist_length; i++) {
        const char *file = make_word("DEMOS", i);

        runner_check(playlist[i]);
        if (strcmp(playlist[i]->name, file) != 0)
            fail_msg("demos/%s.c must say .name = \"%s\", as the file is named", file, file);
    }
}

static void words_fit(void **state)
{
    harness_start(*state, 1);

    const struct demo *demo = harness.runner.demo;
    assert_in_range(strlen(demo->name), 1, 20);
    if (!demo->about || text_width(demo->about) > 38 * FONT_WIDTH || strchr(demo->about, '\n'))
        fail_msg("`about` must be one line of at most 38 characters");
    if (demo->help && text_width(demo->help) > 36 * FONT_WIDTH)
        fail_msg("a line of `help` has more than 36 characters");
}

/* From 0 to 100, over a sample of the pixels. */
static int mean_brightness(const struct frame *frame)
{
    enum { STEP = 37, SAMPLES = SCREEN_WIDTH * SCREEN_HEIGHT / STEP };
    int sum = 0;

    for (int i = 0; i < SAMPLES; i++) {
        struct rgb color = frame->palette->colors[frame->pixels->pixels[i * STEP]];
        sum += 30 * color.r + 59 * color.g + 11 * color.b;
    }
    return sum / (SAMPLES * CHANNEL_MAX);
}

/* A flash is a rise and a fall of a tenth of full brightness, and three a second are the most.
 * Looking at every third tick still catches a picture that alternates on each. */
static void does_not_strobe(void **state)
{
    enum { SWING = 10, MOST_SWINGS = 6, STEP = 3 };
    int swung_at[SHOW_TICKS / STEP], swings = 0;
    int extreme = 0, rising = 1;

    harness_start(*state, 1);
    for (int tick = STEP; tick <= SHOW_TICKS; tick += STEP) {
        harness_run(STEP);

        const struct frame *frame = harness_draw();
        int brightness = mean_brightness(frame);
        if ((extreme - brightness) * rising >= SWING) {
            swung_at[swings++] = tick;
            rising = -rising;
            if (swings > MOST_SWINGS &&
                tick - swung_at[swings - 1 - MOST_SWINGS] < TICKS_PER_SECOND)
                fail_msg("the screen flashes more than three times a second at tick %d", tick);
        }
        if ((brightness - extreme) * rising > 0)
            extreme = brightness;
    }
}

/* Runs by itself and then with keys. Each `every` ticks it draws, and each CHECK it notes. */
enum { CHECK = 77, CHECKS = 16, KEYS_FROM = 10 * CHECK };

static void note_pictures(const char *demo, int every, uint64_t hashes[CHECKS])
{
    struct random fingers = random_seeded(1);

    harness_start(demo, 7);
    for (int tick = 1; tick <= CHECK * CHECKS; tick++) {
        if (tick > KEYS_FROM)
            keyboard_mash(&harness.keyboard, &fingers);
        harness_run(1);
        if (tick % CHECK == 0) {
            const struct frame *frame = harness_draw();
            hashes[tick / CHECK - 1] = frame_hash(frame);
        } else if (tick % every == 1) {
            runner_draw(&harness.runner);
        }
    }
}

static void compare_runs(const char *demo, int every, const char *advice)
{
    uint64_t first[CHECKS], second[CHECKS];

    note_pictures(demo, SHOW_TICKS * 2, first);
    note_pictures(demo, every, second);
    for (int i = 0; i < CHECKS; i++)
        if (first[i] != second[i])
            fail_msg("two runs differ at tick %d: %s", (i + 1) * CHECK, advice);
}

static void restart_gives_the_same_pictures(void **state)
{
    compare_runs(*state, SHOW_TICKS * 2, "start must set up all the demo's state");
}

static void skipped_draws_change_nothing(void **state)
{
    compare_runs(*state, 8, "draw must not change state, or build on the last picture");
}

/* `make soak` sets SOAK_SECONDS to an hour. */
static void survives_random_keys(void **state)
{
    const char *seconds = getenv("SOAK_SECONDS");
    long ticks = (seconds ? strtol(seconds, NULL, 10) : 15) * TICKS_PER_SECOND;
    struct random fingers = random_seeded(3);

    harness_start(*state, 2);
    for (long tick = 0; tick < ticks; tick++) {
        if (tick % 11 == 0)
            harness_draw();
        keyboard_mash(&harness.keyboard, &fingers);
        harness_run(1);
    }
}

#define ADD(test) harness_add(playlist[i]->name, #test, test)

__attribute__((constructor)) static void add_tests(void)
{
    for (int i = 0; i < playlist_length; i++) {
        ADD(words_fit);
        ADD(restart_gives_the_same_pictures);
        ADD(skipped_draws_change_nothing);
        ADD(does_not_strobe);
        ADD(survives_random_keys);
    }
}
