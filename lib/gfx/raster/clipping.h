/* The clipping that the drawing routines share, so that their loops need no checks. */
#pragma once

#include "lib/gfx/pixel.h"

/* For a loop that is written once and compiled for each value of a constant argument. */
#define SPECIALISED static inline __attribute__((always_inline))

/* For a loop over pixels. Kept apart from its set-up, it has the 486's few registers to itself. */
#define INNER_LOOP HOT static __attribute__((noinline))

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
struct window {
    struct range x, y;
};

/* Returns false if none of the rectangle is visible. */
SPECIALISED bool window_clip(struct window *window, const struct clip *clip, int x, int y,
                             int width, int height)
{
    window->x = range_clip(x, width, clip->left, clip->right);
    window->y = range_clip(y, height, clip->top, clip->bottom);
    return window->x.count > 0 && window->y.count > 0;
}

static inline uint8_t *window_corner(const struct window *window, const struct bitmap *bitmap)
{
    return bitmap_row(bitmap, window->y.first) + window->x.first;
}

/* `value`, held within low..high inclusive. */
static inline int wide_clamp(int64_t value, int low, int high)
{
    return value < low ? low : value > high ? high : (int)value;
}
