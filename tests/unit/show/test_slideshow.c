/* The slideshow, with these slides in place of those in assets/. */
#include <string.h>

#include "lib/image/packed.h"
#include "tests/unit/show/harness.h"

enum { SLIDES = 7, SLIDE_TICKS = 210, SETTLED = 100 };

/* Flat ones, photos and small ones, so that each kind meets the others. */
static const struct shape {
    int width, height, colors;
} shapes[SLIDES] = {{320, 200, 100}, {320, 200, 128}, {100, 200, 7},  {320, 200, 256},
                    {320, 90, 256},  {320, 200, 129}, {320, 200, 127}};

static struct picture pictures[SLIDES];
const struct picture *const art_slides = pictures;
const int art_slides_count = SLIDES;

/* Index 3 is black, and every other colour tells its slide and index. */
static struct rgb color_of(int slide, int index)
{
    return index == 3 ? (struct rgb){0} : (struct rgb){10 + slide, index % 64, index / 64};
}

static int index_at(int slide, int x, int y)
{
    struct shape shape = shapes[slide];

    x -= (SCREEN_WIDTH - shape.width) / 2;
    y -= (SCREEN_HEIGHT - shape.height) / 2;
    return x < 0 || y < 0 || x >= shape.width || y >= shape.height ? 3 : (x + y) % shape.colors;
}

__attribute__((constructor)) static void make_pictures(void)
{
    static uint8_t bytes[SLIDES][66000];

    for (int slide = 0; slide < SLIDES; slide++) {
        struct shape shape = shapes[slide];
        uint16_t header[] = {shape.height, shape.width, shape.colors};
        uint8_t *out = (uint8_t *)memcpy(bytes[slide], header, sizeof header) + sizeof header;

        for (int i = 0; i < shape.colors; i++, out += 4) {
            struct rgb color = color_of(slide, i);
            memcpy(out, &(struct rgba){4 * color.r, 4 * color.g, 4 * color.b, 255}, 4);
        }
        for (int i = 0; i < shape.width * shape.height; i++)
            *out++ = (i % shape.width + i / shape.width) % shape.colors;
        pictures[slide] = (struct picture){bytes[slide], out - bytes[slide]};
    }
}

static int pixels_of(const struct frame *frame, int slide)
{
    int count = 0;

    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        for (int x = 0; x < SCREEN_WIDTH; x++) {
            struct rgb seen = frame->palette->colors[bitmap_row(frame->pixels, y)[x]];
            count += rgb_distance(seen, color_of(slide, index_at(slide, x, y))) == 0;
        }
    }
    return count;
}

/* The slide that is on the screen, whole and exact; -1 if none is. */
static int showing(void)
{
    const struct frame *frame = harness_draw();

    for (int slide = 0; slide < SLIDES; slide++)
        if (pixels_of(frame, slide) == SCREEN_WIDTH * SCREEN_HEIGHT)
            return slide;
    return -1;
}

static void start_at(int slide)
{
    for (uint32_t seed = 0; seed < 200; seed++) {
        harness_start("slideshow", seed);
        if (showing() == slide)
            return;
    }
    fail_msg("no turn begins with slide %d", slide);
}

/* Seven slides and six effects: in 42 steps each slide arrives by each effect. */
TEST(each_slide_comes_in_turn_and_exactly)
{
    start_at(SLIDES - 1);
    harness_run(SETTLED);
    for (int step = 0; step < 6 * SLIDES; step++) {
        harness_run(SLIDE_TICKS);
        assert_int_equal(showing(), step % SLIDES);
    }
}

TEST(a_wipe_between_flat_slides_shows_both_in_their_own_colors)
{
    start_at(0);
    harness_run(SLIDE_TICKS + 32);

    const struct frame *frame = harness_draw();
    assert_in_range(pixels_of(frame, 0), 10000, 54000);
    assert_in_range(pixels_of(frame, 0) + pixels_of(frame, 1), 64000, 64500); /* both have black */
}

TEST(a_photo_comes_by_way_of_black)
{
    start_at(2);
    harness_run(SLIDE_TICKS + 28);
    assert_memory_equal(harness_draw()->palette, &palette_black, sizeof palette_black);
}

TEST(keys_step_and_hold)
{
    start_at(0);
    harness_tap(KEY_LEFT);
    harness_tap(KEY_LEFT);
    harness_tap(KEY_RIGHT);
    harness_tap(KEY_SPACE);
    harness_run(3 * SLIDE_TICKS);
    assert_int_equal(showing(), SLIDES - 1);
    harness_tap(KEY_SPACE);
    harness_run(SETTLED);
    assert_int_equal(showing(), 0);
}
