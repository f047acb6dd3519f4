/* Mixing colours when pixels are only indices: work out every pair once, then look it up.
 *
 * A table belongs to the palette that it was made from, and stays right while that palette fades.
 * Mixtures are matched to five bits a channel. Each builder takes 96 KB from `arena`, and about
 * seven million instructions. */
#pragma once

#include "lib/arena.h"
#include "lib/color/palette.h"

struct color_table {
    uint8_t mix[PALETTE_SIZE][PALETTE_SIZE]; /* [source or light level][destination] */
};

enum { OPACITY_FULL = 255, LIGHT_FULL = 255 };

/* The source seen over the destination, at an opacity from 0 (unseen) to OPACITY_FULL. */
struct color_table *color_table_translucent(struct arena *arena, const struct palette *palette,
                                            int opacity);

/* The source's light added to the destination's, as with glows and sparks. */
struct color_table *color_table_additive(struct arena *arena, const struct palette *palette);

/* The destination at each light level: `dark` at 0, and itself at LIGHT_FULL. Black
 * gives shadows, and another colour fog. */
struct color_table *color_table_shading(struct arena *arena, const struct palette *palette,
                                        struct rgb dark);
