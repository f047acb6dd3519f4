/* The small helpers that every file wants, since there is no libc. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define BIT(n) (1U << (n))

/* The kernel is built for size. This marks a function in which the time goes, such as a loop over
 * pixels, to be built for speed. Unswitching takes a test such as GFX_XOR's out of its loop. */
#ifdef __OPTIMIZE_SIZE__
#define HOT __attribute__((optimize("O2", "unswitch-loops")))
#else
#define HOT
#endif

/* Has the compiler check a printf-like function's arguments, counted from 1. */
#define PRINTF_LIKE(pattern, first) __attribute__((format(printf, pattern, first)))

static inline int int_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int int_max(int a, int b)
{
    return a > b ? a : b;
}

/* `value`, held within low..high inclusive. */
static inline int int_clamp(int value, int low, int high)
{
    return int_min(int_max(value, low), high);
}

/* The same for a value that may not fit an int. */
static inline int int_clamp_wide(int64_t value, int low, int high)
{
    return value < low ? low : value > high ? high : (int)value;
}

/* Not for INT32_MIN, whose magnitude is no int. */
static inline int int_abs(int value)
{
    return value < 0 ? -value : value;
}

/* Whether low <= value < high, in one comparison. */
static inline bool int_within(int value, int low, int high)
{
    return (unsigned)value - (unsigned)low < (unsigned)high - (unsigned)low;
}

/* |a - b|, which may be too large for an int. */
static inline uint32_t int_distance(int a, int b)
{
    return (uint32_t)int_max(a, b) - (uint32_t)int_min(a, b);
}

/* The libc functions of these names. The compiler inlines small sizes and calls out for the rest,
 * to libc on the host and to kernel/runtime.c in the kernel. */
#define mem_copy __builtin_memcpy
#define mem_move __builtin_memmove
#define mem_set __builtin_memset
#define mem_compare __builtin_memcmp
