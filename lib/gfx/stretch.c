/* Every row samples the same columns of the source, so they are worked out once. A source row is
 * then gathered once, however often it repeats, and the span loops copy it. */
#include "lib/gfx/stretch.h"

#include "lib/gfx/quad.h"
#include "lib/gfx/raster/block.h"
#include "lib/gfx/raster/ratio.h"
#include "lib/simd/shuffle.h"

/* The target is done in tiles of up to this many pixels a side. */
enum { TILE_SIZE = 320 };

/* Lists which of `source_size` pixels lie under the centres of `count` of `size`, from `first`. */
static void sample(int *out, int first, int count, int source_size, int size)
{
    const uint64_t start = (uint64_t)(uint32_t)first * (uint32_t)source_size + source_size / 2;

    ratio_steps(out, 1, count, &(struct ratio){0, start, source_size, size});
}

/* Four at a time, so up to three past `width`. */
INNER_LOOP void pick_row(uint8_t *to, const uint8_t *from, const int *columns, int width)
{
    for (const uint8_t *end = to + width; to < end; to += sizeof(quad), columns += sizeof(quad))
        quad_store(to, from[columns[0]] | from[columns[1]] << 8 | from[columns[2]] << 16 |
                           (quad)from[columns[3]] << 24);
}

/* Turns the columns into shuffles. Returns false if they are too far apart for that. */
static bool plan_shuffles(struct shuffle *shuffle, const int *columns, int width, int source_width)
{
    if (simd_selected < SIMD_AVX2 || source_width < SHUFFLE_WINDOW)
        return false;
    for (int x = 0; x < width; x += SHUFFLE_PIXELS, shuffle++) {
        shuffle->start = int_min(columns[x], source_width - SHUFFLE_WINDOW);
        if (columns[x + SHUFFLE_PIXELS - 1] - shuffle->start >= SHUFFLE_WINDOW)
            return false;
        for (int i = 0; i < SHUFFLE_PIXELS; i++)
            shuffle->picks[i] = (uint8_t)(columns[x + i] - shuffle->start);
    }
    return true;
}

static void stretch_tile(struct block tile, const struct bitmap *source, int *columns,
                         const int *rows, enum copy_mode mode)
{
    const int height = tile.height;
    struct shuffle shuffles[TILE_SIZE / SHUFFLE_PIXELS];
    uint8_t row[TILE_SIZE];

    for (int x = tile.width; x % SHUFFLE_PIXELS; x++) /* both ways of gathering run on a little */
        columns[x] = columns[x - 1];

    const bool shuffled = plan_shuffles(shuffles, columns, tile.width, source->width);

    tile.from = row;
    for (int y = 0; y < height; y += tile.height) {
        for (tile.height = 1; y + tile.height < height && rows[y + tile.height] == rows[y];)
            tile.height++;
        if (shuffled)
            shuffle_row(row, bitmap_row(source, rows[y]), shuffles, tile.width);
        else
            pick_row(row, bitmap_row(source, rows[y]), columns, tile.width);
        block_copy(&tile, mode);
        tile.to += tile.height * tile.to_stride;
    }
}

static void stretch(struct bitmap *target, const struct bitmap *source, int x, int y, int width,
                    int height, enum copy_mode mode)
{
    struct window window;
    int columns[TILE_SIZE], rows[TILE_SIZE];

    if (source->width <= 0 || source->height <= 0 ||
        !window_clip(&window, &target->clip, x, y, width, height))
        return;
    for (int top = 0; top < window.y.count; top += TILE_SIZE) {
        for (int left = 0; left < window.x.count; left += TILE_SIZE) {
            const struct block tile = block_tile(target, &window, left, top, TILE_SIZE, TILE_SIZE);

            sample(columns, window.x.skipped + left, tile.width, source->width, width);
            sample(rows, window.y.skipped + top, tile.height, source->height, height);
            stretch_tile(tile, source, columns, rows, mode);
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
