/* A run of pixels is widened once, in RAM, and then copied to each output row that shows it. */
#pragma once

#include "lib/display/scaler.h"
#include "lib/gfx/vector.h"

enum { CACHE_LINE = 64, STREAM_FROM_BYTES = 8 * CACHE_LINE };

static inline uint32_t differing_bytes(const uint8_t *a, const uint8_t *b)
{
    uint32_t bits = vector_differences(vector_load(a), vector_load(b));

    /* Plain words tell only that some byte differs, and each wrong guess costs a block of output.
     */
    if (VECTOR_BYTES == 4 && bits)
        bits = (a[0] != b[0]) | (a[1] != b[1]) << 1 | (a[2] != b[2]) << 2 | (a[3] != b[3]) << 3;
    return bits;
}

HOT bool VECTOR_NAME(scaler_compare)(uint32_t changes[ROW_GROUPS], uint8_t *shown,
                                     const uint8_t *next)
{
    uint32_t any = 0;

    for (int group = 0; group < ROW_GROUPS; group++) {
        uint32_t bits = 0;

        for (int i = 0; i < GROUP_PIXELS; i += VECTOR_BYTES) {
            bits |= differing_bytes(shown, next) << i;
            vector_store(shown, vector_load(next));
            shown += VECTOR_BYTES;
            next += VECTOR_BYTES;
        }
        changes[group] = bits;
        any |= bits;
    }
    return any;
}

/* Each pixel is stored in whole vectors, and the next one writes over what was too much. */
static inline void widen(const struct scaler *scaler, const uint8_t *source, int left, int right)
{
    int step = scaler->pixel_bytes == 3 ? 3 : VECTOR_BYTES; /* lanes suit two bytes or four */
    uint8_t *line = scaler->line, *at = line + scaler->starts[left];

    for (int x = left; x < right; x++) {
        vector color = vector_splat(scaler->colors[source[x]]);
        uint8_t *end = line + scaler->starts[x + 1];

        do {
            vector_store(at, color);
            at += step;
        } while (at < end);
        at = end;
    }
}

/* Copies size >= piece bytes. The last piece steps back, so that nothing beyond them is touched. */
static inline void copy_pieces(uint8_t *out, const uint8_t *in, int size, int piece)
{
    for (int i = 0; i < size - piece; i += piece)
        mem_copy(out + i, in + i, piece);
    mem_copy(out + size - piece, in + size - piece, piece);
}

HOT static __attribute__((noinline)) void copy_short(uint8_t *out, const uint8_t *in, int size,
                                                     int rows, int pitch)
{
    for (int y = 0; y < rows; y++) {
        if (VECTOR_BYTES >= 16 && size >= 16)
            copy_pieces(out + y * pitch, in, size, 16);
        else if (size >= 4)
            copy_pieces(out + y * pitch, in, size, 4);
        else
            copy_pieces(out + y * pitch, in, size, 1);
    }
}

/* Whole cache lines go past the cache, which would otherwise fetch each before overwriting it. */
static inline void copy_long(uint8_t *out, const uint8_t *in, int size)
{
    int at = -(uintptr_t)out % CACHE_LINE;

    if (at > 0)
        copy_short(out, in, at, 1, 0);
    for (; at <= size - CACHE_LINE; at += CACHE_LINE) {
#pragma GCC unroll 4
        for (int i = 0; i < CACHE_LINE; i += VECTOR_BYTES)
            vector_stream(out + at + i, vector_load(in + at + i));
    }
    if (at < size)
        copy_short(out + at, in + at, size - at, 1, 0);
}

HOT void VECTOR_NAME(scaler_draw)(const struct scaler *scaler, uint8_t *out, int rows,
                                  const uint8_t *source, int left, int right)
{
    int start = scaler->starts[left], size = scaler->starts[right] - start, pitch = scaler->pitch;
    const uint8_t *in = scaler->line + start;

    widen(scaler, source, left, right);
    if (size < STREAM_FROM_BYTES) {
        copy_short(out + start, in, size, rows, pitch);
    } else {
        for (int y = 0; y < rows; y++)
            copy_long(out + y * pitch + start, in, size);
    }
}

void VECTOR_NAME(scaler_finish)(void)
{
    vector_stream_end();
}
