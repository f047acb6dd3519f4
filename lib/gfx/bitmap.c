#include "lib/gfx/bitmap.h"

#include "lib/gfx/raster/clipping.h"

struct bitmap bitmap_sub(const struct bitmap *parent, int x, int y, int width, int height)
{
    const struct clip whole = {0, 0, parent->width, parent->height};
    struct bitmap view = bitmap_over(parent->pixels, 0, 0);
    struct window window;

    if (window_clip(&window, &whole, x, y, width, height))
        view = bitmap_over(window_corner(&window, parent), window.x.count, window.y.count);
    view.stride = parent->stride;
    return view;
}

void bitmap_set_clip(struct bitmap *bitmap, int x1, int y1, int x2, int y2)
{
    struct clip *clip = &bitmap->clip;

    clip->left = int_clamp(x1, 0, bitmap->width);
    clip->top = int_clamp(y1, 0, bitmap->height);
    clip->right = int_clamp(x2, clip->left - 1, bitmap->width - 1) + 1;
    clip->bottom = int_clamp(y2, clip->top - 1, bitmap->height - 1) + 1;
}
