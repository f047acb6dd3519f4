/* Clipping and stepping for every kind of line, whole-pixel or 16.16. */
#pragma once

#include "lib/gfx/raster/clipping.h"

enum { TEXTURE_SOLID = 0xFFFF };

/* Pixel i, for i from 0 to `last`, is i steps from (x, y) along the major axis and
 * floor((phase + i * lesser) / greater) along the minor one. */
struct path {
    int x, y;
    bool steep, left, up; /* as in struct line_setup */
    uint32_t last;
    uint32_t greater, lesser, phase; /* lesser <= greater, and phase < greater */
};

/* A path as steps through memory. Its division has become a 32-bit binary fraction, whose carries
 * are the minor steps: fewer instructions than Bresenham's error term takes, and no branch. */
struct walk {
    uint8_t *pixel;
    ptrdiff_t major, minor; /* in bytes */
    uint32_t fraction, slope;
    uint32_t first; /* the number along the path of `pixel` */
    int count;
};

/* All of a path that is inside the clip, given its phase and slope as fractions, rounded up. That
 * rounding shows only once count * greater passes 2^32, and never if `greater` is a power of 2. */
static inline struct walk walk_start(const struct bitmap *bitmap, const struct path *path,
                                     uint32_t fraction, uint32_t slope)
{
    const ptrdiff_t x_step = 1 - 2 * path->left,
                    y_step = path->up ? -bitmap->stride : bitmap->stride;
    const ptrdiff_t swap =
        (x_step ^ y_step) & -(ptrdiff_t)path->steep;     /* no branch to mispredict */
    const bool diagonal = path->lesser == path->greater; /* a slope of 1 is no fraction */

    return (struct walk){
        .pixel = bitmap_row(bitmap, path->y) + path->x,
        .major = diagonal ? x_step + y_step : x_step ^ swap,
        .minor = y_step ^ swap,
        .fraction = fraction,
        .slope = slope,
        .count = (int)path->last + 1,
    };
}

/* The visible part of any path, from its pixel `from` on. The count is 0 if there is none. */
struct walk walk_clipped(const struct bitmap *bitmap, const struct path *path, uint32_t from);

/* On to the next pixel. */
static inline void walk_step(struct walk *walk)
{
    walk->fraction += walk->slope;
    walk->pixel += walk->major + (walk->minor & -(ptrdiff_t)(walk->fraction < walk->slope));
}

SPECIALISED void walk_paint_as(struct walk walk, int color)
{
    do {
        pixel_paint(walk.pixel, color);
        walk_step(&walk);
    } while (--walk.count);
}

/* Colours all its pixels, of which there is at least one. */
SPECIALISED void walk_paint(struct walk walk, int color)
{
    if (color & GFX_XOR)
        walk_paint_as(walk, color | GFX_XOR);
    else
        walk_paint_as(walk, (uint8_t)color);
}

/* Draws any path exactly, as gfx_textured_line() does. */
void path_paint(struct bitmap *bitmap, const struct path *path, int color, uint16_t texture);
