#include "lib/color/color_table.h"

#include "lib/color/color_map.h"

enum { WHOLE = 256 }; /* shares are in 256ths */

/* From 0..255 to 0..WHOLE. */
static int share_of(int amount)
{
    amount = int_clamp(amount, 0, UINT8_MAX);
    return amount + amount / 128;
}

static inline int mix_level(uint8_t over, unsigned over_share, uint8_t level, unsigned share)
{
    return int_min((over * over_share + (level & CHANNEL_MAX) * share + WHOLE / 2) / WHOLE,
                   CHANNEL_MAX);
}

/* Mixes `over_share` of one colour with `share` of each of the palette's. */
HOT static void mix_row(uint8_t row[PALETTE_SIZE], const struct color_map *map,
                        const struct palette *palette, struct rgb over, int over_share, int share)
{
    /* An unchanged colour keeps its index: the five-bit map might give a neighbour's. */
    if (share == WHOLE && (over.r | over.g | over.b) * over_share == 0) {
        for (int i = 0; i < PALETTE_SIZE; i++)
            row[i] = i;
        return;
    }
    for (int i = 0; i < PALETTE_SIZE; i++) {
        const struct rgb under = palette->colors[i];
        const struct rgb mixed = {mix_level(over.r, over_share, under.r, share),
                                  mix_level(over.g, over_share, under.g, share),
                                  mix_level(over.b, over_share, under.b, share)};

        row[i] = color_map_nearest(map, mixed);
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
