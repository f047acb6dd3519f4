/* Lines on a 320 x 200 screen in RAM. Both ends are drawn. What is off the screen is left out. */
#pragma once

#include "lib/util.h"

/* 16.16 fixed point: an integer that counts 65,536ths. It needs no floating-point unit. */
typedef int32_t fixed;
enum { ONE = 1 << 16 };

static inline int fixed_round(fixed a)
{
    return (a + ONE / 2) >> 16;
}

static inline fixed fixed_multiply(fixed a, fixed b)
{
    return (int64_t)a * b >> 16;
}

void draw_line(uint8_t *screen, int x, int y, int x2, int y2, int color);
void draw_fixed_line(uint8_t *screen, fixed x1, fixed y1, fixed x2, fixed y2, int color);
