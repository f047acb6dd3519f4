/* Trying 256 entries for each of 32,768 cells would keep a 486 busy for seconds. Instead, a row of
 * cells that differ only in blue is solved at once, by the lower envelope of parabolas, as in
 * Felzenszwalb and Huttenlocher's distance transform.
 *
 * Along such a row, the squared distance to an entry is a parabola, and each cell wants the lowest.
 * All have the same shape, so two cross only once: where a bluer entry gets below another, it stays
 * below. Taking the entries in order of blue, a stack holds those that are lowest somewhere. */
#include "lib/color/color_map.h"

/* A score is distance * 256 + entry: the least is the nearest entry, or the first of a tie. */
enum { PER_DISTANCE = PALETTE_SIZE, LEVELS = CHANNEL_MAX + 1 };
enum { NO_ENTRY = 0x3F3F3F3F }; /* above any score, and the same in each byte for mem_set */

static inline int score_of(int difference, int weight)
{
    return difference * difference * weight * PER_DISTANCE;
}

/* Along one channel, a score is base + slope * level, once the level squared is left out. That is
 * the same for all entries, and so decides nothing. */
static inline int slope_of(int own_level, int weight)
{
    return -2 * own_level * weight * PER_DISTANCE;
}

struct parabola {
    int base, slope;
    int from; /* the level of blue from which it is the lowest */
};

/* Of the entries that have the same blue, only the nearest in red and green can be lowest anywhere.
 * `scores` has its score for each level of blue. */
HOT static void solve_row(uint8_t row[COLOR_MAP_SIDE], const int scores[LEVELS])
{
    struct parabola envelope[LEVELS + 1], *last = envelope;

    /* At the bottom of the stack is one that every entry beats, and none removes. */
    *last = (struct parabola){.base = NO_ENTRY, .from = INT32_MIN};
    for (int blue = 0; blue < LEVELS; blue++) {
        if (scores[blue] == NO_ENTRY)
            continue;

        int base = scores[blue] + score_of(blue, BLUE_WEIGHT);
        int slope = slope_of(blue, BLUE_WEIGHT), from;

        /* Find where it crosses the top one, and pop those that it leaves nowhere lowest. */
        for (;; last--) {
            int above = base - last->base, gain = last->slope - slope;

            from = above < 0 ? 0 : above / int_max(gain, 1) + 1;
            if (from > last->from)
                break;
        }
        *++last = (struct parabola){base, slope, from};
    }
    for (int cell = COLOR_MAP_SIDE - 1; cell >= 0; cell--) {
        while (last->from > color_map_level(cell))
            last--;
        row[cell] = (uint8_t)last->base;
    }
}

HOT struct color_map *color_map_create(struct arena *arena, const struct palette *palette)
{
    struct color_map *map = arena_take(arena, sizeof *map);
    struct {
        int base, slope, blue;
    } entries[PALETTE_SIZE];
    int scores[LEVELS];

    for (int red = 0; red < COLOR_MAP_SIDE; red++) {
        for (int i = 0; i < PALETTE_SIZE; i++) {
            struct rgb color = palette->colors[i];

            entries[i].base = score_of(color.r - color_map_level(red), RED_WEIGHT) +
                              score_of(color.g, GREEN_WEIGHT) + i;
            entries[i].slope = slope_of(color.g, GREEN_WEIGHT);
            entries[i].blue = color.b & CHANNEL_MAX;
        }
        for (int green = 0; green < COLOR_MAP_SIDE; green++) {
            mem_set(scores, NO_ENTRY & UINT8_MAX, sizeof scores);
#pragma GCC unroll 4
            for (int i = 0; i < PALETTE_SIZE; i++) {
                int score = entries[i].base + entries[i].slope * color_map_level(green);

                if (score < scores[entries[i].blue])
                    scores[entries[i].blue] = score;
            }
            solve_row(map->nearest[red][green], scores);
        }
    }
    return map;
}
