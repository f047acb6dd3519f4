/* The nearest palette entry for every colour, to five bits a channel: Allegro's RGB_MAP. */
#pragma once

#include "lib/arena.h"
#include "lib/color/palette.h"

enum { COLOR_MAP_SIDE = 32 };

/* Each cell holds palette_nearest's answer for the colour of its three color_map_level()s. */
struct color_map {
    uint8_t nearest[COLOR_MAP_SIDE][COLOR_MAP_SIDE][COLOR_MAP_SIDE]; /* [red][green][blue] */
};

/* Takes 32 KB from `arena`, and about five million instructions. */
struct color_map *color_map_create(struct arena *arena, const struct palette *palette);

/* The cell that a six-bit level falls in. */
static inline int color_map_cell(int level)
{
    return level / 2 % COLOR_MAP_SIDE;
}

/* The level that stands for a cell. Black and white stand for themselves. */
static inline int color_map_level(int cell)
{
    return 2 * cell + (cell >= COLOR_MAP_SIDE / 2);
}

static inline uint8_t color_map_nearest(const struct color_map *map, struct rgb color)
{
    return map->nearest[color_map_cell(color.r)][color_map_cell(color.g)][color_map_cell(color.b)];
}
