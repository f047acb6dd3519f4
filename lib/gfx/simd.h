/* Which instruction set the drawing routines use. All of them give the same pixels.
 * lib/gfx/vector.h shows how a routine is written once and built for each. */
#pragma once

enum simd_level { SIMD_OFF, SIMD_SSE2, SIMD_AVX2, SIMD_LEVELS };

enum { WORD_BYTES = 4, SSE2_BYTES = 16, AVX2_BYTES = 32 };

/* Until this is called, plain 32-bit words are used. The CPU must offer `level`. It is defined in
 * lib/simd/, which a kernel may leave out. */
void simd_select(enum simd_level level);

/* The level in use. Only simd_select() changes it. */
extern enum simd_level simd_selected;

/* Initialises an array, to be indexed by simd_selected, with the three builds of `name`. */
#define SIMD_BUILDS(name)                      \
    {                                          \
        name##_words, name##_sse2, name##_avx2 \
    }
