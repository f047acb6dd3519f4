/* The library's lines are fast, and the lesson's are plain. They must pick the same pixels. */
#include <math.h>
#include <string.h>

#include "lib/gfx/gfx.h"
#include "lib/math/random.h"
#include "tests/unit/support/unit.h"

#include "lessons/09-lines/line.h"

static uint8_t lesson[320 * 200], library[320 * 200];

static struct bitmap clear_both(void)
{
    memset(lesson, 0, sizeof lesson);
    return bitmap_over(memset(library, 0, sizeof library), 320, 200);
}

/* Up to 40 pixels off either edge of the screen, in `unit`s to a pixel. */
static int coordinate(struct random *random, int side, int unit)
{
    return (int)(random_bits(random) % ((side + 80) * unit)) - 40 * unit;
}

static void compare_lines(int x1, int y1, int x2, int y2)
{
    struct bitmap bitmap = clear_both();

    draw_line(lesson, x1, y1, x2, y2, 1);
    gfx_line(&bitmap, x1, y1, x2, y2, 1);
    if (memcmp(lesson, library, sizeof lesson) != 0)
        fail_msg("they differ from (%d, %d) to (%d, %d)", x1, y1, x2, y2);
}

TEST(every_short_line_is_bresenhams)
{
    for (int dy = -24; dy <= 24; dy++)
        for (int dx = -24; dx <= 24; dx++) {
            compare_lines(160, 100, 160 + dx, 100 + dy);
            assert_true(lesson[100 * 320 + 160] && lesson[(100 + dy) * 320 + 160 + dx]);
        }
}

TEST(so_are_long_and_clipped_ones)
{
    struct random random = random_seeded(9);

    for (int i = 0; i < 3000; i++) {
        int x1 = coordinate(&random, 320, 1), y1 = coordinate(&random, 200, 1);
        int x2 = coordinate(&random, 320, 1), y2 = coordinate(&random, 200, 1);
        compare_lines(x1, y1, x2, y2);
    }
}

/* The lesson rounds its slope to a 65,536th, and the library does not. So they may part where the
 * true line passes between two pixels, to within what 400 such roundings add up to. */
static bool is_a_tie(int x, int y, double x1, double y1, double x2, double y2)
{
    double off = ((x - x1) * (y2 - y1) - (y - y1) * (x2 - x1)) / fmax(fabs(x2 - x1), fabs(y2 - y1));

    return fabs(fabs(off) - 0.5) < 402.0 / ONE;
}

TEST(fixed_point_lines_differ_only_at_ties)
{
    struct random random = random_seeded(16);
    int shared = 0;

    for (int i = 0; i < 500; i++) {
        struct bitmap bitmap = clear_both();
        fixed x1 = coordinate(&random, 320, ONE), y1 = coordinate(&random, 200, ONE);
        fixed x2 = coordinate(&random, 320, ONE), y2 = coordinate(&random, 200, ONE);

        if (i % 4 == 0) /* a few pixels long, or less than one */
            x2 = x1 + (x2 - x1) / 100, y2 = y1 + (y2 - y1) / 100;
        draw_fixed_line(lesson, x1, y1, x2, y2, 1);
        gfx_fixed_line(&bitmap, x1, y1, x2, y2, 1);
        for (int at = 0; at < 320 * 200; at++) {
            shared += lesson[at] && library[at];
            if (lesson[at] != library[at])
                assert_true(is_a_tie(at % 320, at / 320, 1.0 * x1 / ONE, 1.0 * y1 / ONE,
                                     1.0 * x2 / ONE, 1.0 * y2 / ONE));
        }
    }
    assert_true(shared > 30000);
}
