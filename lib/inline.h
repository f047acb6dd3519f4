/* Telling the compiler what to inline, where its own choice costs a 486 time. */
#pragma once

/* Compiled afresh into each caller, so that tests of a constant argument drop out of its loops. */
#define ALWAYS_INLINE static inline __attribute__((always_inline))

/* Kept out of its caller, so that its loop has the 486's few registers to itself. */
#define NEVER_INLINE static __attribute__((noinline))
