/* Each pixel of the target is turned back into the sprite, to (u, v) in 16.16. Along a row both
 * change by constant steps, so the part of the row that falls inside the sprite can be solved for,
 * and the inner loop checks no bounds. */
#include "lib/gfx/sprite.h"

#include "lib/gfx/raster/clipping.h"

enum { SCALE_MIN = FIX_ONE / 256 };

/* Narrows first <= i < end to where 0 <= start + i * step < limit. */
static inline void keep_inside(int *first, int *end, int64_t start, int step, int limit)
{
    if (step < 0) {
        start = limit - 1 - start;
        step = -step;
    }
    if (start >= limit || (start < 0 && step == 0)) {
        *end = 0;
    } else if (step > 0) {
        if (start < 0)
            *first = int_clamp_wide(wide_divide(step - 1 - start, step), *first, INT32_MAX);
        *end = int_clamp_wide(wide_divide(limit - 1 - start, step) + 1, 0, *end);
    }
}

/* Draws `count` pixels, of which the first is (u, v) in the sprite. */
HOT NEVER_INLINE void draw_row(uint8_t *row, int count, const struct bitmap *sprite, uint32_t u,
                               uint32_t v, int u_step, int v_step)
{
    const uint8_t *pixels = sprite->pixels;
    const size_t stride = (size_t)sprite->stride;

#pragma GCC unroll 2
    for (ptrdiff_t x = 0; x < count; x++, u += u_step, v += v_step) {
        const uint8_t source = pixels[(v >> FIX_BITS) * stride + (u >> FIX_BITS)];

        /* Index 0 keeps the old pixel: by a mask, since a branch would be mispredicted. */
        row[x] = source | (row[x] & -(source == 0));
    }
}

/* A point in half pixels, since the centre of a sprite of odd size is one. */
struct halves {
    int64_t x, y;
};

/* The pixels from a pivot to the further end of a side. */
static int64_t longer_arm(int64_t pivot, int size)
{
    return (pivot > size ? pivot : 2 * size - pivot) / 2 + 1;
}

/* The pixels in low..high that are within arms * scale of `center`, which is in half pixels. */
static struct range reach_from(int64_t center, uint64_t arms, fixed scale, int low, int high)
{
    const int64_t reach = (int64_t)(((arms >> FIX_BITS) + 1) * (uint32_t)scale >> FIX_BITS) + 2;
    const int first = int_clamp_wide(center / 2 - reach, low, high);

    return (struct range){.first = first,
                          .count = int_clamp_wide(center / 2 + reach, low, high) - first};
}

HOT static void draw_turned(struct bitmap *bitmap, const struct bitmap *sprite, struct halves at,
                            struct halves pivot, fixed angle, fixed scale)
{
    const struct clip *clip = &bitmap->clip;

    if (scale < SCALE_MIN || sprite->width > ROTATE_SIZE_MAX || sprite->height > ROTATE_SIZE_MAX)
        return;

    /* No part of the sprite reaches beyond this region. */
    const fixed sine = fix_sin(angle), cosine = fix_cos(angle);
    const int64_t wide = longer_arm(pivot.x, sprite->width),
                  tall = longer_arm(pivot.y, sprite->height);
    const struct region region = {reach_from(at.x, wide * int_abs(cosine) + tall * int_abs(sine),
                                             scale, clip->left, clip->right),
                                  reach_from(at.y, wide * int_abs(sine) + tall * int_abs(cosine),
                                             scale, clip->top, clip->bottom)};

    /* A step right on the bitmap is (u_step, v_step) in the sprite, and a step down is that turned
     * by a right angle. (dx, dy) is from the pivot to the centre of the region's first pixel. */
    const int u_step = fix_div(cosine, scale), v_step = -fix_div(sine, scale);
    const int64_t dx = 2LL * region.x.first + 1 - at.x, dy = 2LL * region.y.first + 1 - at.y;
    int64_t u = (pivot.x * FIX_ONE + dx * u_step - dy * v_step) >> 1;
    int64_t v = (pivot.y * FIX_ONE + dx * v_step + dy * u_step) >> 1;

    for (int y = 0; y < region.y.count && region.x.count > 0; y++, u -= v_step, v += u_step) {
        int first = 0, end = region.x.count;

        keep_inside(&first, &end, u, u_step, sprite->width * FIX_ONE);
        keep_inside(&first, &end, v, v_step, sprite->height * FIX_ONE);
        if (first < end)
            draw_row(bitmap_row(bitmap, region.y.first + y) + region.x.first + first, end - first,
                     sprite, u + (int64_t)first * u_step, v + (int64_t)first * v_step, u_step,
                     v_step);
    }
}

void gfx_rotate_sprite(struct bitmap *bitmap, const struct bitmap *sprite, int x, int y,
                       fixed angle)
{
    const struct halves center = {sprite->width, sprite->height};

    draw_turned(bitmap, sprite, (struct halves){2LL * x + center.x, 2LL * y + center.y}, center,
                angle, FIX_ONE);
}

void gfx_pivot_scaled_sprite(struct bitmap *bitmap, const struct bitmap *sprite, int x, int y,
                             int pivot_x, int pivot_y, fixed angle, fixed scale)
{
    draw_turned(bitmap, sprite, (struct halves){2LL * x, 2LL * y},
                (struct halves){2LL * pivot_x, 2LL * pivot_y}, angle, scale);
}
