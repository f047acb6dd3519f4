#include "demos/xor/frost.h"

static const struct gradient_stop frost[] = {
    {0, {0, 0, 3}},    {4, {2, 1, 10}},   {8, {9, 3, 20}},   {13, {3, 5, 19}},
    {20, {2, 15, 31}}, {30, {2, 25, 37}}, {44, {8, 35, 44}}, {63, {20, 42, 50}},
};

static const struct rgb inks[] = {{63, 63, 63}, {63, 52, 14}, {63, 20, 36}};

/* A Julia set: how many steps of z = z * z + c it takes for z to escape past 2. The numbers
 * have 12 bits of fraction, so that their products fit an int. */
static HOT int julia_shade(int x, int y)
{
    enum { BITS = 12, C_X = -3400, C_Y = -900, ESCAPE = 4 << BITS };
    int steps = 0;

    for (; steps < SHADES - 1; steps++) {
        int xx = x * x >> BITS, yy = y * y >> BITS;

        if (xx + yy > ESCAPE)
            break;
        y = (x * y >> (BITS - 1)) + C_Y;
        x = xx - yy + C_X;
    }
    return steps;
}

void xor_frost_paint(const struct stage *stage)
{
    enum { ZOOM_X = 12, ZOOM_Y = 14 }; /* a pixel is taller than it is wide */
    enum { INK_STRENGTH = 52 };
    uint8_t *first = stage->screen->pixels, *last = first + SCREEN_WIDTH * SCREEN_HEIGHT - 1;
    struct rgb *colors = stage->palette->colors;

    /* The set looks the same upside down, which halves the work. */
    for (int y = 1 - SCREEN_HEIGHT; y < 0; y += 2)
        for (int x = 1 - SCREEN_WIDTH; x < SCREEN_WIDTH; x += 2)
            *first++ = *last-- = julia_shade(x * ZOOM_X, y * ZOOM_Y);

    palette_gradient(stage->palette, frost, COUNT_OF(frost));
    for (int i = SHADES; i < PALETTE_SIZE; i++)
        colors[i] = rgb_fade(colors[i % SHADES], inks[i / SHADES - 1], INK_STRENGTH);
}
