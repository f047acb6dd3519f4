#include "lib/gfx/sprite.h"

#include "lib/color/color_table.h"
#include "lib/gfx/raster/clipping.h"

HOT void gfx_sprite(struct bitmap *bitmap, const struct bitmap *sprite, int x, int y)
{
    struct block block;

    if (block_clip(&block, bitmap, sprite, x, y, 0))
        block_copy(&block, COPY_KEYED);
}

/* The ways of drawing a sprite that go a pixel at a time. */
enum effect { MIRRORED, MIRRORED_XOR, TRANSLUCENT, SHADED };

ALWAYS_INLINE void draw_pixels(struct block block, enum effect effect,
                               const uint8_t (*mix)[PALETTE_SIZE])
{
    for (; block.height > 0; block_next_row(&block)) {
        uint8_t *to = block.to;
        const uint8_t *from = block.from;

#pragma GCC unroll 4
        for (ptrdiff_t x = 0; x < block.width; x++) {
            const uint8_t source =
                effect == MIRRORED || effect == MIRRORED_XOR ? from[-x] : from[x];

            if (source == 0)
                continue;
            if (effect == MIRRORED)
                to[x] = source;
            else if (effect == MIRRORED_XOR)
                to[x] ^= source;
            else
                to[x] = effect == TRANSLUCENT ? mix[source][to[x]] : mix[0][source];
        }
    }
}

HOT void gfx_sprite_ex(struct bitmap *bitmap, const struct bitmap *sprite, int x, int y, int flags)
{
    struct block block;

    if (!block_clip(&block, bitmap, sprite, x, y, flags))
        return;
    if (!(flags & GFX_FLIP_H))
        block_copy(&block, flags & GFX_XOR ? COPY_XOR : COPY_KEYED);
    else if (flags & GFX_XOR)
        draw_pixels(block, MIRRORED_XOR, NULL);
    else
        draw_pixels(block, MIRRORED, NULL);
}

HOT void gfx_trans_sprite(struct bitmap *bitmap, const struct bitmap *sprite, int x, int y,
                          const struct color_table *table)
{
    struct block block;

    if (block_clip(&block, bitmap, sprite, x, y, 0))
        draw_pixels(block, TRANSLUCENT, table->mix);
}

HOT void gfx_lit_sprite(struct bitmap *bitmap, const struct bitmap *sprite, int x, int y, int level,
                        const struct color_table *table)
{
    struct block block;

    if (block_clip(&block, bitmap, sprite, x, y, 0))
        draw_pixels(block, SHADED, &table->mix[int_clamp(level, 0, UINT8_MAX)]);
}
