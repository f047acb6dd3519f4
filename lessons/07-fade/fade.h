#pragma once

#include "lessons/03-dac/dac.h"

extern const struct color all_black[256];

/* Shows a blend of two palettes: exactly `from` at position 0, and exactly `to` at 64. */
void fade(const struct color from[256], const struct color to[256], int position);
