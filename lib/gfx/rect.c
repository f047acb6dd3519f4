#include "lib/gfx/rect.h"

#include "lib/gfx/raster/clipping.h"

HOT void gfx_clear(struct bitmap *bitmap, int color)
{
    const struct clip *clip = &bitmap->clip;
    int width = clip->right - clip->left, height = clip->bottom - clip->top;

    if (width <= 0 || height <= 0)
        return;
    if (width == bitmap->stride && !(color & GFX_XOR))
        mem_set(bitmap_row(bitmap, clip->top), (uint8_t)color, (size_t)width * (size_t)height);
    else
        gfx_rectfill(bitmap, clip->left, clip->top, clip->right - 1, clip->bottom - 1, color);
}

HOT void gfx_hline(struct bitmap *bitmap, int x1, int y, int x2, int color)
{
    const struct clip *clip = &bitmap->clip;
    struct range x = range_between(x1, x2, clip->left, clip->right);

    if (x.count > 0 && int_within(y, clip->top, clip->bottom))
        loops_for(x.count)->fill(bitmap_row(bitmap, y) + x.first, 0, x.count, 1, color);
}

HOT void gfx_vline(struct bitmap *bitmap, int x, int y1, int y2, int color)
{
    const struct clip *clip = &bitmap->clip;
    struct range y = range_between(y1, y2, clip->top, clip->bottom);

    if (y.count <= 0 || !int_within(x, clip->left, clip->right))
        return;

    const ptrdiff_t stride = bitmap->stride;
    uint8_t *pixel = bitmap_row(bitmap, y.first) + x;

    for (; y.count > 0; y.count--, pixel += stride)
        pixel_paint(pixel, color);
}

void gfx_rect(struct bitmap *bitmap, int x1, int y1, int x2, int y2, int color)
{
    int top = int_min(y1, y2), bottom = int_max(y1, y2);

    if (x1 == x2 || int_distance(y1, y2) < 2) { /* there is no hole */
        gfx_rectfill(bitmap, x1, y1, x2, y2, color);
        return;
    }
    gfx_hline(bitmap, x1, top, x2, color);
    gfx_hline(bitmap, x1, bottom, x2, color);
    gfx_vline(bitmap, x1, top + 1, bottom - 1, color);
    gfx_vline(bitmap, x2, top + 1, bottom - 1, color);
}

HOT void gfx_rectfill(struct bitmap *bitmap, int x1, int y1, int x2, int y2, int color)
{
    const struct clip *clip = &bitmap->clip;
    struct region region = {range_between(x1, x2, clip->left, clip->right),
                            range_between(y1, y2, clip->top, clip->bottom)};

    if (region.x.count > 0 && region.y.count > 0)
        loops_for(region.x.count)
            ->fill(region_corner(&region, bitmap), bitmap->stride, region.x.count, region.y.count,
                   color);
}
