/* Each pixel of the target is turned back into the sprite, to (u, v) in 16.16. Along a row both
 * change by constant steps, so the part of the row that falls inside the sprite can be solved for,
 * and the inner loop checks nothing. It fills a tile, which is then drawn like any sprite. */
#include "lib/gfx/rotate.h"

#include "lib/gfx/raster/block.h"

enum { SCALE_MIN = FIX_ONE / 256, TILE_WIDTH = 128, TILE_HEIGHT = 32 };

/* floor(a / b), for a >= 0 and b > 0. */
static inline int64_t divide(int64_t a, uint32_t b)
{
    return a <= UINT32_MAX ? (uint32_t)a / b : a / b;
}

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
            *first = wide_clamp(divide(step - 1 - start, step), *first, INT32_MAX);
        *end = wide_clamp(divide(limit - 1 - start, step) + 1, 0, *end);
    }
}

/* A place in the sprite, and how it moves with each pixel to the right on the target. */
struct mapping {
    int64_t u, v;
    int u_step, v_step;
};

static inline void mapping_move(struct mapping *at, int right, int down)
{
    at->u += (int64_t)right * at->u_step - (int64_t)down * at->v_step;
    at->v += (int64_t)right * at->v_step + (int64_t)down * at->u_step;
}

/* Sets row[first] to row[end - 1], given the mapping of row[0]. */
INNER_LOOP void sample(uint8_t *row, const struct bitmap *sprite, const struct mapping *at,
                       int first, int end)
{
    const uint8_t *pixels = sprite->pixels;
    const size_t stride = (size_t)sprite->stride;
    const uint32_t u_step = at->u_step, v_step = at->v_step;
    uint32_t u = (uint32_t)at->u + first * u_step, v = (uint32_t)at->v + first * v_step;

#pragma GCC unroll 2
    for (ptrdiff_t x = first; x < end; x++, u += u_step, v += v_step)
        row[x] = pixels[(v >> FIX_BITS) * stride + (u >> FIX_BITS)];
}

HOT static void draw_tile(struct block tile, const struct bitmap *sprite, struct mapping at)
{
    uint8_t pixels[TILE_HEIGHT * TILE_WIDTH];

    tile.from = mem_set(pixels, 0, (size_t)tile.height * TILE_WIDTH);
    tile.from_stride = TILE_WIDTH;
    for (int y = 0; y < tile.height; y++, mapping_move(&at, 0, 1)) {
        int first = 0, end = tile.width;

        keep_inside(&first, &end, at.u, at.u_step, sprite->width * FIX_ONE);
        keep_inside(&first, &end, at.v, at.v_step, sprite->height * FIX_ONE);
        sample(pixels + y * TILE_WIDTH, sprite, &at, first, end);
    }
    block_copy(&tile, COPY_KEYED);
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

/* What is in low..high of the pixels that arms of 16.16 length, once scaled, reach from `centre`.
 */
static struct range reach_from(int64_t center, uint64_t arms, fixed scale, int low, int high)
{
    const int64_t reach = (int64_t)(((arms >> FIX_BITS) + 1) * (uint32_t)scale >> FIX_BITS) + 2;
    const int first = wide_clamp(center / 2 - reach, low, high);

    return (struct range){.first = first,
                          .count = wide_clamp(center / 2 + reach, low, high) - first};
}

static void draw_turned(struct bitmap *bitmap, const struct bitmap *sprite, struct halves at,
                        struct halves pivot, fixed angle, fixed scale)
{
    const struct clip *clip = &bitmap->clip;

    if (scale < SCALE_MIN || sprite->width > ROTATE_SIZE_MAX || sprite->height > ROTATE_SIZE_MAX)
        return;

    const fixed sine = fix_sin(angle), cosine = fix_cos(angle);
    const int64_t wide = longer_arm(pivot.x, sprite->width),
                  tall = longer_arm(pivot.y, sprite->height);
    const struct window window = {reach_from(at.x, wide * int_abs(cosine) + tall * int_abs(sine),
                                             scale, clip->left, clip->right),
                                  reach_from(at.y, wide * int_abs(sine) + tall * int_abs(cosine),
                                             scale, clip->top, clip->bottom)};

    /* The centre of the bitmap's pixel (0, 0), from the pivot and then in the sprite. */
    const int u_step = fix_div(cosine, scale), v_step = -fix_div(sine, scale);
    const int64_t dx = 1 - at.x, dy = 1 - at.y;
    const struct mapping origin = {(pivot.x * FIX_ONE + dx * u_step - dy * v_step) >> 1,
                                   (pivot.y * FIX_ONE + dx * v_step + dy * u_step) >> 1, u_step,
                                   v_step};

    for (int y = 0; y < window.y.count; y += TILE_HEIGHT) {
        for (int x = 0; x < window.x.count; x += TILE_WIDTH) {
            struct mapping corner = origin;

            mapping_move(&corner, window.x.first + x, window.y.first + y);
            draw_tile(block_tile(bitmap, &window, x, y, TILE_WIDTH, TILE_HEIGHT), sprite, corner);
        }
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
