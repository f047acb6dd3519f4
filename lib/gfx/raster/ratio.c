#include "lib/gfx/raster/ratio.h"

/* Bresenham's way: a whole step each time, and one more when the remainders use up the slack. */
HOT void ratio_steps(int *out, ptrdiff_t spacing, int count, const struct ratio *ratio)
{
    const uint64_t start = ratio->start;
    const uint32_t whole = ratio->denominator;
    const uint32_t step = ratio->numerator / whole, remainder = ratio->numerator % whole;
    const uint32_t skipped = start <= UINT32_MAX ? (uint32_t)start / whole : start / whole;
    uint32_t value = (uint32_t)ratio->base + skipped;
    uint32_t slack = whole - 1 - ((uint32_t)start - skipped * whole);

    for (ptrdiff_t i = 0, end = count * spacing; i != end; i += spacing) {
        out[i] = (int)value;
        value += step + (slack < remainder);
        slack = slack < remainder ? slack + (whole - remainder) : slack - remainder;
    }
}
