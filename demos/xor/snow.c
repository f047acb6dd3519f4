#include "demos/xor/snow.h"

#include "demos/xor/frost.h"

enum { GROWTH_TICKS = 8, SIZES = 4, ARMS = 6, POSES = 20 };

/* In the order in which they enter. */
static const struct flake first_flakes[FLAKES] = {
    {{160, 70}, {1, 1}, {2, 3}, 3, WHITE, NULL},    {{60, 140}, {1, -1}, {3, 2}, 1, GOLD, NULL},
    {{280, 40}, {-1, 1}, {1, 2}, 0, GOLD, NULL},    {{230, 160}, {-1, -1}, {2, 2}, 2, WHITE, NULL},
    {{30, 30}, {1, 1}, {1, 3}, 0, GOLD, NULL},      {{140, 120}, {-1, 1}, {2, 3}, 1, WHITE, NULL},
    {{290, 150}, {-1, -1}, {3, 2}, 0, WHITE, NULL}, {{100, 40}, {-1, 1}, {3, 3}, 3, GOLD, NULL},
    {{200, 30}, {1, 1}, {2, 2}, 0, GOLD, NULL},     {{40, 100}, {1, -1}, {1, 2}, 1, WHITE, NULL},
    {{180, 170}, {1, -1}, {3, 2}, 0, GOLD, NULL},   {{260, 90}, {-1, -1}, {2, 3}, 2, GOLD, NULL},
    {{90, 170}, {-1, -1}, {1, 3}, 0, WHITE, NULL},  {{240, 50}, {1, 1}, {3, 2}, 1, GOLD, NULL},
};

static struct figure *poses; /* each size of flake, turned bit by bit */

static void set_segment(struct segment *segment, struct point from, int length, fixed angle)
{
    segment->from = from;
    segment->to = polar_point(from, length, angle);
}

/* Six arms that meet in the middle, each with pairs of twigs. */
static struct figure make_snowflake(struct arena *memory, int twig_pairs, fixed angle)
{
    enum { SPACING = 5, SIXTH = FIX_TURN / ARMS };
    static const uint8_t lengths[SIZES] = {3, 6, 6, 4}; /* of the twigs, from the tip inwards */
    struct segment segments[ARMS * (1 + 2 * SIZES)], *next = segments;
    const struct point center = {0, 0};

    for (int arm = 0; arm < ARMS; arm++, angle += SIXTH) {
        set_segment(next++, center, SPACING * twig_pairs + 6, angle);
        for (int twig = 0; twig < 2 * twig_pairs; twig++) {
            int pair = twig / 2, turn = twig % 2 ? SIXTH : -SIXTH;
            struct point fork = polar_point(center, SPACING * (twig_pairs - pair) + 2, angle);

            set_segment(next++, fork, lengths[pair], angle + turn);
        }
    }
    return figure_create(memory, segments, next - segments);
}

void xor_snow_start(struct arena *memory, struct flake flakes[FLAKES])
{
    poses = arena_take(memory, sizeof *poses * SIZES * POSES);
    for (int i = 0; i < SIZES * POSES; i++)
        poses[i] = make_snowflake(memory, 1 + i / POSES, FIX_TURN / ARMS / POSES * i);
    mem_copy(flakes, first_flakes, sizeof first_flakes);
}

/* A flake grows, turns and drifts, but each change is refused if it would cross the edge. */
void xor_snow_move(const struct bitmap *screen, struct flake *flake, int life)
{
    int size = int_min(life / GROWTH_TICKS, flake->size), pose = life / flake->pace.y % POSES;
    const struct figure *next = &poses[size * POSES + pose];
    struct point *at = &flake->at, *heading = &flake->heading;

    if (next != flake->figure && figure_fits(screen, next, *at))
        flake->figure = next;
    if (!figure_fits(screen, flake->figure, (struct point){at->x + heading->x, at->y}))
        heading->x = -heading->x;
    if (!figure_fits(screen, flake->figure, (struct point){at->x, at->y + heading->y}))
        heading->y = -heading->y;
    if (life % flake->pace.x == 0)
        at->x += heading->x;
    if (life % flake->pace.y == 0)
        at->y += heading->y;
}
