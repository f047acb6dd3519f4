/* A rectangle of pixels on its way from one bitmap to another, clipped to both. */
#pragma once

#include "lib/gfx/raster/span.h"

struct block {
    uint8_t *to;
    const uint8_t *from;
    ptrdiff_t to_stride, from_stride;
    int width, height;
};

/* The visible part of all of `source`, put at (x, y) and flipped as `flags` say. With GFX_FLIP_H,
 * `from` is at the right end of its row, to be read leftwards. Returns false if there is none. */
SPECIALISED bool block_clip(struct block *block, const struct bitmap *target,
                            const struct bitmap *source, int x, int y, int flags)
{
    struct window window;

    if (!window_clip(&window, &target->clip, x, y, source->width, source->height))
        return false;

    int column = flags & GFX_FLIP_H ? source->width - 1 - window.x.skipped : window.x.skipped;
    int row = flags & GFX_FLIP_V ? source->height - 1 - window.y.skipped : window.y.skipped;

    *block = (struct block){
        .to = window_corner(&window, target),
        .from = bitmap_row(source, row) + column,
        .to_stride = target->stride,
        .from_stride = flags & GFX_FLIP_V ? -source->stride : source->stride,
        .width = window.x.count,
        .height = window.y.count,
    };
    return true;
}

/* The part of a window from its pixel (x, y) on, up to a size. It has no source yet. */
static inline struct block block_tile(const struct bitmap *target, const struct window *window,
                                      int x, int y, int width, int height)
{
    return (struct block){
        .to = bitmap_row(target, window->y.first + y) + window->x.first + x,
        .to_stride = target->stride,
        .width = int_min(window->x.count - x, width),
        .height = int_min(window->y.count - y, height),
    };
}

static inline void block_copy(const struct block *block, enum copy_mode mode)
{
    span_loops_for(block->width)
        ->copy[mode](block->to, block->to_stride, block->from, block->from_stride, block->width,
                     block->height);
}
