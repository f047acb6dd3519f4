#include "lib/display/framebuffer.h"

enum { MAX_CHANNEL_BITS = 16 };

bool framebuffer_channels_fit(const struct framebuffer *framebuffer)
{
    const struct channel channels[] = {framebuffer->red, framebuffer->green, framebuffer->blue};
    const int room = int_min(8 * framebuffer_pixel_bytes(framebuffer), 32);
    uint32_t taken = 0;

    for (int i = 0; i < COUNT_OF(channels); i++) {
        int bits = channels[i].bits, shift = channels[i].shift;

        if (bits < 1 || bits > MAX_CHANNEL_BITS || shift + bits > room)
            return false;
        uint32_t mask = (BIT(bits) - 1) << shift;
        if (taken & mask)
            return false;
        taken |= mask;
    }
    return true;
}
