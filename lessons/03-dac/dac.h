/* The DAC holds the palette: the colour that each of a pixel's 256 values stands for. */
#pragma once

#include "lib/util.h"

struct color {
    uint8_t red, green, blue; /* 0 to 63 */
};

/* Every pixel of that value changes at once. */
void set_color(int index, struct color color);
struct color get_color(int index);
void set_palette(const struct color palette[256]);

/* The colour that lies `step` of `steps` along the way: `from` at 0, and `to` at `steps`. */
struct color mix(struct color from, struct color to, int step, int steps);

/* Fills the entries between `first` and `last` with an even blend of those two. */
void gradient(struct color palette[256], int first, int last);
