/* A tile of enamel flowers, edged with gold wire. */
#pragma once

#include "lib/gfx/gfx.h"

enum { TILE_SIDE = 256 };

/* Five materials, each a ramp from shadow through its own colour to a highlight. */
enum { BODY = 30, SHINE = 47 };
enum { GOLD = 0, GROUND = 48, LEAF = 96, PETAL = 144, IVORY = 192 };

/* Paints the top left corner of `bitmap`, unclipped. Takes 48 KB from `arena`. */
void tile_paint(struct bitmap *bitmap, struct arena *arena);
