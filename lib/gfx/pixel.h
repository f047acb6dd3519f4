/* Single pixels, and what all the gfx_ functions have in common:
 * - They write nothing outside the bitmap's clip, and what is inside it is as if there were none.
 * - Any int is a safe coordinate or size, and only the visible part of a shape costs time.
 * - A `color` is a palette index, 0 to 255, with any of the flags below or'ed in. */
#pragma once

#include "lib/gfx/bitmap.h"

enum {
    /* XOR instead of copying. No pixel is touched twice, so drawing a shape again erases it. */
    GFX_XOR = 1 << 8,
    /* For textured lines: the texture's zero bits draw colour 0 instead of nothing. */
    GFX_OPAQUE = 1 << 9,
    /* For sprites: mirrored left to right, and top to bottom. */
    GFX_FLIP_H = 1 << 10,
    GFX_FLIP_V = 1 << 11,
};

struct point {
    int x, y;
};

static inline bool clip_contains(const struct clip *clip, int x, int y)
{
    return int_within(x, clip->left, clip->right) && int_within(y, clip->top, clip->bottom);
}

/* Colours one pixel, as `color` and its GFX_XOR flag say. */
static inline void pixel_paint(uint8_t *pixel, int color)
{
    if (color & GFX_XOR)
        *pixel ^= (uint8_t)color;
    else
        *pixel = (uint8_t)color;
}

/* For a pixel that is known to be in the bitmap. */
static inline void gfx_putpixel_unchecked(struct bitmap *bitmap, int x, int y, int color)
{
    pixel_paint(bitmap_row(bitmap, y) + x, color);
}

static inline void gfx_putpixel(struct bitmap *bitmap, int x, int y, int color)
{
    if (clip_contains(&bitmap->clip, x, y))
        gfx_putpixel_unchecked(bitmap, x, y, color);
}

/* The pixel's index, or -1 outside the bitmap. The clip does not matter. */
static inline int gfx_getpixel(const struct bitmap *bitmap, int x, int y)
{
    if (!int_within(x, 0, bitmap->width) || !int_within(y, 0, bitmap->height))
        return -1;
    return bitmap_row(bitmap, y)[x];
}

/* gfx_putpixel for each of `count` points. */
HOT static inline void gfx_points(struct bitmap *bitmap, int count, const struct point *points,
                                  int color)
{
    struct bitmap copy = *bitmap; /* which no pixel can overwrite, so it need not be read again */

    for (int i = 0; i < count; i++)
        gfx_putpixel(&copy, points[i].x, points[i].y, color);
}
