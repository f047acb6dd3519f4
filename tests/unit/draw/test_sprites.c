/* Copies and sprites, against a look-up of each pixel's source. */
#include <math.h>

#include "tests/unit/draw/canvas.h"

static int model_read(const struct bitmap *bitmap, huge x, huge y)
{
    if (x < 0 || x >= bitmap->width || y < 0 || y >= bitmap->height)
        return -1;
    return bitmap->pixels[y * bitmap->stride + x];
}

/* A corner for something of `length` pixels, so that it often overlaps 0..size. */
static int pick_corner(int size, int length)
{
    return pick(0, 2) ? pick(-length / 2, size / 2) : pick_coordinate(size);
}

static void copies(struct bitmap *actual, struct bitmap *expected)
{
    const bool overlapping = pick(0, 1), masked = !overlapping && pick(0, 1);
    struct bitmap source = overlapping ? canvas_copy(actual) : canvas_any();
    int from_x = pick_corner(source.width, 4), from_y = pick_corner(source.height, 4);
    int left = pick_corner(actual->width, 4), top = pick_corner(actual->height, 4);
    int width = pick_coordinate(source.width), height = pick_coordinate(source.height);

    if (pick(0, 3) == 0) /* sideways */
        top = from_y;
    if (pick(0, 3) == 0) { /* whole rows */
        left = from_x = 0;
        width = source.width;
    }
    (masked ? gfx_masked_blit : gfx_blit)(overlapping ? actual : &source, actual, from_x, from_y,
                                          left, top, width, height);
    foreach (x, y, expected) {
        huge dx = (huge)x - left, dy = (huge)y - top;
        int color = model_read(&source, from_x + dx, from_y + dy);

        if (dx >= 0 && dx < width && dy >= 0 && dy < height && color >= masked)
            model_plot(expected, x, y, color);
    }
    canvas_free(&source);
}

static void sprites(struct bitmap *actual, struct bitmap *expected)
{
    enum { PLAIN, TRANSLUCENT, LIT, FLAGGED };
    const struct color_table *table = scrambled_table();
    struct bitmap sprite = canvas_any();
    const int left = pick_corner(actual->width, sprite.width), kind = pick(PLAIN, FLAGGED + 3);
    const int top = pick_corner(actual->height, sprite.height), level = pick(0, 255);
    int flags = 0;

    if (kind == PLAIN) {
        gfx_sprite(actual, &sprite, left, top);
    } else if (kind == TRANSLUCENT) {
        gfx_trans_sprite(actual, &sprite, left, top, table);
    } else if (kind == LIT) {
        gfx_lit_sprite(actual, &sprite, left, top, level, table);
    } else {
        flags = pick(0, 1) * GFX_FLIP_H | pick(0, 1) * GFX_FLIP_V | pick(0, 1) * GFX_XOR;
        gfx_sprite_ex(actual, &sprite, left, top, flags);
    }
    foreach (x, y, expected) {
        huge u = (huge)x - left, v = (huge)y - top;
        int color = model_read(&sprite, flags & GFX_FLIP_H ? sprite.width - 1 - u : u,
                               flags & GFX_FLIP_V ? sprite.height - 1 - v : v);

        if (color <= 0)
            continue;
        if (kind == TRANSLUCENT)
            color = table->mix[color][model_read(expected, x, y)];
        else if (kind == LIT)
            color = table->mix[level][color];
        model_plot(expected, x, y, color | (flags & GFX_XOR));
    }
    canvas_free(&sprite);
}

static void stretches(struct bitmap *actual, struct bitmap *expected)
{
    struct bitmap source = canvas_any();
    const int width = pick_coordinate(2 * actual->width),
              left = pick_corner(actual->width, width & INT32_MAX);
    const int height = pick_coordinate(2 * actual->height),
              top = pick_corner(actual->height, height & INT32_MAX);
    const bool keyed = pick(0, 1);
    const int from_x = keyed ? 0 : pick(0, source.width - 1), from_width = source.width - from_x;
    const int from_y = keyed ? 0 : pick(0, source.height - 1), from_height = source.height - from_y;

    if (keyed)
        gfx_stretch_sprite(actual, &source, left, top, width, height);
    else
        gfx_stretch_blit(&source, actual, from_x, from_y, from_width, from_height, left, top, width,
                         height);
    foreach (x, y, expected) {
        huge dx = (huge)x - left, dy = (huge)y - top;

        if (dx < 0 || dx >= width || dy < 0 || dy >= height)
            continue;

        int color = model_read(&source, from_x + (2 * dx + 1) * from_width / (2 * (huge)width),
                               from_y + (2 * dy + 1) * from_height / (2 * (huge)height));

        if (color >= keyed)
            model_plot(expected, x, y, color);
    }
    canvas_free(&source);
}

/* Where a pixel's centre falls on the border of two of the sprite's, rounding may choose either. */
static bool is_on_border(double position)
{
    return fabs(position - round(position)) < 0.04;
}

static void rotations(struct bitmap *actual, struct bitmap *expected)
{
    struct bitmap sprite = canvas_create(pick(1, 40), pick(1, 40));
    const fixed angle = pick(0, 3) ? pick(-FIX_TURN, FIX_TURN) : pick(0, 3) * (FIX_TURN / 4);
    const bool centered = pick(0, 1);
    const fixed scale = centered ? FIX_ONE : pick(FIX(0.25), FIX(4));
    const double radians = angle * 8 * atan(1) / FIX_TURN, zoom = (double)scale / FIX_ONE;
    const double cosine = cos(radians) / zoom, sine = sin(radians) / zoom;
    double at_x = pick_coordinate(actual->width), at_y = pick_coordinate(actual->height);
    double pivot_x = centered ? sprite.width / 2.0 : pick(-9, 49);
    double pivot_y = centered ? sprite.height / 2.0 : pick(-9, 49);

    if (centered) {
        gfx_rotate_sprite(actual, &sprite, at_x, at_y, angle);
        at_x += pivot_x;
        at_y += pivot_y;
    } else {
        gfx_pivot_scaled_sprite(actual, &sprite, at_x, at_y, pivot_x, pivot_y, angle, scale);
    }
    foreach (x, y, expected) {
        double u = pivot_x + (x + 0.5 - at_x) * cosine + (y + 0.5 - at_y) * sine;
        double v = pivot_y - (x + 0.5 - at_x) * sine + (y + 0.5 - at_y) * cosine;
        int color = model_read(&sprite, (int64_t)floor(u), (int64_t)floor(v));

        if (is_on_border(u) || is_on_border(v))
            model_plot(expected, x, y, model_read(actual, x, y));
        else if (color > 0)
            model_plot(expected, x, y, color);
    }
    canvas_free(&sprite);
}

TEST(copies_match_also_where_they_overlap)
{
    run_trials(copies, 700);
}

TEST(sprites_match_in_every_mode)
{
    run_trials(sprites, 700);
}

TEST(stretching_samples_under_each_centre)
{
    run_trials(stretches, 300);
}

TEST(rotation_matches_trigonometry)
{
    run_trials(rotations, 200);
}

TEST(a_quarter_turn_is_clockwise_and_exact)
{
    uint8_t from[] = {1, 2, 3, 4, 5, 6, 7, 8, 9}, to[9] = {0};
    struct bitmap sprite = bitmap_over(from, 3, 3), target = bitmap_over(to, 3, 3);

    gfx_rotate_sprite(&target, &sprite, 0, 0, FIX(64));
    assert_memory_equal(to, ((uint8_t[]){7, 4, 1, 8, 5, 2, 9, 6, 3}), sizeof to);
}
