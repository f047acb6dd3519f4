/* A fade treats red, green and blue alike, so a palette is just 768 bytes. Every other byte is
 * masked off to give its neighbour 16 bits of room, and one multiply then serves many channels. */
#pragma once

#include "lib/color/fade.h"
#include "lib/gfx/vector.h"

#define EVEN_BYTES 0x00FF00FFU
#define EACH_HALF 0x00010001U

/* Multiplies each 16-bit half of each lane. No product reaches into the next half. */
static inline vector times(vector halves, uint16_t factor)
{
#if VECTOR_BYTES > 4 /* SSE2 has no 32-bit multiply */
    typedef uint16_t half_vector __attribute__((vector_size(VECTOR_BYTES)));

    return (vector)((half_vector)halves * factor);
#else
    return halves * factor;
#endif
}

static inline vector fade_even_bytes(vector from, vector to, int position)
{
    vector sum = times(from & EVEN_BYTES, FADE_END - position) + times(to & EVEN_BYTES, position);

    return (sum + FADE_END / 2 * EACH_HALF) / FADE_END & EVEN_BYTES;
}

HOT void VECTOR_NAME(fade)(struct palette *out, const struct palette *from,
                           const struct palette *to, int position)
{
    for (size_t i = 0; i < sizeof *out; i += VECTOR_BYTES) {
        vector a = vector_load((const uint8_t *)from + i), b = vector_load((const uint8_t *)to + i);

        vector_store((uint8_t *)out + i, fade_even_bytes(a, b, position) |
                                             fade_even_bytes(a >> 8, b >> 8, position) << 8);
    }
}
