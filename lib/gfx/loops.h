/* The inner loops of the library, as a table of functions. Demos have no need of it.
 *
 * The table in use starts as the plain loops of loops.c, which any 486 runs. simd_select() puts one
 * of lib/simd/ in its place, which gives the same pixels. */
#pragma once

#include "lib/gfx/pixel.h"

/* The pixels of a row from the lesser of its ends up to, but not including, the greater. */
struct span {
    int ends[2];
};

/* What the clip's left and right leave of a span, with its lesser end first. If nothing is left,
 * the first end is not less than the second. */
static inline struct span span_clip(struct span span, int left, int right)
{
    return (struct span){{int_max(int_min(span.ends[0], span.ends[1]), left),
                          int_min(int_max(span.ends[0], span.ends[1]), right)}};
}

/* A rectangle of at least one pixel, on its way from one place in memory to another. */
struct block {
    uint8_t *to;
    const uint8_t *from;
    ptrdiff_t to_stride, from_stride;
    int width, height;
};

/* Takes the top row off. */
static inline void block_next_row(struct block *block)
{
    block->to += block->to_stride;
    block->from += block->from_stride;
    block->height--;
}

enum copy_mode {
    COPY_ALL,      /* within a row, `to` may overlap `from` from the left */
    COPY_KEYED,    /* leaves out index 0 */
    COPY_XOR,      /* XORs the source in */
    COPY_STREAMED, /* as COPY_ALL, for video memory: it may go past the cache */
};

/* How many bytes past its end `expand` may write. */
enum { EXPAND_OVERRUN = 32 };

struct loops {
    /* A vector loop needs rows as wide as its vector, and leaves the others to a narrower table. */
    int min_width;
    const struct loops *narrower;

    /* fill, copy and stencil do not clip. */
    void (*fill)(uint8_t *to, ptrdiff_t stride, int width, int height, int color);
    void (*copy)(const struct block *block, enum copy_mode mode);

    /* For text. `from` is one row with a byte for each column, and pixel (x, y) is coloured if bit
     * first_bit + y of from[x] is set. */
    void (*stencil)(const struct block *block, int first_bit, int color);

    /* Fills one span in each row from `y` down. It clips their ends, but the rows must be visible.
     * Here it is the clip that must be min_width wide. */
    void (*fill_spans)(const struct bitmap *bitmap, int y, const struct span *spans, int count,
                       int color);

    /* The first place at which two rows differ, or `width` if there is none. Any width will do. */
    int (*mismatch)(const uint8_t *a, const uint8_t *b, int width);

    /* From indices to true colour: fills bytes starts[i] up to starts[i + 1] of `line` with the
     * pixel colors[indices[i]]. A pixel of two bytes must be in its entry twice. */
    void (*expand)(uint8_t *line, const int *starts, const uint8_t *indices, int count,
                   const uint32_t *colors, int pixel_bytes);

    /* Sends on the writes that the CPU is still holding back, after the last COPY_STREAMED. */
    void (*flush)(void);
};

extern const struct loops plain_loops;
extern const struct loops *selected_loops;

/* The fastest loops for rows of `width` bytes. */
static inline const struct loops *loops_for(int width)
{
    const struct loops *loops = selected_loops;

    while (width < loops->min_width)
        loops = loops->narrower;
    return loops;
}

static inline void block_copy(const struct block *block, enum copy_mode mode)
{
    loops_for(block->width)->copy(block, mode);
}
