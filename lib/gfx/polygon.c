/* Each row of a convex polygon is crossed by one edge that runs down and one that runs up. So there
 * is nothing to sort: every edge writes its own end of the spans, and then they are filled. */
#include "lib/gfx/polygon.h"

#include "lib/color/color_table.h"
#include "lib/gfx/raster/ratio.h"
#include "lib/gfx/raster/span.h"

enum { SPAN_INTS = sizeof(struct span) / sizeof(int) };

/* Writes, for each row of the band that the edge crosses, the first x at or right of it. */
static inline void trace_edge(struct span *band, struct range rows, const struct point *from,
                              const struct point *to)
{
    const int top = int_max(int_min(from->y, to->y), rows.first);
    const int end = int_min(int_max(from->y, to->y), rows.first + rows.count);

    if (top >= end)
        return;

    /* From its left end, so that the polygons on either side of it round alike. */
    const struct point *left = from->x < to->x ? from : to;
    const bool rising = left->y >= end;
    const int first = rising ? end - 1 : top;
    const uint32_t width = int_distance(from->x, to->x), height = int_distance(from->y, to->y);
    const struct ratio x = {left->x, (uint64_t)int_distance(first, left->y) * width + (height - 1),
                            width, height};

    ratio_steps(&band[first - rows.first].ends[to->y < from->y], rising ? -SPAN_INTS : SPAN_INTS,
                end - top, &x);
}

INNER_LOOP void mix_span(uint8_t *pixel, const uint8_t *end, const uint8_t *mix)
{
    enum { AT_ONCE = 8 };

    for (; end - pixel >= AT_ONCE; pixel += AT_ONCE)
#pragma GCC unroll 8
        for (int x = 0; x < AT_ONCE; x++)
            pixel[x] = mix[pixel[x]];
    for (; pixel < end; pixel++)
        *pixel = mix[*pixel];
}

static void mix_band(struct bitmap *bitmap, struct range rows, const struct span *band,
                     const uint8_t *mix)
{
    for (int i = 0; i < rows.count; i++) {
        const struct range span = span_range(band[i]);
        uint8_t *first = bitmap_row(bitmap, rows.first + i) + span.first;

        mix_span(first, first + span.count, mix);
    }
}

/* Fills with `color`, or through `mix` if there is one. */
static void fill_polygon(struct bitmap *bitmap, int count, const struct point *corners, int color,
                         const uint8_t *mix)
{
    const struct clip *clip = &bitmap->clip;
    int top = INT32_MAX, bottom = INT32_MIN;
    struct span band[SPAN_BAND], extent = {{INT32_MAX, INT32_MIN}};

    for (int i = 0; i < count; i++) {
        extent.ends[0] = int_min(extent.ends[0], corners[i].x);
        extent.ends[1] = int_max(extent.ends[1], corners[i].x);
        top = int_min(top, corners[i].y);
        bottom = int_max(bottom, corners[i].y);
    }
    top = int_max(top, clip->top);
    bottom = int_min(bottom, clip->bottom);

    while (top < bottom) {
        struct range rows = {.first = top, .count = int_min(bottom - top, SPAN_BAND)};

        for (int i = 0, previous = count - 1; i < count; previous = i++)
            trace_edge(band, rows, &corners[previous], &corners[i]);
        if (mix) {
            spans_clip(band, rows.count, extent, clip);
            mix_band(bitmap, rows, band, mix);
        } else {
            spans_draw(bitmap, top, band, rows.count, extent, color);
        }
        top += rows.count;
    }
}

void gfx_triangle(struct bitmap *bitmap, int x1, int y1, int x2, int y2, int x3, int y3, int color)
{
    const struct point corners[] = {{x1, y1}, {x2, y2}, {x3, y3}};

    fill_polygon(bitmap, COUNT_OF(corners), corners, color, NULL);
}

void gfx_polygon(struct bitmap *bitmap, int count, const struct point *corners, int color)
{
    fill_polygon(bitmap, count, corners, color, NULL);
}

void gfx_trans_polygon(struct bitmap *bitmap, int count, const struct point *corners, int color,
                       const struct color_table *table)
{
    fill_polygon(bitmap, count, corners, color, table->mix[(uint8_t)color]);
}
