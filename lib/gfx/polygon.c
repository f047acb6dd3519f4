/* Each row of a convex polygon is crossed by one edge that runs down and one that runs up. So there
 * is nothing to sort: every edge writes its own end of the spans, and then they are filled. */
#include "lib/gfx/polygon.h"

#include "lib/color/color_table.h"
#include "lib/gfx/raster/bresenham.h"

/* Writes, for each row of the band that the edge crosses, the first x at or right of it. */
ALWAYS_INLINE void trace_edge(struct span *band, struct range rows, const struct point *from,
                              const struct point *to)
{
    const int top = int_max(int_min(from->y, to->y), rows.first);
    const int end = int_min(int_max(from->y, to->y), rows.first + rows.count);
    const uint32_t width = int_distance(from->x, to->x), height = int_distance(from->y, to->y);

    if (height == 0 || top >= end)
        return;

    /* Go from its left end, so that the polygons on either side of it round alike. */
    const struct point *left = from->x < to->x ? from : to;
    const int step = left->y >= end ? -1 : 1, first = step < 0 ? end - 1 : top;
    const uint64_t start = (uint64_t)int_distance(first, left->y) * width;
    struct dda x = dda_start(left->x, start + (height - 1), width, height); /* rounded up */
    const int side = to->y < from->y;

    for (int row = first - rows.first, count = end - top; count > 0; count--, row += step)
        band[row].ends[side] = dda_next(&x);
}

HOT NEVER_INLINE void mix_span(uint8_t *row, struct span span, const uint8_t *mix)
{
#pragma GCC unroll 8
    for (int x = span.ends[0]; x < span.ends[1]; x++)
        row[x] = mix[row[x]];
}

/* Fills with `color`, or through `mix` if there is one. */
HOT static void fill_polygon(struct bitmap *bitmap, int count, const struct point *corners,
                             int color, const uint8_t *mix)
{
    const struct clip *clip = &bitmap->clip;
    struct clip box = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    struct span band[BAND_ROWS];

    for (int i = 0; i < count; i++)
        box = (struct clip){int_min(box.left, corners[i].x), int_min(box.top, corners[i].y),
                            int_max(box.right, corners[i].x), int_max(box.bottom, corners[i].y)};
    if (box.right <= clip->left || box.left >= clip->right)
        return;

    for (int top = int_max(box.top, clip->top), end = int_min(box.bottom, clip->bottom); top < end;
         top += BAND_ROWS) {
        const struct range rows = {.first = top, .count = int_min(end - top, BAND_ROWS)};

        for (int i = 0, previous = count - 1; i < count; previous = i++)
            trace_edge(band, rows, &corners[previous], &corners[i]);
        if (mix)
            for (int i = 0; i < rows.count; i++)
                mix_span(bitmap_row(bitmap, top + i), span_clip(band[i], clip->left, clip->right),
                         mix);
        else
            spans_fill(bitmap, top, band, rows.count, color);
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
