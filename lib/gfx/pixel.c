#include "lib/gfx/pixel.h"

#include "lib/gfx/raster/clipping.h"

/* No CPU can predict which of some scattered points are clipped, so there is no branch: those
 * points are drawn too, on a spare byte, by masking their distance from it to 0. */
SPECIALISED void scatter(const struct bitmap *bitmap, int count, const struct point *points,
                         int color)
{
    const struct clip clip = bitmap->clip;
    const uintptr_t stride = (uintptr_t)bitmap->stride;
    const unsigned width = clip.right - clip.left, height = clip.bottom - clip.top;
    uint8_t spare = 0;
    const uintptr_t corner =
        (uintptr_t)bitmap->pixels + clip.top * stride + clip.left - (uintptr_t)&spare;

#pragma GCC unroll 4
    for (const struct point *end = points + count; points < end; points++) {
        const unsigned x = (unsigned)points->x - clip.left, y = (unsigned)points->y - clip.top;
        const uintptr_t visible = -(uintptr_t)(x < width) & -(uintptr_t)(y < height);

        pixel_paint((uint8_t *)((uintptr_t)&spare + ((corner + y * stride + x) & visible)), color);
    }
}

HOT void gfx_points(struct bitmap *bitmap, int count, const struct point *points, int color)
{
    if (count <= 0)
        return;
    if (color & GFX_XOR)
        scatter(bitmap, count, points, color | GFX_XOR);
    else
        scatter(bitmap, count, points, (uint8_t)color);
}
