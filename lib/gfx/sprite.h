/* Sprites: whole bitmaps drawn with their top left corner at (x, y), leaving out the pixels of
 * index 0. bitmap_sub() cuts one from a sheet. A sprite must not overlap its target in memory. */
#pragma once

#include "lib/gfx/pixel.h"
#include "lib/math/fixed.h"

struct color_table;

void gfx_sprite(struct bitmap *bitmap, const struct bitmap *sprite, int x, int y);

/* `flags` is any of GFX_FLIP_H, GFX_FLIP_V and GFX_XOR, or 0. */
void gfx_sprite_ex(struct bitmap *bitmap, const struct bitmap *sprite, int x, int y, int flags);

/* Translucent: each pixel becomes table->mix[the sprite's][the bitmap's]. */
void gfx_trans_sprite(struct bitmap *bitmap, const struct bitmap *sprite, int x, int y,
                      const struct color_table *table);

/* Shaded: each pixel becomes table->mix[level][the sprite's], for a level of 0 to 255. */
void gfx_lit_sprite(struct bitmap *bitmap, const struct bitmap *sprite, int x, int y, int level,
                    const struct color_table *table);

/* Scaled to width x height. Each pixel takes the sprite's that lies under its centre. */
void gfx_stretch_sprite(struct bitmap *bitmap, const struct bitmap *sprite, int x, int y, int width,
                        int height);

/* The next two do not draw a sprite of more pixels a side than this. */
enum { ROTATE_SIZE_MAX = 32767 };

/* Places the sprite as gfx_sprite would, turned clockwise about its centre, 256.0 to a turn. */
void gfx_rotate_sprite(struct bitmap *bitmap, const struct bitmap *sprite, int x, int y,
                       fixed angle);

/* Puts the sprite's point (pivot_x, pivot_y) at (x, y), then turns and scales it about that point.
 * A scale below 1/256 draws nothing. */
void gfx_pivot_scaled_sprite(struct bitmap *bitmap, const struct bitmap *sprite, int x, int y,
                             int pivot_x, int pivot_y, fixed angle, fixed scale);
