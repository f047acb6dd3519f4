/* The starfield's colours, and the nebula behind it. */
#pragma once

#include "demos/demo.h"

/* After the classic, the palette is four ramps: three tints of star, near to far, and the sky. */
enum { SHADES = 64, TINTS = 3, TAIL_DIMMING = 7, TIP_SHADES = SHADES - 1 - TAIL_DIMMING };

/* Sets the classic palette, in which a higher index is a darker grey, and paints the nebula. */
void starfield_sky_start(const struct stage *stage);

/* Brings in the colours, `ticks` after the classic has ended. */
void starfield_sky_fade_in(struct palette *palette, int ticks);

void starfield_sky_draw(struct bitmap *screen);
