/* Ways to lay one screen over another, a part at a time. */
#pragma once

#include "lib/gfx/gfx.h"

/* Draws none of `next` at a `progress` of 0, and all of it at FIX_ONE. */
typedef void wipe_function(struct bitmap *screen, const struct bitmap *next, fixed progress);

wipe_function wipe_iris, wipe_blinds, wipe_tiles, wipe_comb;
