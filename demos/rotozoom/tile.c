/* The tile is first modelled as a height map, only an eighth of it, since mirrors give the rest.
 * Then the whole is lit from one corner, by making each slope that faces that way lighter. */
#include "demos/rotozoom/tile.h"

enum { HALF = TILE_SIDE / 2, FINE = 16 /* lengths are in sixteenths of a texel */ };
enum { WIRE = 56, SHADOW = 240, SHADOW_A_SHADE = 10, QUILT = 16 };

/* A ring of petals, which reaches `radius` between them and `length` further at their tips. */
struct ring {
    uint8_t radius, length, petals, material;
};

/* Innermost first. A multiple of four petals keeps the tile's symmetry. */
static const struct ring large_flower[] = {
    {9, 0, 0, PETAL},     {17, 14, 8, IVORY}, {36, 22, 8, PETAL},
    {62, 12, 16, GROUND}, {80, 30, 16, LEAF}, {0},
};
static const struct ring small_flower[] = {
    {7, 0, 0, LEAF}, {15, 14, 4, PETAL}, {34, 22, 8, IVORY}, {0}};

struct relief {
    uint8_t material, shade, height;
};

/* How far ring number `i` reaches at `angle`. Round petals and pointed ones take turns. */
static int reach_of(const struct ring *ring, int i, fixed angle)
{
    fixed wave = int_abs(fix_sin(angle * (ring->petals / 2) + i * (FIX_TURN / 4)));
    fixed bulge = i % 2 ? wave : (wave + ease_in(ease_in(wave))) / 2;

    return ring->radius * FINE + fix_mul(ring->length * FINE, bulge);
}

/* Lays a flower, or its shadow, over the texel that is (x, y) from its middle. */
static void add_flower(struct relief *relief, const struct ring *rings, int x, int y)
{
    int across = x * FINE + FINE / 2, down = y * FINE + FINE / 2;
    int distance = int_sqrt(across * across + down * down);
    int clearance = distance + WIRE; /* from the last ring, which casts a shadow on this one */
    fixed angle = fix_atan2(down, across);

    for (const struct ring *ring = rings; ring->radius; ring++) {
        bool far = distance > (ring->radius + ring->length) * FINE + SHADOW;
        int inside = far ? -SHADOW : reach_of(ring, ring - rings, angle) - distance;
        int wire = WIRE + 6 * ring->length * ring->petals / ring->radius; /* it runs at a slant */

        if (inside >= wire) {
            *relief =
                (struct relief){ring->material, 8 + int_min(clearance, SHADOW) / SHADOW_A_SHADE,
                                int_min(inside - wire, 80) / 4};
            return;
        }
        if (inside >= 0) {
            *relief = (struct relief){GOLD, BODY, 160 * inside * (wire - inside) / (wire * wire)};
            return;
        }
        clearance = -inside;
    }
    if (clearance < SHADOW)
        relief->shade = int_min(relief->shade, clearance / SHADOW_A_SHADE);
}

static struct relief relief_at(int x, int y)
{
    int from_seam =
        int_abs(int_abs(x % QUILT - QUILT / 2) + int_abs(y % QUILT - QUILT / 2) - QUILT / 2);
    struct relief relief = {GROUND, BODY / 2, 5 * int_min(from_seam, 4)};

    add_flower(&relief, small_flower, HALF - 1 - x, HALF - 1 - y);
    add_flower(&relief, large_flower, x, y);
    return relief;
}

void tile_paint(struct bitmap *bitmap, struct arena *arena)
{
    struct relief(*quarter)[HALF] = arena_take(arena, HALF * sizeof *quarter);
    uint8_t fold[TILE_SIDE + 2]; /* from a row or column of the tile to the quarter's */

    for (int y = 0; y < HALF; y++)
        for (int x = 0; x <= y; x++)
            quarter[y][x] = quarter[x][y] = relief_at(x, y);
    for (int i = 0; i < COUNT_OF(fold); i++)
        fold[i] = int_min(i % TILE_SIDE, TILE_SIDE - 1 - i % TILE_SIDE);

    for (int y = 0; y < TILE_SIDE; y++) {
        const struct relief *above = quarter[fold[y]], *below = quarter[fold[y + 2]];
        const struct relief *here = quarter[fold[y + 1]];
        uint8_t *row = bitmap_row(bitmap, y);

        for (int x = 0; x < TILE_SIDE; x++) {
            int slope = below[fold[x + 2]].height - above[fold[x]].height;
            const struct relief *relief = &here[fold[x + 1]];

            row[x] = relief->material + int_clamp(relief->shade + slope / 2, 0, SHINE);
        }
    }
}
