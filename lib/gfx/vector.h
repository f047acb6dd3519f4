/* One source for plain words, SSE2 and AVX2.
 *
 * A routine is written once, in NAME_body.h, on the type `vector`, and named with VECTOR_NAME().
 * NAME_words.c, NAME_sse2.c and NAME_avx2.c each define VECTOR_BYTES as 4, 16 or 32 and include
 * that body; the Makefile goes by those endings. Callers pick a build as lib/gfx/simd.h shows.
 * tests/unit/vector/ is a whole example.
 *
 * A vector is one or more 32-bit lanes, and C's operators work on all of them at once. */
#pragma once

#include "lib/gfx/quad.h"

#if VECTOR_BYTES == 4
#define VECTOR_NAME(name) name##_words
typedef uint32_t vector;
#elif VECTOR_BYTES == 16
#define VECTOR_NAME(name) name##_sse2
#define VECTOR_MOVE_STREAMED "movntdq"
#define vector_top_bits __builtin_ia32_pmovmskb128
#elif VECTOR_BYTES == 32
#define VECTOR_NAME(name) name##_avx2
#define VECTOR_MOVE_STREAMED "vmovntdq"
#define vector_top_bits __builtin_ia32_pmovmskb256
#else
#error "Define VECTOR_BYTES as 4, 16 or 32"
#endif

#if VECTOR_BYTES > 4
typedef uint32_t vector __attribute__((vector_size(VECTOR_BYTES)));
typedef char byte_vector __attribute__((vector_size(VECTOR_BYTES)));
#endif

typedef vector unaligned_vector __attribute__((aligned(1), may_alias));

/* Loads and stores need no alignment. */
static inline vector vector_load(const void *from)
{
    return *(const unaligned_vector *)from;
}

static inline void vector_store(void *to, vector value)
{
    *(unaligned_vector *)to = value;
}

/* `lane` in every lane. */
static inline vector vector_splat(uint32_t lane)
{
    return (vector){0} + lane;
}

static inline vector vector_of_bytes(uint8_t byte)
{
    return vector_splat(QUAD(byte));
}

/* All ones in each byte that is 0 in `value`, and 0 in the others. */
static inline vector vector_zero_bytes(vector value)
{
#if VECTOR_BYTES > 4
    return (vector)((byte_vector)value == 0);
#else
    return quad_zero_bytes(value);
#endif
}

/* Bit i is set where byte i of `a` and `b` differ. On plain words it is all four bits or none. */
static inline uint32_t vector_differences(vector a, vector b)
{
#if VECTOR_BYTES > 4
    uint32_t equal = (uint32_t)vector_top_bits((byte_vector)((byte_vector)a == (byte_vector)b));

    return equal ^ (UINT32_MAX >> (32 - VECTOR_BYTES));
#else
    return a != b ? BIT(VECTOR_BYTES) - 1 : 0;
#endif
}

/* A store that goes past the cache, to a multiple of VECTOR_BYTES. */
static inline void vector_stream(void *to, vector value)
{
#if VECTOR_BYTES > 4
    __asm__(VECTOR_MOVE_STREAMED " %1, %0" : "=m"(*(unaligned_vector *)to) : "x"(value));
#else
    vector_store(to, value);
#endif
}

/* Follows the last vector_stream(), so that others see what it wrote. */
static inline void vector_stream_end(void)
{
#if VECTOR_BYTES > 4
    __builtin_ia32_sfence();
#endif
}
