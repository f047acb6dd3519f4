/* Stepping through a ratio exactly, for the edges of polygons and the columns of scaled pictures.
 */
#pragma once

#include "lib/util.h"

/* The sequence base + floor((start + i * numerator) / denominator), in ints that may wrap. */
struct ratio {
    int base;
    uint64_t start;
    uint32_t numerator, denominator;
};

/* Writes its first `count` values, at least one, to out[0], out[spacing] and so on. */
void ratio_steps(int *out, ptrdiff_t spacing, int count, const struct ratio *ratio);
