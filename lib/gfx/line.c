#include "lib/gfx/line.h"

#include "lib/gfx/raster/bresenham.h"

/* Bresenham's line, for ends that are both inside the clip. Each pixel is one step along the major
 * axis from the last. The error term says how far the true line is past the midpoint between the
 * two pixels that could come next, and once it is past, the minor axis takes a step too. */
ALWAYS_INLINE void bresenham(struct bitmap *bitmap, int x1, int y1, int x2, int y2, int color)
{
    const int dx = int_abs(x2 - x1), dy = int_abs(y2 - y1);
    const int x_step = x2 < x1 ? -1 : 1, y_step = y2 < y1 ? -bitmap->stride : bitmap->stride;
    const int major_step = dy > dx ? y_step : x_step, minor_step = dy > dx ? x_step : y_step;
    const int greater = int_max(dx, dy), lesser = int_min(dx, dy);
    uint8_t *pixel = bitmap_row(bitmap, y1) + x1;
    int error = 2 * lesser - greater;

    for (int count = greater + 1; count > 0; count--) {
        pixel_paint(pixel, color);
        if (error >= 0) {
            pixel += minor_step;
            error -= 2 * greater;
        }
        pixel += major_step;
        error += 2 * lesser;
    }
}

HOT void gfx_line(struct bitmap *bitmap, int x1, int y1, int x2, int y2, int color)
{
    if (!clip_contains(&bitmap->clip, x1, y1) || !clip_contains(&bitmap->clip, x2, y2))
        gfx_textured_line(bitmap, x1, y1, x2, y2, color, TEXTURE_SOLID);
    else if (color & GFX_XOR) /* a copy of the loop for each, so that neither tests the flag */
        bresenham(bitmap, x1, y1, x2, y2, color | GFX_XOR);
    else
        bresenham(bitmap, x1, y1, x2, y2, (uint8_t)color);
}

void gfx_textured_line(struct bitmap *bitmap, int x1, int y1, int x2, int y2, int color,
                       uint16_t texture)
{
    const struct line_setup setup = line_set_up(x1, y1, x2, y2);
    const struct line line = {
        .x = x1,
        .y = y1,
        .steep = setup.steep,
        .left = setup.left,
        .up = setup.up,
        .last = setup.greater,
        .error = setup.greater / 2, /* half a pixel, so that it rounds to the nearest */
        .rise = setup.lesser,
        .run = setup.greater ? setup.greater : 1, /* a single pixel has no slope */
    };

    line_draw(bitmap, &line, color, texture);
}

int line_octant(const struct line_setup *line)
{
    int upper = line->left ? 3 - line->steep : line->steep;

    return line->up ? upper : 7 - upper;
}
