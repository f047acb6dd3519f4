#include "lib/gfx/sprite.h"

#include "lib/color/color_table.h"
#include "lib/gfx/quad.h"
#include "lib/gfx/raster/block.h"

/* A sprite that is flipped left to right is mirrored onto the stack, a tile at a time. */
enum { TILE_SIZE = 64 };

void gfx_sprite(struct bitmap *bitmap, const struct bitmap *sprite, int x, int y)
{
    struct block block;

    if (block_clip(&block, bitmap, sprite, x, y, 0))
        block_copy(&block, COPY_KEYED);
}

/* to[i] = from[-i] */
INNER_LOOP void mirror_row(uint8_t *to, const uint8_t *from, int width)
{
    int x = 0;

    for (; x <= width - WORD_BYTES; x += WORD_BYTES)
        quad_store(to + x, __builtin_bswap32(quad_load(from - x - (WORD_BYTES - 1))));
    for (; x < width; x++)
        to[x] = from[-x];
}

static void copy_mirrored(const struct block *block, enum copy_mode mode)
{
    uint8_t pixels[TILE_SIZE * TILE_SIZE];

    for (int top = 0; top < block->height; top += TILE_SIZE) {
        for (int left = 0; left < block->width; left += TILE_SIZE) {
            const struct block tile = {
                .to = block->to + top * block->to_stride + left,
                .from = pixels,
                .to_stride = block->to_stride,
                .from_stride = TILE_SIZE,
                .width = int_min(block->width - left, TILE_SIZE),
                .height = int_min(block->height - top, TILE_SIZE),
            };

            for (int y = 0; y < tile.height; y++)
                mirror_row(pixels + y * TILE_SIZE,
                           block->from + (top + y) * block->from_stride - left, tile.width);
            block_copy(&tile, mode);
        }
    }
}

void gfx_sprite_ex(struct bitmap *bitmap, const struct bitmap *sprite, int x, int y, int flags)
{
    const enum copy_mode mode = flags & GFX_XOR ? COPY_XOR : COPY_KEYED;
    struct block block;

    if (!block_clip(&block, bitmap, sprite, x, y, flags))
        return;
    if (flags & GFX_FLIP_H)
        copy_mirrored(&block, mode);
    else
        block_copy(&block, mode);
}

/* To mix[source][*to] if `translucent`, and otherwise to mix[0][source]. */
SPECIALISED void mix_pixel(uint8_t *to, uint8_t source, const uint8_t (*mix)[PALETTE_SIZE],
                           bool translucent)
{
    *to = translucent ? mix[source][*to] : mix[0][source];
}

/* One test serves four pixels, since few words of a sprite have both holes and colours. */
SPECIALISED void mix_row(uint8_t *to, const uint8_t *from, ptrdiff_t width,
                         const uint8_t (*mix)[PALETTE_SIZE], bool translucent)
{
    ptrdiff_t x = 0;

    for (; x <= width - WORD_BYTES; x += WORD_BYTES) {
        quad source = quad_load(from + x);

        if (!quad_has_zero(source)) { /* each takes its byte the way that measures faster */
#pragma GCC unroll 4
            for (int i = 0; i < WORD_BYTES; i++, source >>= 8)
                mix_pixel(to + x + i, translucent ? from[x + i] : (uint8_t)source, mix,
                          translucent);
        } else if (source) {
#pragma GCC unroll 4
            for (int i = 0; i < WORD_BYTES; i++, source >>= 8)
                if ((uint8_t)source)
                    mix_pixel(to + x + i, (uint8_t)source, mix, translucent);
        }
    }
    for (; x < width; x++)
        if (from[x])
            mix_pixel(to + x, from[x], mix, translucent);
}

SPECIALISED void mix_block(struct block block, const uint8_t (*mix)[PALETTE_SIZE], bool translucent)
{
    for (int y = 0; y < block.height; y++)
        mix_row(block.to + y * block.to_stride, block.from + y * block.from_stride, block.width,
                mix, translucent);
}

HOT void gfx_trans_sprite(struct bitmap *bitmap, const struct bitmap *sprite, int x, int y,
                          const struct color_table *table)
{
    struct block block;

    if (block_clip(&block, bitmap, sprite, x, y, 0))
        mix_block(block, table->mix, true);
}

HOT void gfx_lit_sprite(struct bitmap *bitmap, const struct bitmap *sprite, int x, int y, int level,
                        const struct color_table *table)
{
    struct block block;

    if (block_clip(&block, bitmap, sprite, x, y, 0))
        mix_block(block, &table->mix[int_clamp(level, 0, UINT8_MAX)], false);
}
