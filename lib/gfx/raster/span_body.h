/* The loops of span.h, for one width of vector. */
#pragma once

#include "lib/gfx/raster/span.h"
#include "lib/gfx/vector.h"

/* From this size, the string instructions in memset and memmove repay their call. */
enum { STRING_BYTES = 40 };

enum operation { FILL, FILL_XOR, COPY, KEYED, XOR };

/* The new value of the vector at `to`. */
SPECIALISED vector combine(enum operation operation, const uint8_t *to, const uint8_t *from,
                           vector color)
{
    switch (operation) {
    case FILL:
        return color;
    case FILL_XOR:
        return vector_load(to) ^ color;
    case COPY:
        return vector_load(from);
    case KEYED:
        return (vector_load(to) & vector_zero_bytes(vector_load(from))) | vector_load(from);
    default:
        return vector_load(to) ^ vector_load(from);
    }
}

/* The aligned vectors from `to` until one reaches `end`. On a 486 it pays to avoid the general way:
 * by string instructions, or by noticing that most words of a sprite are all holes or have none. */
SPECIALISED void combine_middle(enum operation operation, uint8_t *to, const uint8_t *end,
                                const uint8_t *from, vector color)
{
    const bool words = VECTOR_BYTES == WORD_BYTES;

    if (words && (operation == FILL || operation == COPY) && end - to >= STRING_BYTES) {
        const size_t size = (size_t)(end - to + WORD_BYTES - 1) & -WORD_BYTES;

        if (operation == FILL)
            mem_set(to, *(const uint8_t *)&color, size);
        else
            mem_move(to, from, size);
        return;
    }
    for (; to < end; to += VECTOR_BYTES, from += VECTOR_BYTES) {
        if (words && operation == KEYED && quad_load(from) == 0)
            continue;
        if (words && operation == KEYED && !quad_has_zero(quad_load(from)))
            vector_store(to, vector_load(from));
        else
            vector_store(to, combine(operation, to, from, color));
    }
}

/* A row is one vector at each end and aligned ones between. The ends may overlap their neighbours,
 * so they are worked out first and stored last: then even XOR counts each pixel once. */
SPECIALISED void combine_row(enum operation operation, uint8_t *to, const uint8_t *from, int width,
                             vector color)
{
    const ptrdiff_t last = width - VECTOR_BYTES;
    const ptrdiff_t aligned = VECTOR_BYTES - (ptrdiff_t)((uintptr_t)to % VECTOR_BYTES);
    const vector head = combine(operation, to, from, color);
    const vector tail = combine(operation, to + last, from + last, color);

    combine_middle(operation, to + aligned, to + last, from + aligned, color);
    vector_store(to, head);
    vector_store(to + last, tail);
}

SPECIALISED void combine_rows(enum operation operation, uint8_t *to, ptrdiff_t to_stride,
                              const uint8_t *from, ptrdiff_t from_stride, int width, int height,
                              vector color)
{
    /* Narrow rows are quicker without the general way's sums, where the code for that is small. */
    const bool short_cut = VECTOR_BYTES > WORD_BYTES || (VECTOR_BYTES > 1 && operation == FILL);

    if (VECTOR_BYTES == SSE2_BYTES && width == VECTOR_BYTES) {
        for (; height > 0; height--, to += to_stride, from += from_stride)
            vector_store(to, combine(operation, to, from, color));
    } else if (short_cut && width <= 2 * VECTOR_BYTES) {
        const ptrdiff_t last = width - VECTOR_BYTES;

        for (; height > 0; height--, to += to_stride, from += from_stride) {
            const vector tail = combine(operation, to + last, from + last, color);

            vector_store(to, combine(operation, to, from, color));
            vector_store(to + last, tail);
        }
    } else {
        for (; height > 0; height--, to += to_stride, from += from_stride)
            combine_row(operation, to, from, width, color);
    }
}

HOT static void fill(uint8_t *to, ptrdiff_t stride, int width, int height, int color)
{
    const vector colors = vector_of_bytes((uint8_t)color);

    if (color & GFX_XOR)
        combine_rows(FILL_XOR, to, stride, to, stride, width, height, colors);
    else
        combine_rows(FILL, to, stride, to, stride, width, height, colors);
}

/* A colour for drawing through a mask: the bits that it erases, and those that it then flips. */
struct ink {
    vector erased, flipped;
};

static inline struct ink ink_of(int color)
{
    return (struct ink){vector_splat(color & GFX_XOR ? 0 : UINT32_MAX),
                        vector_of_bytes((uint8_t)color)};
}

static inline void paint_masked(uint8_t *to, vector mask, struct ink ink)
{
    const vector old = vector_load(to);

    vector_store(to, old ^ (mask & ((old & ink.erased) ^ ink.flipped)));
}

/* All ones in the first `count` bytes, and 0 in the rest. */
static inline vector leading_ones(ptrdiff_t count)
{
    static const uint64_t ones_then_zeros[2 * AVX2_BYTES / sizeof(uint64_t)] = {
        UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX};

    return vector_load((const uint8_t *)ones_then_zeros + AVX2_BYTES - count);
}

/* Colours one vector's bytes from number `a` up to `b`, or from `b` up to `a`. */
static inline void paint_between(uint8_t *to, int a, int b, struct ink ink)
{
    paint_masked(to, leading_ones(a) ^ leading_ones(b), ink);
}

HOT static void fill_shape(const struct bitmap *bitmap, int y, const struct span *spans, int count,
                           struct span extent, int color)
{
    const int rightmost = bitmap->clip.right - VECTOR_BYTES;
    const ptrdiff_t stride = bitmap->stride;
    const struct span *const end = spans + count;
    const struct ink ink = ink_of(color);
    uint8_t *row = bitmap_row(bitmap, y);

    if (VECTOR_BYTES > WORD_BYTES && extent.ends[1] - extent.ends[0] <= VECTOR_BYTES) {
        const int x = int_min(extent.ends[0], rightmost); /* one column of vectors holds it all */

        for (; spans < end; spans++, row += stride)
            paint_between(row + x, spans->ends[0] - x, spans->ends[1] - x, ink);
        return;
    }
    for (; spans < end; spans++, row += stride) {
        const struct range span = span_range(*spans);

        if (span.count <= VECTOR_BYTES) {
            const int x = int_min(span.first, rightmost); /* keeps the vector within the clip */

            paint_between(row + x, span.first - x, span.first - x + span.count, ink);
        } else if (color & GFX_XOR) {
            fill(row + span.first, 0, span.count, 1, color);
        } else {
            combine_row(FILL, row + span.first, row, span.count, ink.flipped);
        }
    }
}

/* A byte's lowest bit times 255 is its mask. Bits shifted in from its neighbour never get there. */
HOT static void stencil(uint8_t *to, ptrdiff_t stride, const uint8_t *columns, int first_bit,
                        int width, int height, int color)
{
    const struct ink ink = ink_of(color);

    for (int done = 0; done < width; done += VECTOR_BYTES) {
        const int x = int_min(done, width - VECTOR_BYTES); /* the last vector steps back */
        vector bits = (vector_load(columns + x) & ~leading_ones(done - x)) >> first_bit;
        uint8_t *pixels = to + x;

        for (int y = 0; y < height; y++, pixels += stride, bits >>= 1) {
            const vector lowest = bits & vector_of_bytes(1);

            paint_masked(pixels, (lowest << 8) - lowest, ink);
        }
    }
}

HOT static void copy_all(uint8_t *to, ptrdiff_t to_stride, const uint8_t *from,
                         ptrdiff_t from_stride, int width, int height)
{
    combine_rows(COPY, to, to_stride, from, from_stride, width, height, (vector){0});
}

HOT static void copy_keyed(uint8_t *to, ptrdiff_t to_stride, const uint8_t *from,
                           ptrdiff_t from_stride, int width, int height)
{
    combine_rows(KEYED, to, to_stride, from, from_stride, width, height, (vector){0});
}

HOT static void copy_xor(uint8_t *to, ptrdiff_t to_stride, const uint8_t *from,
                         ptrdiff_t from_stride, int width, int height)
{
    combine_rows(XOR, to, to_stride, from, from_stride, width, height, (vector){0});
}

const struct span_loops VECTOR_NAME(span_loops) = {
    .fill = fill,
    .stencil = stencil,
    .fill_shape = fill_shape,
    .copy = {[COPY_ALL] = copy_all, [COPY_KEYED] = copy_keyed, [COPY_XOR] = copy_xor},
};
