/* A true-colour screen in memory, as a boot loader describes it. */
#pragma once

#include "lib/color/palette.h"

/* Where a colour's bits are in a pixel. */
struct channel {
    uint8_t shift, bits;
};

/* A palette's six-bit level in up to 18 bits. Its bits are repeated, so that 63 is full scale. */
static inline uint32_t channel_widen(uint8_t level, int bits)
{
    const uint32_t six = level & CHANNEL_MAX;

    return (six << 12 | six << 6 | six) >> (18 - bits);
}

struct framebuffer {
    uint8_t *pixels;
    int width, height;
    int pitch; /* bytes from one row to the next */
    int bits;  /* a pixel's: 15, 16, 24 or 32 */
    struct channel red, green, blue;
};

/* Is each channel 1 to 16 bits wide, inside a pixel's bytes, and clear of the other two? */
bool framebuffer_channels_fit(const struct framebuffer *framebuffer);

static inline int framebuffer_pixel_bytes(const struct framebuffer *framebuffer)
{
    return (framebuffer->bits + 7) / 8;
}
