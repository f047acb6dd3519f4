#include "lib/gfx/line.h"

#include "lib/gfx/raster/walk.h"

/* The slope of a line this short is exact enough with the places that a 32-bit division gives. */
enum { SHORT_LINE = 1023, SLOPE_PLACES = 22 };

#define HALF_PIXEL BIT(31)

int line_octant(const struct line_setup *line)
{
    int upper = line->left ? 3 - line->steep : line->steep;

    return line->up ? upper : 7 - upper;
}

SPECIALISED struct path path_of(int x1, int y1, int x2, int y2)
{
    const struct line_setup line = line_set_up(x1, y1, x2, y2);
    const uint32_t greater = line.greater ? line.greater : 1; /* a single pixel has no slope */

    return (struct path){
        .x = x1,
        .y = y1,
        .steep = line.steep,
        .left = line.left,
        .up = line.up,
        .last = line.greater,
        .greater = greater,
        .lesser = line.lesser,
        .phase = greater / 2,
    };
}

HOT void gfx_line(struct bitmap *bitmap, int x1, int y1, int x2, int y2, int color)
{
    const struct path path = path_of(x1, y1, x2, y2);

    if (clip_contains(&bitmap->clip, x1, y1) && clip_contains(&bitmap->clip, x2, y2) &&
        path.greater <= SHORT_LINE) {
        const uint32_t slope = (path.lesser << SLOPE_PLACES) / path.greater + 1;

        walk_paint(walk_start(bitmap, &path, HALF_PIXEL, slope << (32 - SLOPE_PLACES)), color);
    } else {
        gfx_textured_line(bitmap, x1, y1, x2, y2, color, TEXTURE_SOLID);
    }
}

/* Not inlined, so that gfx_line can keep its path in registers. */
__attribute__((noinline)) void gfx_textured_line(struct bitmap *bitmap, int x1, int y1, int x2,
                                                 int y2, int color, uint16_t texture)
{
    const struct path path = path_of(x1, y1, x2, y2);

    path_paint(bitmap, &path, color, texture);
}
