/* Every row takes its pixels from the same columns of the source, so those are listed once. A
 * source row is then scaled once, however often it repeats, and copied like any other row. */
#include "lib/gfx/blit.h"
#include "lib/gfx/raster/bresenham.h"
#include "lib/gfx/sprite.h"

/* The list is on the stack, so a wider target is done in strips. */
enum { STRIP_WIDTH = 320 };

/* Steps through the source's pixels that lie under the centres of the target's, from `first` on. */
static struct dda sample_from(uint32_t first, uint32_t source_size, uint32_t size)
{
    return dda_start(0, (uint64_t)first * source_size + source_size / 2, source_size, size);
}

HOT NEVER_INLINE void scale_row(uint8_t *to, const uint8_t *from, const int *columns, int width)
{
#pragma GCC unroll 4
    for (int x = 0; x < width; x++)
        to[x] = from[columns[x]];
}

HOT static void stretch(struct bitmap *target, const struct bitmap *source, int x, int y, int width,
                        int height, enum copy_mode mode)
{
    struct region region;
    int columns[STRIP_WIDTH];
    uint8_t scaled[STRIP_WIDTH];

    if (source->width <= 0 || source->height <= 0 ||
        !region_clip(&region, &target->clip, x, y, width, height))
        return;
    for (int left = 0; left < region.x.count; left += STRIP_WIDTH) {
        struct dda across = sample_from(region.x.skipped + left, source->width, width);
        struct dda down = sample_from(region.y.skipped, source->height, height);
        const int count = int_min(region.x.count - left, STRIP_WIDTH);
        struct block row = {.to = region_corner(&region, target) + left,
                            .from = scaled,
                            .width = count,
                            .height = 1};

        for (int i = 0; i < count; i++)
            columns[i] = dda_next(&across);
        for (int i = 0, previous = -1; i < region.y.count; i++, row.to += target->stride) {
            const int source_y = dda_next(&down);

            if (source_y != previous)
                scale_row(scaled, bitmap_row(source, source_y), columns, count);
            previous = source_y;
            block_copy(&row, mode);
        }
    }
}

void gfx_stretch_sprite(struct bitmap *bitmap, const struct bitmap *sprite, int x, int y, int width,
                        int height)
{
    stretch(bitmap, sprite, x, y, width, height, COPY_KEYED);
}

void gfx_stretch_blit(const struct bitmap *source, struct bitmap *target, int source_x,
                      int source_y, int source_width, int source_height, int x, int y, int width,
                      int height)
{
    const struct bitmap part = bitmap_sub(source, source_x, source_y, source_width, source_height);

    stretch(target, &part, x, y, width, height, COPY_ALL);
}
