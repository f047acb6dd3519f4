#include "lib/color/color_table.h"

#include "lib/color/color_map.h"

enum { WHOLE = 256 }; /* shares are in 256ths */

/* From 0..255 to 0..WHOLE. */
static int share_of(int amount)
{
    amount = int_clamp(amount, 0, UINT8_MAX);
    return amount + amount / 128;
}

/* For each level of one channel, the map's cell for `share` of that level with `added` 256ths. */
static void mix_channel(uint8_t cells[CHANNEL_MAX + 1], int added, int share)
{
    for (int level = 0, sum = added + WHOLE / 2; level <= CHANNEL_MAX; level++, sum += share)
        cells[level] = color_map_cell(int_min((unsigned)sum / WHOLE, CHANNEL_MAX));
}

/* Mixes `over_share` of one colour with `share` of each of the palette's. */
static void mix_row(uint8_t row[PALETTE_SIZE], const struct color_map *map,
                    const struct palette *palette, struct rgb over, int over_share, int share)
{
    uint8_t red[CHANNEL_MAX + 1], green[CHANNEL_MAX + 1], blue[CHANNEL_MAX + 1];

    /* The map is too coarse to be sure of finding an entry itself. */
    if (share == WHOLE && (over.r | over.g | over.b) * over_share == 0) {
        for (int i = 0; i < PALETTE_SIZE; i++)
            row[i] = i;
        return;
    }
    mix_channel(red, over.r * over_share, share);
    mix_channel(green, over.g * over_share, share);
    mix_channel(blue, over.b * over_share, share);
    for (int i = 0; i < PALETTE_SIZE; i++) {
        const struct rgb *color = &palette->colors[i];

        row[i] = map->nearest[red[color->r & CHANNEL_MAX]][green[color->g & CHANNEL_MAX]]
                             [blue[color->b & CHANNEL_MAX]];
    }
}

struct color_table *color_table_translucent(struct arena *arena, const struct palette *palette,
                                            int opacity)
{
    struct color_table *table = arena_take(arena, sizeof *table);
    const struct color_map *map = color_map_create(arena, palette);
    int share = share_of(opacity);

    for (int source = 0; source < PALETTE_SIZE; source++) {
        if (share == WHOLE)
            mem_set(table->mix[source], source, PALETTE_SIZE);
        else
            mix_row(table->mix[source], map, palette, palette->colors[source], share,
                    WHOLE - share);
        table->mix[source][source] = source;
    }
    return table;
}

struct color_table *color_table_additive(struct arena *arena, const struct palette *palette)
{
    struct color_table *table = arena_take(arena, sizeof *table);
    const struct color_map *map = color_map_create(arena, palette);

    for (int source = 0; source < PALETTE_SIZE; source++)
        mix_row(table->mix[source], map, palette, palette->colors[source], WHOLE, WHOLE);
    return table;
}

struct color_table *color_table_shading(struct arena *arena, const struct palette *palette,
                                        struct rgb dark)
{
    struct color_table *table = arena_take(arena, sizeof *table);
    const struct color_map *map = color_map_create(arena, palette);

    for (int level = 0; level <= LIGHT_FULL; level++)
        mix_row(table->mix[level], map, palette, dark, WHOLE - share_of(level), share_of(level));
    return table;
}
