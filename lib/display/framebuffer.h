/* A true-colour screen in memory, as a boot loader describes it. */
#pragma once

#include "lib/util.h"

/* Where a colour's bits are in a pixel. */
struct channel {
    uint8_t shift, bits;
};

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
