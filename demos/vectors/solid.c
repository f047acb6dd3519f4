#include "demos/vectors/solid.h"

void solid_revolve(struct solid *solid, const struct outline *outline)
{
    int steps = outline->steps;
    struct vec3 *corners = solid->corners;

    solid->corner_count = outline->count * steps;
    for (int i = 0; i < solid->corner_count; i++) {
        int radius = outline->points[i / steps].radius;
        fixed angle = i % steps * (FIX_TURN / steps);

        corners[i] = (struct vec3){radius * fix_cos(angle), outline->points[i / steps].y * FIX_ONE,
                                   radius * fix_sin(angle)};
    }

    solid->face_count = 0;
    for (int a = 0; a < solid->corner_count; a++) {
        int b = a - a % steps + (a + 1) % steps;
        int c = (b + steps) % solid->corner_count, d = (a + steps) % solid->corner_count;

        /* The diagonals give the normal even at the poles, where two corners are one. */
        struct vec3 normal =
            vec3_cross(vec3_sub(corners[d], corners[b]), vec3_sub(corners[c], corners[a]));
        if (vec3_length(normal) > 0)
            solid->faces[solid->face_count++] =
                (struct face){{a, b, c, d}, (a / steps + a % steps) % 2, vec3_normalize(normal)};
    }
}
