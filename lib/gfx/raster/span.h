/* The inner loops of all that is filled or copied a row at a time. They are written once, in
 * span_body.h, and built for bytes, words, SSE2 and AVX2. Each build needs rows at least as wide as
 * its vector, so narrow work goes to a narrower build, and no loop has to finish byte by byte. */
#pragma once

#include "lib/gfx/raster/clipping.h"
#include "lib/gfx/simd.h"

/* The pixels of a row from the lesser of its ends up to, but not including, the greater. */
struct span {
    int ends[2];
};

static inline struct range span_range(struct span span)
{
    return (struct range){.first = int_min(span.ends[0], span.ends[1]),
                          .count = int_abs(span.ends[1] - span.ends[0])};
}

/* Shapes work out this many rows at a time, on the stack. */
enum { SPAN_BAND = 256 };

/* None of these clips, and `height` is at least 1. */
typedef void span_fill(uint8_t *to, ptrdiff_t stride, int width, int height, int color);
typedef void span_copy(uint8_t *to, ptrdiff_t to_stride, const uint8_t *from, ptrdiff_t from_stride,
                       int width, int height);

/* Colours each pixel of row y for which bit first_bit + y of its column's byte is set. */
typedef void span_stencil(uint8_t *to, ptrdiff_t stride, const uint8_t *columns, int first_bit,
                          int width, int height, int color);

/* The end of spans_draw(), for spans and an extent that have been cut. */
typedef void span_fill_shape(const struct bitmap *bitmap, int y, const struct span *spans,
                             int count, struct span extent, int color);

enum copy_mode { COPY_ALL, COPY_KEYED, COPY_XOR, COPY_MODES };

struct span_loops {
    span_fill *fill;
    span_stencil *stencil;
    span_fill_shape *fill_shape; /* it is the clip that must be as wide as a vector */
    span_copy *copy[COPY_MODES]; /* within a row, `to` may overlap `from` only from the left */
};

extern const struct span_loops span_loops_bytes, span_loops_words, span_loops_sse2, span_loops_avx2;

/* The widest build that the CPU offers and that fits `width` pixels. */
static inline const struct span_loops *span_loops_for(int width)
{
    if (width >= AVX2_BYTES && simd_selected >= SIMD_AVX2)
        return &span_loops_avx2;
    if (width >= SSE2_BYTES && simd_selected >= SIMD_SSE2)
        return &span_loops_sse2;
    return width >= WORD_BYTES ? &span_loops_words : &span_loops_bytes;
}

/* Cuts spans to the clip's left and right. `extent` holds them all, and has its lesser end first.
 * Returns what is left of it. */
struct span spans_clip(struct span *spans, int count, struct span extent, const struct clip *clip);

/* Cuts the spans and fills them, from row `y` down. Those rows must be within the clip. */
void spans_draw(struct bitmap *bitmap, int y, struct span *spans, int count, struct span extent,
                int color);
