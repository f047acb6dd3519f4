#include "lib/gfx/figure.h"

#include "lib/gfx/line.h"

static void include_point(struct clip *box, struct point point)
{
    box->left = int_min(box->left, point.x);
    box->top = int_min(box->top, point.y);
    box->right = int_max(box->right, point.x + 1);
    box->bottom = int_max(box->bottom, point.y + 1);
}

struct figure figure_create(struct arena *arena, const struct segment *segments, int count)
{
    struct clip box = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    size_t most = 0;

    for (const struct segment *s = segments; s < segments + count; s++) {
        include_point(&box, s->from);
        include_point(&box, s->to);
        most += int_max(int_abs(s->to.x - s->from.x), int_abs(s->to.y - s->from.y)) + 1;
    }
    struct point *pixels = arena_take(arena, most * sizeof *pixels), *next = pixels;

    /* Taking from a copy of the arena only borrows. */
    struct arena scratch = *arena;
    struct bitmap mask = bitmap_create(&scratch, box.right - box.left, box.bottom - box.top);

    for (const struct segment *s = segments; s < segments + count; s++)
        gfx_line(&mask, s->from.x - box.left, s->from.y - box.top, s->to.x - box.left,
                 s->to.y - box.top, 1);

    const uint8_t *drawn = mask.pixels;
    for (int y = box.top; y < box.bottom; y++)
        for (int x = box.left; x < box.right; x++)
            if (*drawn++)
                *next++ = (struct point){x, y};
    return (struct figure){pixels, next - pixels, box};
}

struct figure figure_cross(struct arena *arena)
{
    static const struct segment cross[] = {{{3, 0}, {3, 5}}, {{0, 3}, {5, 3}}};

    return figure_create(arena, cross, COUNT_OF(cross));
}

bool figure_fits(const struct bitmap *bitmap, const struct figure *figure, struct point at)
{
    const struct clip *clip = &bitmap->clip, *box = &figure->box;

    return at.x >= clip->left - box->left && at.x <= clip->right - box->right &&
           at.y >= clip->top - box->top && at.y <= clip->bottom - box->bottom;
}

HOT void figure_xor(struct bitmap *bitmap, const struct figure *figure, struct point at, int color)
{
    if (!figure_fits(bitmap, figure, at))
        return;

    const struct point *pixel = figure->pixels, *end = pixel + figure->count;
    uint8_t *target = bitmap->pixels;
    int stride = bitmap->stride, origin = at.y * stride + at.x;

    for (; pixel < end; pixel++)
        target[origin + pixel->y * stride + pixel->x] ^= color;
}

bool figure_move(struct bitmap *bitmap, const struct figure *figure, struct point *at, int dx,
                 int dy, int color)
{
    /* Unsigned, so that a huge step wraps to somewhere far off instead of overflowing. */
    struct point next = {(int)((unsigned)at->x + dx), (int)((unsigned)at->y + dy)};

    if (!figure_fits(bitmap, figure, next))
        return false;
    figure_xor(bitmap, figure, *at, color);
    *at = next;
    figure_xor(bitmap, figure, *at, color);
    return true;
}
