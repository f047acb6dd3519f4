/* From packed pictures to bitmaps and palettes. `#include "assets/ship.h"` declares `art_ship`,
 * the picture of assets/ship.png. All of these panic if a picture is damaged or finds no room. */
#pragma once

#include "lib/color/palette.h"
#include "lib/gfx/bitmap.h"
#include "lib/image/packed.h"

/* The picture with its own indices. Its colours replace the first entries of `palette`. */
struct bitmap picture_load(const struct picture *picture, struct arena *memory,
                           struct palette *palette);

/* The picture as a sprite that shares `palette` with other things. Transparent pixels become index
 * 0. The colours that it uses, commonest first, go to the `count` entries from `first`; any beyond
 * those are drawn in the palette's nearest. So with a `count` of 0 the palette stays as it is. */
struct bitmap picture_sprite(const struct picture *picture, struct arena *memory,
                             struct palette *palette, int first, int count);

/* Its size and colours, without decoding it. */
struct packed_header picture_header(const struct picture *picture);
