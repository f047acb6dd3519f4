/* Copying rectangles between bitmaps. As in Allegro, the source comes first. Only what is inside
 * the source is copied; its clip does not matter. */
#pragma once

#include "lib/gfx/pixel.h"

/* The two rectangles may overlap. */
void gfx_blit(const struct bitmap *source, struct bitmap *target, int source_x, int source_y, int x,
              int y, int width, int height);

/* Leaves out the pixels of index 0. The rectangles must not overlap. */
void gfx_masked_blit(const struct bitmap *source, struct bitmap *target, int source_x, int source_y,
                     int x, int y, int width, int height);

/* A scaled copy, in which each pixel takes the source's that lies under its centre. The source
 * rectangle is first cut to fit the source. The rectangles must not overlap. */
void gfx_stretch_blit(const struct bitmap *source, struct bitmap *target, int source_x,
                      int source_y, int source_width, int source_height, int x, int y, int width,
                      int height);
