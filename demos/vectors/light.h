/* The scene has two lights, a warm one and a cool one, and a colour is so much of each. Any mixture
 * of two such colours is another, so 16 x 16 entries are enough for glass as well as for shading.
 */
#pragma once

#include "lib/color/palette.h"

enum { LIGHT_LEVELS = 16, BRIGHTEST = LIGHT_LEVELS - 1 };

static inline int light_color(int warm, int cool)
{
    return int_clamp(warm, 0, BRIGHTEST) * LIGHT_LEVELS + int_clamp(cool, 0, BRIGHTEST);
}
