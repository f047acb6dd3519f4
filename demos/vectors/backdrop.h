/* Dusk over a chequered plain, and the palette that it shares with the solids. */
#pragma once

#include "lib/gfx/gfx.h"

/* The eye looks at the middle of the horizon from FLOOR above the ground, and the screen is LENS
 * in front of it. */
enum { HORIZON = 120, FLOOR = 66, LENS = 256 };

/* The scene has two lights, a warm one and a cool one, and a colour is so much of each. Any mixture
 * of two such colours is another, so 16 x 16 entries serve for glass as well as for shading. */
enum { LIGHT_LEVELS = 16, BRIGHTEST = LIGHT_LEVELS - 1 };

static inline int light_color(int warm, int cool)
{
    return int_clamp(warm, 0, BRIGHTEST) * LIGHT_LEVELS + int_clamp(cool, 0, BRIGHTEST);
}

struct backdrop;

/* Also sets the palette. */
struct backdrop *backdrop_create(struct arena *arena, struct palette *palette, uint32_t seed);

void backdrop_draw(const struct backdrop *backdrop, struct bitmap *screen, int tick);
