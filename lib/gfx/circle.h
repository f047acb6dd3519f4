/* Circles and upright ellipses around the pixel (x, y), 2 * radius + 1 pixels across. A radius of
 * 0 gives a dot or a line, and a negative one nothing. A filled shape covers its outline. */
#pragma once

#include "lib/gfx/pixel.h"
#include "lib/math/fixed.h"

void gfx_circle(struct bitmap *bitmap, int x, int y, int radius, int color);
void gfx_circlefill(struct bitmap *bitmap, int x, int y, int radius, int color);

void gfx_ellipse(struct bitmap *bitmap, int x, int y, int radius_x, int radius_y, int color);
void gfx_ellipsefill(struct bitmap *bitmap, int x, int y, int radius_x, int radius_y, int color);

/* A point on a circle, for wheels, dials and stars: the pixel nearest to `length` away from `from`.
 * The angle runs clockwise on the screen from the x axis, 256.0 to a turn. It must fit an int. */
struct point polar_point(struct point from, int length, fixed angle);
