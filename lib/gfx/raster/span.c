#include "lib/gfx/raster/span.h"

static inline struct span span_cut(struct span span, int left, int right)
{
    return (struct span){
        {int_clamp(span.ends[0], left, right), int_clamp(span.ends[1], left, right)}};
}

struct span spans_clip(struct span *spans, int count, struct span extent, const struct clip *clip)
{
    const int left = clip->left, right = clip->right;

    if (extent.ends[0] >= left && extent.ends[1] <= right)
        return extent;
    for (int i = 0; i < count; i++)
        spans[i] = span_cut(spans[i], left, right);
    return span_cut(extent, left, right);
}

void spans_draw(struct bitmap *bitmap, int y, struct span *spans, int count, struct span extent,
                int color)
{
    const struct clip *clip = &bitmap->clip;

    extent = spans_clip(spans, count, extent, clip);
    if (extent.ends[0] < extent.ends[1])
        span_loops_for(clip->right - clip->left)
            ->fill_shape(bitmap, y, spans, count, extent, color);
}
