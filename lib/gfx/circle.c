/* The midpoint circle: walk an eighth of it, from the top to the diagonal, and mirror that. It is
 * the quick way to ellipse.c's pixels, and leaves the large and the XOR outlines to that file. */
#include "lib/gfx/circle.h"

#include "lib/gfx/raster/span.h"

enum { QUICK_RADIUS = 200 };

struct arc {
    int x, y;
    int error; /* (x + 1)^2 + y (y - 1) - radius^2: is the next midpoint outside the circle? */
};

static inline struct arc arc_start(int radius)
{
    return (struct arc){0, radius, 1 - radius};
}

SPECIALISED void arc_step(struct arc *arc)
{
    const int stays = arc->error >> 31; /* all ones or 0: a branch here is hard to predict */

    arc->x++;
    arc->y += ~stays;
    arc->error += 2 * arc->x + 1 - (2 * arc->y & ~stays);
}

/* Whether the circle is small, and near enough to the clip that no sum can overflow. */
static bool is_quick(const struct clip *clip, int x, int y, int radius)
{
    return int_within(radius, 0, QUICK_RADIUS + 1) && clip->left < clip->right &&
           int_within(x, clip->left - radius, clip->right + radius) &&
           int_within(y, clip->top - radius, clip->bottom + radius);
}

static void outline_whole(uint8_t *center, ptrdiff_t stride, int radius, uint8_t color)
{
    for (struct arc arc = arc_start(radius); arc.x <= arc.y; arc_step(&arc)) {
        const ptrdiff_t x = arc.x, y = arc.y, far = y * stride, near = x * stride;

        center[far + x] = center[far - x] = center[-far + x] = center[-far - x] = color;
        center[near + y] = center[near - y] = center[-near + y] = center[-near - y] = color;
    }
}

/* The two pixels of row `y` that are `reach` either side of `x`. */
SPECIALISED void plot_pair(const struct bitmap *bitmap, int x, int y, int reach, uint8_t color)
{
    const struct clip *clip = &bitmap->clip;

    if (!int_within(y, clip->top, clip->bottom))
        return;
    if (int_within(x - reach, clip->left, clip->right))
        bitmap_row(bitmap, y)[x - reach] = color;
    if (int_within(x + reach, clip->left, clip->right))
        bitmap_row(bitmap, y)[x + reach] = color;
}

static void outline_clipped(struct bitmap bitmap, int x, int y, int radius, uint8_t color)
{
    for (struct arc arc = arc_start(radius); arc.x <= arc.y; arc_step(&arc)) {
        plot_pair(&bitmap, x, y - arc.y, arc.x, color);
        plot_pair(&bitmap, x, y - arc.x, arc.y, color);
        plot_pair(&bitmap, x, y + arc.x, arc.y, color);
        plot_pair(&bitmap, x, y + arc.y, arc.x, color);
    }
}

void gfx_circle(struct bitmap *bitmap, int x, int y, int radius, int color)
{
    const struct clip *clip = &bitmap->clip;

    if (color & GFX_XOR || !is_quick(clip, x, y, radius))
        gfx_ellipse(bitmap, x, y, radius, radius, color);
    else if (clip_contains(clip, x - radius, y - radius) &&
             clip_contains(clip, x + radius, y + radius))
        outline_whole(bitmap_row(bitmap, y) + x, bitmap->stride, radius, (uint8_t)color);
    else
        outline_clipped(*bitmap, x, y, radius, (uint8_t)color);
}

void gfx_circlefill(struct bitmap *bitmap, int x, int y, int radius, int color)
{
    const struct clip *clip = &bitmap->clip;
    struct span spans[2 * QUICK_RADIUS + 1], *middle = spans + QUICK_RADIUS;

    if (!is_quick(clip, x, y, radius)) {
        gfx_ellipsefill(bitmap, x, y, radius, radius, color);
        return;
    }
    for (struct arc arc = arc_start(radius); arc.x <= arc.y; arc_step(&arc)) {
        const struct span narrow = {{x - arc.x, x + arc.x + 1}};
        const struct span wide = {{x - arc.y, x + arc.y + 1}};

        middle[-arc.y] = narrow; /* a row's last span is its widest */
        middle[arc.y] = narrow;
        middle[-arc.x] = wide;
        middle[arc.x] = wide;
    }

    const struct range rows = range_between(y - radius, y + radius, clip->top, clip->bottom);

    spans_draw(bitmap, rows.first, middle + (rows.first - y), rows.count, *middle, color);
}
