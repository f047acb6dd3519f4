/* Palettes as the VGA's DAC holds them: 256 colours of six-bit red, green and blue. */
#pragma once

#include "lib/util.h"

enum { PALETTE_SIZE = 256, CHANNEL_MAX = 63 };

struct rgb {
    uint8_t r, g, b;
};

/* Get and set colours, or a whole palette, by assignment. */
struct palette {
    struct rgb colors[PALETTE_SIZE];
};

extern const struct palette palette_black;

/* The BIOS's for mode 13h: 16 EGA colours, 16 greys, nine rings of 24 hues, and 8 blacks. */
void palette_default(struct palette *palette);

/* A fade's position runs from 0, exactly the source, to FADE_END, exactly the target. */
enum { FADE_END = 64, FADE_SLOWEST = 1, FADE_FASTEST = 64 };

/* Sets `out`, which may be one of the other two, to the colours at `position`, held within
 * 0..FADE_END. To fade in or out, give &palette_black for one end. */
void palette_fade(struct palette *out, const struct palette *from, const struct palette *to,
                  int position);

/* The colour `step` of `steps` along the way, rounded to the nearest; step <= steps. */
static inline struct rgb rgb_between(struct rgb from, struct rgb to, unsigned step, unsigned steps)
{
    unsigned rest = steps - step;

    return (struct rgb){(from.r * rest + to.r * step + steps / 2) / steps,
                        (from.g * rest + to.g * step + steps / 2) / steps,
                        (from.b * rest + to.b * step + steps / 2) / steps};
}

/* palette_fade for one colour. */
static inline struct rgb rgb_fade(struct rgb from, struct rgb to, int position)
{
    return rgb_between(from, to, int_clamp(position, 0, FADE_END), FADE_END);
}

/* Where a fade stands after `ticks`. At FADE_SLOWEST it takes 128, at FADE_FASTEST none. */
int palette_fade_position(int ticks, int speed);

struct gradient_stop {
    uint8_t index;
    struct rgb color;
};

/* Sets the entries from the first stop's to the last's, in straight lines from stop to stop.
 * The stops' indices must rise. */
void palette_gradient(struct palette *palette, const struct gradient_stop *stops, int count);

/* Moves entries first..last inclusive up by `steps`, or down if that is negative. Those that fall
 * off one end come back at the other. */
void palette_cycle(struct palette *palette, int first, int last, int steps);

/* How much each channel counts when colours are compared: the eye is keenest on green. */
enum { RED_WEIGHT = 3, GREEN_WEIGHT = 4, BLUE_WEIGHT = 2 };

/* How different two colours look: a weighted sum of squares. */
static inline int rgb_distance(struct rgb a, struct rgb b)
{
    int red = a.r - b.r, green = a.g - b.g, blue = a.b - b.b;

    return RED_WEIGHT * red * red + GREEN_WEIGHT * green * green + BLUE_WEIGHT * blue * blue;
}

/* The entry at the least distance from `color`; of equals, the first. It tries all 256: for more
 * than a few hundred colours, see color_map.h. */
uint8_t palette_nearest(const struct palette *palette, struct rgb color);
