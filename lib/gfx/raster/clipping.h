/* The clipping that the drawing routines share, so that their loops need no checks. */
#pragma once

#include "lib/gfx/loops.h"
#include "lib/inline.h"

/* A filled shape works out the spans of this many rows at a time, on the stack. */
enum { BAND_ROWS = 256 };

/* What is left of a stretch of pixels along one axis. */
struct range {
    int first;
    int count;   /* 0 or less if nothing is left, and then the rest means nothing */
    int skipped; /* how many were cut from its start */
};

/* The part of the `length` pixels from `start` that is in low <= i < high, where low >= 0. */
static inline struct range range_clip(int start, int length, int low, int high)
{
    int first = int_max(start, low);
    uint32_t skipped = (uint32_t)first - (uint32_t)start;

    if (length <= 0 || skipped >= (uint32_t)length)
        return (struct range){0};
    return (struct range){first, int_min(length - (int)skipped, high - first), (int)skipped};
}

/* The same for the pixels from `a` to `b`, both included and in either order. */
static inline struct range range_between(int a, int b, int low, int high)
{
    int first = int_max(int_min(a, b), low), last = int_min(int_max(a, b), high - 1);

    return (struct range){.first = first, .count = last < first ? 0 : last - first + 1};
}

/* The visible part of a rectangle. */
struct region {
    struct range x, y;
};

/* Returns false if none of the rectangle is visible. */
ALWAYS_INLINE bool region_clip(struct region *region, const struct clip *clip, int x, int y,
                               int width, int height)
{
    region->x = range_clip(x, width, clip->left, clip->right);
    region->y = range_clip(y, height, clip->top, clip->bottom);
    return region->x.count > 0 && region->y.count > 0;
}

static inline uint8_t *region_corner(const struct region *region, const struct bitmap *bitmap)
{
    return bitmap_row(bitmap, region->y.first) + region->x.first;
}

/* The visible part of all of `source`, put at (x, y) and flipped as `flags` say. With GFX_FLIP_H,
 * `from` is at the right end of its row, to be read leftwards. Returns false if there is none. */
ALWAYS_INLINE bool block_clip(struct block *block, const struct bitmap *target,
                              const struct bitmap *source, int x, int y, int flags)
{
    struct region region;

    if (!region_clip(&region, &target->clip, x, y, source->width, source->height))
        return false;

    int column = flags & GFX_FLIP_H ? source->width - 1 - region.x.skipped : region.x.skipped;
    int row = flags & GFX_FLIP_V ? source->height - 1 - region.y.skipped : region.y.skipped;

    *block = (struct block){
        .to = region_corner(&region, target),
        .from = bitmap_row(source, row) + column,
        .to_stride = target->stride,
        .from_stride = flags & GFX_FLIP_V ? -source->stride : source->stride,
        .width = region.x.count,
        .height = region.y.count,
    };
    return true;
}

/* Fills one span in each row from `y` down. Those rows must be visible; the ends need not be. */
static inline void spans_fill(struct bitmap *bitmap, int y, const struct span *spans, int count,
                              int color)
{
    loops_for(bitmap->clip.right - bitmap->clip.left)->fill_spans(bitmap, y, spans, count, color);
}

/* a / b. A 486 has an instruction for it if `a` fits 32 bits, and otherwise needs a call. */
static inline uint64_t wide_divide(uint64_t a, uint32_t b)
{
    return a <= UINT32_MAX ? (uint32_t)a / b : a / b;
}
