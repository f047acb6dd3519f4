/* Lines against their formulas, asked for each visible column or row. */
#include <math.h>

#include "tests/unit/draw/canvas.h"

struct ends {
    int x1, y1, x2, y2;
};

/* Random ends in units of 1 / `unit` pixel. Distant ones often lie either side of the canvas. */
static struct ends pick_ends(const struct bitmap *canvas, int unit)
{
    const int width = canvas->width * unit, height = canvas->height * unit;
    struct ends ends = {pick_coordinate(width), pick_coordinate(height), pick_coordinate(width),
                        pick_coordinate(height)};

    if (pick(0, 3) == 0) {
        ends.x1 = pick(INT32_MIN / 2, INT32_MAX / 2) * 2 / pick(1, 3);
        ends.y1 = pick(INT32_MIN / 2, INT32_MAX / 2) * 2 / pick(1, 3);
        ends.x2 = fix_saturate((int64_t)width - ends.x1);
        ends.y2 = fix_saturate((int64_t)height - ends.y1);
    } else if (pick(0, 15) == 0) {
        ends.x2 = ends.x1;
        ends.y2 = ends.y1;
    }
    return ends;
}

/* The line as a function of its major axis. */
struct axes {
    bool steep;
    huge major, minor, major_change, minor_change;
    int size;
};

static struct axes axes_of(struct ends e, const struct bitmap *canvas)
{
    huge dx = (huge)e.x2 - e.x1, dy = (huge)e.y2 - e.y1;

    if (huge_abs(dy) > huge_abs(dx))
        return (struct axes){true, e.y1, e.x1, dy, dx, canvas->height};
    return (struct axes){false, e.x1, e.y1, dx, dy, canvas->width};
}

static void plot_along(struct bitmap *bitmap, struct axes axes, huge major, huge minor, int color)
{
    model_plot(bitmap, axes.steep ? minor : major, axes.steep ? major : minor, color);
}

static void whole_lines(struct bitmap *actual, struct bitmap *expected)
{
    const struct ends e = pick_ends(actual, 1);
    const struct axes axes = axes_of(e, actual);
    const huge g = huge_abs(axes.major_change), p = huge_abs(axes.minor_change);
    const int color = pick_color() | pick(0, 1) * GFX_OPAQUE;
    const int texture = pick(0, 1) ? 0xFFFF : pick(0, 0xFFFF);

    if (texture == 0xFFFF)
        gfx_line(actual, e.x1, e.y1, e.x2, e.y2, color);
    else
        gfx_textured_line(actual, e.x1, e.y1, e.x2, e.y2, color, texture);
    for (int major = 0; major < axes.size; major++) {
        huge i = axes.major_change < 0 ? axes.major - major : major - axes.major;

        if (i < 0 || i > g)
            continue;

        huge steps = g ? (2 * i * p + g) / (2 * g) : 0;
        huge minor = axes.minor + (axes.minor_change < 0 ? -steps : steps);

        if (texture & 0x8000 >> i % 16)
            plot_along(expected, axes, major, minor, color);
        else if (color & GFX_OPAQUE)
            plot_along(expected, axes, major, minor, color & GFX_XOR);
    }
}

static bool covers(struct axes axes, int major)
{
    return (major >= fix_round(axes.major) || major >= fix_round(axes.major + axes.major_change)) &&
           (major <= fix_round(axes.major) || major <= fix_round(axes.major + axes.major_change));
}

static void fixed_lines(struct bitmap *actual, struct bitmap *expected)
{
    const struct ends e = pick_ends(actual, FIX_ONE);
    const struct axes axes = axes_of(e, actual);
    const huge run = axes.major_change ? axes.major_change : 1;
    const int color = pick_color(), lean = axes.minor_change * run < 0 ? -1 : 1;

    gfx_fixed_line(actual, e.x1, e.y1, e.x2, e.y2, color);
    for (int major = 0; major < axes.size; major++) {
        huge minor = axes.minor * run + ((huge)major * FIX_ONE - axes.major) * axes.minor_change;

        if (covers(axes, major))
            plot_along(expected, axes, major,
                       lean * floor_divide(lean * minor + FIX_HALF * run, FIX_ONE * run), color);
    }
}

TEST(lines_and_textures_match_the_formula)
{
    run_trials(whole_lines, 1000);
}

TEST(fixed_lines_take_the_nearest_pixel)
{
    run_trials(fixed_lines, 700);
}

TEST(smooth_lines_share_each_step_by_distance)
{
    for (int n = 0; n < 1000; n++) {
        struct bitmap canvas = canvas_create(40, 30);
        const struct ends e = pick_ends(&canvas, FIX_ONE);
        const struct axes axes = axes_of(e, &canvas);
        const double slope = axes.major_change ? (double)axes.minor_change / axes.major_change : 0;
        const int shades = pick(2, 256), ramp = pick(0, 256 - shades);

        bitmap_reset_clip(&canvas);
        gfx_clear(&canvas, ramp);
        gfx_smooth_line(&canvas, e.x1, e.y1, e.x2, e.y2, ramp, shades);
        foreach (x, y, &canvas) {
            int major = axes.steep ? y : x, minor = axes.steep ? x : y;
            double line = (axes.minor + slope * (major * FIX_ONE - axes.major)) / FIX_ONE;
            double share = covers(axes, major) ? fmax(0, 1 - fabs(minor - line)) : 0;

            assert_true(fabs(gfx_getpixel(&canvas, x, y) - ramp - share * (shades - 1)) < 1.01);
        }
        canvas_free(&canvas);
    }
}

TEST(smooth_lines_keep_brighter_shades_and_cover_other_colours)
{
    uint8_t pixels[] = {23, 17, 24, 3};
    struct bitmap row = bitmap_over(pixels, COUNT_OF(pixels), 1);

    gfx_smooth_line(&row, 0, FIX(0.4), FIX(3), FIX(0.4), 16, 8);
    assert_memory_equal(pixels, ((uint8_t[]){23, 20, 20, 20}), sizeof pixels);
}

TEST(the_set_up_has_the_blitters_terms_and_octants)
{
    static const struct point towards[] = {{9, -4}, {4, -9}, {-4, -9}, {-9, -4},
                                           {-9, 4}, {-4, 9}, {4, 9},   {9, 4}};

    for (int octant = 0; octant < COUNT_OF(towards); octant++) {
        struct line_setup line = line_set_up(0, 0, towards[octant].x, towards[octant].y);

        assert_int_equal(line_octant(&line), octant);
        assert_int_equal(2 * line.error, 4 * 4 - 2 * 9);
        assert_int_equal(2 * line.diagonal, 4 * 4 - 4 * 9);
        assert_int_equal(2 * line.straight, 4 * 4);
    }
}
