/* The snowflakes' shapes, and how they drift. Nothing here draws. */
#pragma once

#include "demos/demo.h"
#include "lib/gfx/gfx.h"

enum { FLAKES = 14 };

struct flake {
    struct point at, heading;
    struct point pace; /* ticks from one step to the next, on each axis */
    int size, color;
    const struct figure *figure; /* NULL until it enters */
};

void xor_snow_start(struct arena *memory, struct flake flakes[FLAKES]);

/* One tick, the `life`th since the flake entered. It stays within the screen. */
void xor_snow_move(const struct bitmap *screen, struct flake *flake, int life);
