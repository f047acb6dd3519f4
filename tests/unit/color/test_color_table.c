#include <math.h>

#include "lib/color/color_map.h"
#include "lib/color/color_table.h"
#include "tests/unit/color/palettes.h"

static struct arena *fresh_arena(void)
{
    static uint8_t memory[97 * 1024];
    static struct arena arena = {memory, sizeof memory, 0};

    arena_reset(&arena);
    return &arena;
}

static int channel(int a, double a_share, int b, double b_share)
{
    int five_bits = (int)fmin(floor(a * a_share + b * b_share + 0.5), CHANNEL_MAX) >> 1;

    return five_bits << 1 | five_bits >> 4;
}

/* Entry `index` is the nearest to that mixture of a and b, taken to five bits. */
static void assert_mixture(const struct palette *palette, int index, struct rgb a, double a_share,
                           struct rgb b, double b_share)
{
    struct rgb wanted = {channel(a.r, a_share, b.r, b_share), channel(a.g, a_share, b.g, b_share),
                         channel(a.b, a_share, b.b, b_share)};

    assert_int_equal(index, palette_nearest(palette, wanted));
}

TEST(the_map_agrees_with_a_full_search)
{
    for (int kind = 0; kind < PALETTE_KINDS; kind++) {
        struct palette palette = palette_of_kind(kind);
        struct color_map *map = color_map_create(fresh_arena(), &palette);
        struct random random = random_seeded(kind);

        for (int i = 0; i < 20000; i++) {
            struct rgb color = i < PALETTE_SIZE ? palette.colors[i] : random_color(&random);

            assert_mixture(&palette, color_map_nearest(map, color), color, 1, color, 0);
        }
    }
}

/* The tables are sampled at a stride that meets every row and column. */
enum { ENTRIES = PALETTE_SIZE * PALETTE_SIZE, STRIDE = 37 };

TEST(translucency_mixes_by_opacity)
{
    struct palette palette = palette_of_kind(BIOS_PALETTE);
    struct color_table *table = color_table_translucent(fresh_arena(), &palette, 64);

    for (int at = 0; at < ENTRIES; at += STRIDE) {
        int source = at / PALETTE_SIZE, under = at % PALETTE_SIZE;

        if (source != under)
            assert_mixture(&palette, table->mix[source][under], palette.colors[source], 0.25,
                           palette.colors[under], 0.75);
        assert_int_equal(table->mix[source][source], source);
    }
}

TEST(what_is_not_mixed_keeps_its_entry)
{
    struct palette palette = palette_of_kind(GRADIENT_PALETTE);

    for (int opacity = 0; opacity <= OPACITY_FULL; opacity += OPACITY_FULL) {
        struct color_table *table = color_table_translucent(fresh_arena(), &palette, opacity);

        for (int at = 0; at < ENTRIES; at += STRIDE) {
            int source = at / PALETTE_SIZE, under = at % PALETTE_SIZE;

            assert_int_equal(table->mix[source][under], opacity ? source : under);
        }
    }
}

TEST(added_light_stops_at_white)
{
    struct palette palette = palette_of_kind(RANDOM_PALETTE);
    struct color_table *table = color_table_additive(fresh_arena(), &palette);

    for (int at = 0; at < ENTRIES; at += STRIDE) {
        int source = at / PALETTE_SIZE, under = at % PALETTE_SIZE;

        assert_mixture(&palette, table->mix[source][under], palette.colors[source], 1,
                       palette.colors[under], 1);
    }
}

TEST(shading_runs_from_dark_to_the_colour_itself)
{
    const struct rgb fog = {5, 10, 30};
    struct palette palette = palette_of_kind(GRADIENT_PALETTE);
    struct color_table *table = color_table_shading(fresh_arena(), &palette, fog);

    for (int at = 0; at < ENTRIES; at += STRIDE) {
        int level = at / PALETTE_SIZE, index = at % PALETTE_SIZE;
        double light = round(level / 255.0 * 256) / 256;

        if (level < LIGHT_FULL)
            assert_mixture(&palette, table->mix[level][index], palette.colors[index], light, fog,
                           1 - light);
        assert_int_equal(table->mix[LIGHT_FULL][index], index);
    }
}
