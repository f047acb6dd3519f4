/* Solids of revolution: an outline, turned about the y axis in a few steps. */
#pragma once

#include "lib/gfx/gfx.h"

enum { OUTLINE_POINTS = 6, SOLID_CORNERS = 72, FACE_CORNERS = 4 };

/* A closed outline, which runs down the outside. Edges that lie on the axis make no faces. */
struct outline {
    int steps, count; /* steps * count is at most SOLID_CORNERS */
    struct {
        int16_t radius, y;
    } points[OUTLINE_POINTS];
};

struct face {
    uint8_t corners[FACE_CORNERS]; /* clockwise on the screen, when it faces the eye */
    bool odd;                      /* as on a chessboard */
    struct vec3 normal;            /* outwards, of length 1.0 */
};

struct solid {
    int corner_count, face_count;
    struct vec3 corners[SOLID_CORNERS];
    struct face faces[SOLID_CORNERS];
};

void solid_revolve(struct solid *solid, const struct outline *outline);
