/* The string art's board: a band for each style of line, and the pins that the lines join. */
#pragma once

#include "lib/gfx/gfx.h"

enum style { BRESENHAM, FIXED_POINT, ANTI_ALIASED, STYLES };
enum { BAND_WIDTH = (SCREEN_WIDTH + 1) / STYLES, PINS = 3 };
enum { BOARD_PERIOD = 36 * 13 * 11 * 100 }; /* a multiple of each pin's period */

/* Each style has a ramp of RAMP entries, from its background through its colour to white. */
enum { RAMP = 32, TRAIL_SHADES = 17, LIVE_SHADES = 24 };

/* Paints the empty bands and their labels, and sets the palette. */
void lines_board_paint(struct bitmap *board, struct palette *palette);

/* Dims two rows by one shade. As `time` goes on, each row has its turn. */
void lines_board_dim(struct bitmap *board, int time);

/* Where a pin is, in 16.16, with x from the middle of a band. */
struct point lines_board_pin(int number, int time);
