#include "lib/gfx/blit.h"

#include "lib/gfx/raster/clipping.h"

ALWAYS_INLINE bool clip_to_both(struct block *block, const struct bitmap *source,
                                const struct bitmap *target, int source_x, int source_y, int x,
                                int y, int width, int height)
{
    const struct clip whole = {0, 0, source->width, source->height};
    struct region region;

    if (!region_clip(&region, &whole, source_x, source_y, width, height) ||
        __builtin_add_overflow(x, region.x.skipped, &x) ||
        __builtin_add_overflow(y, region.y.skipped, &y))
        return false;

    const struct bitmap part = {.pixels = region_corner(&region, source),
                                .width = region.x.count,
                                .height = region.y.count,
                                .stride = source->stride};

    return block_clip(block, target, &part, x, y, 0);
}

/* For a target that starts inside its source: no row may be written before it has been read. */
static void copy_from_the_bottom(const struct block *block)
{
    for (int y = block->height - 1; y >= 0; y--)
        mem_move(block->to + y * block->to_stride, block->from + y * block->from_stride,
                 (size_t)block->width);
}

HOT void gfx_blit(const struct bitmap *source, struct bitmap *target, int source_x, int source_y,
                  int x, int y, int width, int height)
{
    struct block block;

    if (!clip_to_both(&block, source, target, source_x, source_y, x, y, width, height))
        return;

    const size_t extent = (size_t)((block.height - 1) * block.from_stride + block.width);

    if (block.width == block.to_stride && block.width == block.from_stride)
        mem_move(block.to, block.from, extent);
    else if ((uintptr_t)block.to - (uintptr_t)block.from < extent)
        copy_from_the_bottom(&block);
    else
        block_copy(&block, COPY_ALL);
}

void gfx_masked_blit(const struct bitmap *source, struct bitmap *target, int source_x, int source_y,
                     int x, int y, int width, int height)
{
    struct block block;

    if (clip_to_both(&block, source, target, source_x, source_y, x, y, width, height))
        block_copy(&block, COPY_KEYED);
}
