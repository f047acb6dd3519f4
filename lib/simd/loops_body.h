/* The loops of lib/gfx/loops.h, for a vector of VECTOR_BYTES. No row is narrower than that, so none
 * has to be finished byte by byte: its last vector steps back, and overlaps the one before. */
#pragma once

#include "lib/gfx/loops.h"
#include "lib/gfx/simd.h"
#include "lib/gfx/vector.h"
#include "lib/inline.h"

extern const struct loops NARROWER_LOOPS;

enum { CACHE_LINE = 64, WORTH_STREAMING = 8 * CACHE_LINE };
enum operation { FILL, FILL_XOR, COPY, KEYED, XOR };

/* The new value of the vector at `to`. */
ALWAYS_INLINE vector combine(enum operation operation, const uint8_t *to, const uint8_t *from,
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

/* A row is one vector at each end and aligned ones between. The ends may overlap their neighbours,
 * so they are worked out first and stored last: then even XOR counts each pixel once. */
ALWAYS_INLINE void combine_row(enum operation operation, uint8_t *to, const uint8_t *from,
                               int width, vector color)
{
    const ptrdiff_t last = width - VECTOR_BYTES;
    const vector head = combine(operation, to, from, color);
    const vector tail = combine(operation, to + last, from + last, color);

    if (last > VECTOR_BYTES)
        for (ptrdiff_t x = VECTOR_BYTES - (uintptr_t)to % VECTOR_BYTES; x < last; x += VECTOR_BYTES)
            vector_store(to + x, combine(operation, to + x, from + x, color));
    vector_store(to, head);
    vector_store(to + last, tail);
}

ALWAYS_INLINE void combine_rows(enum operation operation, struct block block, vector color)
{
    for (; block.height > 0; block_next_row(&block))
        combine_row(operation, block.to, block.from, block.width, color);
}

HOT static void fill(uint8_t *to, ptrdiff_t stride, int width, int height, int color)
{
    struct block block = {.to_stride = stride, .width = width, .height = height};

    block.from = block.to = to; /* a fill has no source, but the rows step through one */
    if (color & GFX_XOR)
        combine_rows(FILL_XOR, block, vector_of_bytes((uint8_t)color));
    else
        combine_rows(FILL, block, vector_of_bytes((uint8_t)color));
}

/* pixel_paint() for the bytes in which `mask` is all ones. */
ALWAYS_INLINE void paint_masked(uint8_t *to, vector mask, int color)
{
    const vector kept = color & GFX_XOR ? vector_load(to) : vector_load(to) & ~mask;

    vector_store(to, kept ^ (vector_of_bytes((uint8_t)color) & mask));
}

/* All ones in the first `count` bytes, and 0 in the rest. */
static inline vector leading_ones(ptrdiff_t count)
{
    static const uint64_t ones_then_zeros[2 * AVX2_BYTES / sizeof(uint64_t)] = {
        UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX};

    return vector_load((const uint8_t *)ones_then_zeros + AVX2_BYTES - count);
}

HOT static void fill_spans(const struct bitmap *bitmap, int y, const struct span *spans, int count,
                           int color)
{
    const struct bitmap target = *bitmap;
    const vector colors = vector_of_bytes((uint8_t)color);
    uint8_t *row = bitmap_row(&target, y);

    for (int i = 0; i < count; i++, row += target.stride) {
        const struct span span = span_clip(spans[i], target.clip.left, target.clip.right);
        const int left = span.ends[0], right = span.ends[1];

        if (left >= right)
            continue;
        if (right - left <= VECTOR_BYTES) { /* part of one vector, which must lie within the clip */
            const int x = int_min(left, target.clip.right - VECTOR_BYTES);

            paint_masked(row + x, leading_ones(left - x) ^ leading_ones(right - x), color);
        } else if (color & GFX_XOR) {
            combine_row(FILL_XOR, row + left, row + left, right - left, colors);
        } else {
            combine_row(FILL, row + left, row + left, right - left, colors);
        }
    }
}

/* Goes down a vector's width of columns at a time, testing the next bit of each for each row. */
HOT static void stencil(const struct block *block, int first_bit, int color)
{
    const struct block area = *block;

    for (int done = 0; done < area.width; done += VECTOR_BYTES) {
        const int x = int_min(done, area.width - VECTOR_BYTES);
        const vector columns = vector_load(area.from + x) & ~leading_ones(done - x);
        vector bit = vector_of_bytes(BIT(first_bit));

        for (int y = 0; y < area.height; y++, bit <<= 1)
            paint_masked(area.to + y * area.to_stride + x, ~vector_zero_bytes(columns & bit),
                         color);
    }
}

HOT static int mismatch(const uint8_t *a, const uint8_t *b, int width)
{
    int x = 0;

    for (; x <= width - VECTOR_BYTES; x += VECTOR_BYTES) {
        const uint32_t differences = vector_differences(vector_load(a + x), vector_load(b + x));

        if (differences)
            return x + __builtin_ctz(differences);
    }
    return x == width ? x : x + NARROWER_LOOPS.mismatch(a + x, b + x, width - x);
}

/* Every store is of a whole vector, and the next one covers what was too much. */
HOT static void expand(uint8_t *line, const int *starts, const uint8_t *indices, int count,
                       const uint32_t *colors, int pixel_bytes)
{
    const int step = pixel_bytes == 3 ? 3 : VECTOR_BYTES; /* a lane holds one pixel of 3 bytes */
    uint8_t *at = line + starts[0];

    for (int i = 0; i < count; i++) {
        const vector color = vector_splat(colors[indices[i]]);
        uint8_t *end = line + starts[i + 1];

        do {
            vector_store(at, color);
            at += step;
        } while (at < end);
        at = end;
    }
}

/* One row of any width, or of none. */
static void copy_bytes(uint8_t *to, const uint8_t *from, int width)
{
    if (width > 0)
        block_copy(&(struct block){.to = to, .from = from, .width = width, .height = 1}, COPY_ALL);
}

/* An ordinary store first fetches the cache line that it falls in. A streamed (non-temporal) one
 * does not, but pays only if it fills whole lines, and many of them. */
HOT static void copy_streamed(const struct block *block)
{
    for (struct block rest = *block; rest.height > 0; block_next_row(&rest)) {
        int x = -(uintptr_t)rest.to % CACHE_LINE;

        copy_bytes(rest.to, rest.from, x);
        for (; x <= rest.width - CACHE_LINE; x += CACHE_LINE)
#pragma GCC unroll 4
            for (int i = 0; i < CACHE_LINE; i += VECTOR_BYTES)
                vector_stream(rest.to + x + i, vector_load(rest.from + x + i));
        copy_bytes(rest.to + x, rest.from + x, rest.width - x);
    }
}

HOT static void copy(const struct block *block, enum copy_mode mode)
{
    if (mode == COPY_KEYED)
        combine_rows(KEYED, *block, (vector){0});
    else if (mode == COPY_XOR)
        combine_rows(XOR, *block, (vector){0});
    else if (mode == COPY_STREAMED && block->width >= WORTH_STREAMING)
        copy_streamed(block);
    else
        combine_rows(COPY, *block, (vector){0});
}

const struct loops VECTOR_NAME(loops) = {
    .min_width = VECTOR_BYTES,
    .narrower = &NARROWER_LOOPS,
    .fill = fill,
    .copy = copy,
    .stencil = stencil,
    .fill_spans = fill_spans,
    .mismatch = mismatch,
    .expand = expand,
    .flush = vector_stream_end,
};
