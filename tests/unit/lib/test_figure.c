/* XOR figures, and the points on circles that they are often made from. */
#include <math.h>
#include <string.h>

#include "lib/gfx/circle.h"
#include "lib/gfx/figure.h"
#include "lib/gfx/line.h"
#include "lib/math/random.h"
#include "tests/unit/support/unit.h"

enum { WIDTH = 50, HEIGHT = 40, INK = 0x5A };

static uint8_t memory[16384], pixels[WIDTH * HEIGHT], expected[WIDTH * HEIGHT];

static struct point random_point(struct random *random, int low, int high)
{
    int x = random_between(random, low, high);

    return (struct point){x, random_between(random, low, high)};
}

TEST(a_figure_is_its_lines_with_no_crossing_cancelled)
{
    struct random random = random_seeded(1);

    for (int round = 0; round < 500; round++) {
        struct arena arena = arena_over(memory, sizeof memory);
        struct bitmap ours = bitmap_over(pixels, WIDTH, HEIGHT);
        struct bitmap lines = bitmap_over(expected, WIDTH, HEIGHT);
        struct point at = random_point(&random, 12, 29);
        struct segment segments[6];
        int count = 1 + round % COUNT_OF(segments);

        memset(pixels, 0, sizeof pixels);
        memset(expected, 0, sizeof expected);
        ours.clip = lines.clip = (struct clip){2, 3, WIDTH - 4, HEIGHT - 1};
        for (struct segment *s = segments; s < segments + count; s++) {
            s->from = random_point(&random, -9, 9);
            s->to = random_point(&random, -9, 9);
            gfx_line(&lines, at.x + s->from.x, at.y + s->from.y, at.x + s->to.x, at.y + s->to.y,
                     INK);
        }
        struct figure figure = figure_create(&arena, segments, count);

        figure_xor(&ours, &figure, at, INK);
        assert_memory_equal(pixels, expected, sizeof pixels);
        figure_xor(&ours, &figure, at, INK);
        memset(expected, 0, sizeof expected);
        assert_memory_equal(pixels, expected, sizeof pixels);
    }
}

TEST(moves_are_refused_at_the_clip)
{
    struct arena arena = arena_over(memory, sizeof memory);
    struct bitmap bitmap = bitmap_over(pixels, WIDTH, HEIGHT);
    struct figure cross = figure_cross(&arena);
    struct point at = {10, 10};

    memset(pixels, 0, sizeof pixels);
    bitmap_set_clip(&bitmap, 10, 10, 16, 16);
    figure_xor(&bitmap, &cross, at, INK);
    memcpy(expected, pixels, sizeof pixels);

    assert_int_equal(cross.count, 11);
    assert_false(figure_move(&bitmap, &cross, &at, -1, 1, INK));
    assert_false(figure_move(&bitmap, &cross, &at, 1, -1, INK));
    assert_true(figure_move(&bitmap, &cross, &at, 1, 1, INK));
    assert_int_equal(gfx_getpixel(&bitmap, 14, 14), INK);
    assert_false(figure_move(&bitmap, &cross, &at, 1, 0, INK));
    assert_false(figure_move(&bitmap, &cross, &at, 0, 1, INK));
    assert_false(figure_move(&bitmap, &cross, &at, INT32_MAX, INT32_MIN, INK));
    assert_true(figure_move(&bitmap, &cross, &at, -1, -1, INK));

    figure_xor(&bitmap, &cross, (struct point){INT32_MAX, 10}, INK);
    figure_xor(&bitmap, &cross, (struct point){10, INT32_MIN}, INK);
    figure_xor(&bitmap, &cross, (struct point){12, 10}, INK);
    assert_memory_equal(pixels, expected, sizeof pixels);
}

TEST(polar_points_are_the_nearest_pixels)
{
    const double radians_a_unit = acos(-1) / 128;

    for (int angle = -300; angle <= 300; angle++) {
        struct point point = polar_point((struct point){7, -9}, 100, angle * FIX_ONE);

        assert_true(fabs(7 + 100 * cos(angle * radians_a_unit) - point.x) < 0.51);
        assert_true(fabs(-9 + 100 * sin(angle * radians_a_unit) - point.y) < 0.51);
    }
}
