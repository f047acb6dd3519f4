/* The course through the stars, and the keys that change their speed and number. */
#pragma once

#include "demos/demo.h"
#include "lib/gfx/gfx.h"

enum { CLASSIC_TICKS = 3 * TICKS_PER_SECOND, CLASSIC_STARS = 500, MOST_STARS = 20000 };
enum { NORMAL_THROTTLE = 100 }; /* per cent */

/* How far the stars move in a tick, and for how many ticks their streaks glow. */
struct motion {
    fixed x, y, z, glow;
};

struct flight {
    struct motion motion;
    int stars, throttle;
    int readout_until; /* the tick until which those two are shown */
};

void starfield_flight_update(struct flight *flight, const struct stage *stage);
void starfield_flight_draw_readout(const struct flight *flight, const struct stage *stage);
