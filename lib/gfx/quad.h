/* Four pixels in a 32-bit word, the leftmost lowest. One addition or shift then does the work of
 * four (SWAR: SIMD within a register), so long as no byte overflows into its neighbour. */
#pragma once

#include "lib/util.h"

typedef uint32_t quad;

/* `byte`, four times. */
#define QUAD(byte) (0x01010101U * (byte))

/* Loads and stores need no alignment. */
static inline quad quad_load(const uint8_t *pixels)
{
    quad four;

    mem_copy(&four, pixels, sizeof four);
    return four;
}

static inline void quad_store(uint8_t *pixels, quad four)
{
    mem_copy(pixels, &four, sizeof four);
}

/* Only a byte of 0 can be the first to borrow when 1 is taken from each. */
static inline bool quad_has_zero(quad four)
{
    return (four - QUAD(1)) & ~four & QUAD(0x80);
}

/* All ones in each byte that is 0, and 0 in the others. */
static inline quad quad_zero_bytes(quad four)
{
    /* Adding 127 to a byte's low seven bits carries into its top bit unless they are all 0. */
    const quad nonzero = (((four & QUAD(0x7F)) + QUAD(0x7F)) | four) & QUAD(0x80);

    return ((nonzero >> 7) + QUAD(0x7F)) ^ QUAD(0x80);
}
