/* The plain loops. Most go through a row four pixels at a time, as quad.h explains. */
#include "lib/gfx/loops.h"

#include "lib/gfx/quad.h"
#include "lib/gfx/simd.h"
#include "lib/inline.h"

/* From this width, the string instructions in memset and memmove repay the call. */
enum { LONG_ROW = 40 };

ALWAYS_INLINE void fill_row(uint8_t *to, int width, int color)
{
    const quad four = QUAD((uint8_t)color);
    uint8_t *const end = to + width;

    if (color & GFX_XOR) {
        for (; end - to >= WORD_BYTES; to += WORD_BYTES)
            quad_store(to, quad_load(to) ^ four);
        while (to < end)
            *to++ ^= (uint8_t)color;
    } else if (width < WORD_BYTES) { /* one, two or three pixels */
        to[0] = to[width / 2] = to[width - 1] = (uint8_t)color;
    } else if (width < LONG_ROW) {
        do {
            quad_store(to, four);
            to += WORD_BYTES;
        } while (to < end - WORD_BYTES);
        quad_store(end - WORD_BYTES, four); /* which may overlap the one before */
    } else {
        mem_set(to, (uint8_t)color, (size_t)width);
    }
}

HOT static void fill(uint8_t *to, ptrdiff_t stride, int width, int height, int color)
{
    for (; height > 0; height--, to += stride)
        fill_row(to, width, color);
}

HOT static void fill_spans(const struct bitmap *bitmap, int y, const struct span *spans, int count,
                           int color)
{
    const int left = bitmap->clip.left, right = bitmap->clip.right, stride = bitmap->stride;
    uint8_t *row = bitmap_row(bitmap, y);

    for (const struct span *end = spans + count; spans < end; spans++, row += stride) {
        const struct span span = span_clip(*spans, left, right);

        if (span.ends[0] < span.ends[1])
            fill_row(row + span.ends[0], span.ends[1] - span.ends[0], color);
    }
}

ALWAYS_INLINE void copy_row(uint8_t *to, const uint8_t *from, int width, enum copy_mode mode)
{
    int x = 0;

    if (mode == COPY_ALL && width >= LONG_ROW) {
        mem_move(to, from, (size_t)width);
        return;
    }
    for (; x <= width - WORD_BYTES; x += WORD_BYTES) {
        const quad four = quad_load(from + x);

        if (mode == COPY_XOR)
            quad_store(to + x, quad_load(to + x) ^ four);
        else if (mode == COPY_KEYED && four == 0)
            continue;
        else if (mode == COPY_ALL || !quad_has_zero(four))
            quad_store(to + x, four);
        else /* only the edge of a sprite has both holes and colours */
            quad_store(to + x, (quad_load(to + x) & quad_zero_bytes(four)) | four);
    }
    for (; x < width; x++) {
        if (mode == COPY_XOR)
            to[x] ^= from[x];
        else if (mode == COPY_ALL || from[x])
            to[x] = from[x];
    }
}

ALWAYS_INLINE void copy_rows(struct block block, enum copy_mode mode)
{
    for (; block.height > 0; block_next_row(&block))
        copy_row(block.to, block.from, block.width, mode);
}

HOT static void copy(const struct block *block, enum copy_mode mode)
{
    if (mode == COPY_KEYED)
        copy_rows(*block, COPY_KEYED);
    else if (mode == COPY_XOR)
        copy_rows(*block, COPY_XOR);
    else
        copy_rows(*block, COPY_ALL);
}

HOT static void stencil(const struct block *block, int first_bit, int color)
{
    const struct block area = *block;

    for (int x = 0; x < area.width; x++) {
        uint8_t *pixel = area.to + x;
        unsigned bits = area.from[x] >> first_bit & (BIT(area.height) - 1);

        for (; bits; bits >>= 1, pixel += area.to_stride)
            if (bits & 1)
                pixel_paint(pixel, color);
    }
}

HOT static int mismatch(const uint8_t *a, const uint8_t *b, int width)
{
    int x = 0;

    while (x <= width - WORD_BYTES && quad_load(a + x) == quad_load(b + x))
        x += WORD_BYTES;
    while (x < width && a[x] == b[x])
        x++;
    return x;
}

/* Every store is of four bytes, and the next one covers what was too much. */
HOT static void expand(uint8_t *line, const int *starts, const uint8_t *indices, int count,
                       const uint32_t *colors, int pixel_bytes)
{
    const int step = pixel_bytes == 3 ? 3 : WORD_BYTES;

    for (int i = 0; i < count; i++) {
        const uint32_t color = colors[indices[i]];

        for (int at = starts[i], end = starts[i + 1]; at < end; at += step)
            quad_store(line + at, color);
    }
}

static void flush(void)
{
    /* A 486 has no instruction for it, and these loops stream nothing. */
}

const struct loops plain_loops = {
    .min_width = INT32_MIN, /* any will do */
    .fill = fill,
    .copy = copy,
    .stencil = stencil,
    .fill_spans = fill_spans,
    .mismatch = mismatch,
    .expand = expand,
    .flush = flush,
};

const struct loops *selected_loops = &plain_loops;
enum simd_level simd_selected = SIMD_OFF;
