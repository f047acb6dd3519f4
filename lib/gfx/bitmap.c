#include "lib/gfx/bitmap.h"

struct bitmap bitmap_sub(const struct bitmap *parent, int x, int y, int width, int height)
{
    const int left = int_max(x, 0), right = int_clamp_wide((int64_t)x + width, 0, parent->width);
    const int top = int_max(y, 0), bottom = int_clamp_wide((int64_t)y + height, 0, parent->height);
    struct bitmap view = bitmap_over(parent->pixels, 0, 0);

    if (left < right && top < bottom)
        view = bitmap_over(bitmap_row(parent, top) + left, right - left, bottom - top);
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
