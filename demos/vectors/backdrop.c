/* The plain is painted twice, as stripes that run to the horizon, in opposite colours. Taking each
 * row from one or the other by its distance makes moving squares for the cost of a copy. */
#include "demos/vectors/backdrop.h"

enum { TILE = 64, PLAIN_ROWS = SCREEN_HEIGHT - HORIZON, STARS = 90 };

struct backdrop {
    uint8_t sky[HORIZON][SCREEN_WIDTH];
    uint8_t plain[2][PLAIN_ROWS][SCREEN_WIDTH];
};

static void make_palette(struct palette *palette)
{
    enum { WARM = 0, COOL = LIGHT_LEVELS };
    static const struct gradient_stop lights[] = {
        {WARM, {0, 0, 0}},        {WARM + 5, {28, 3, 3}},
        {WARM + 10, {54, 17, 2}}, {WARM + BRIGHTEST, {63, 44, 8}},
        {COOL, {0, 0, 2}},        {COOL + 5, {1, 6, 24}},
        {COOL + 10, {1, 25, 46}}, {COOL + BRIGHTEST, {14, 52, 62}},
    };
    struct palette ramps;

    palette_gradient(&ramps, lights, COUNT_OF(lights));
    for (int i = 0; i < PALETTE_SIZE; i++) {
        const uint8_t *warm = (const uint8_t *)&ramps.colors[WARM + i / LIGHT_LEVELS];
        const uint8_t *cool = (const uint8_t *)&ramps.colors[COOL + i % LIGHT_LEVELS];
        uint8_t *both = (uint8_t *)&palette->colors[i];

        /* The screen blend: as with two projectors, the sum nears white and never passes it. */
        for (size_t c = 0; c < sizeof(struct rgb); c++)
            both[c] = warm[c] + cool[c] - warm[c] * cool[c] / CHANNEL_MAX;
    }
}

static int dithered(fixed warm, fixed cool, int x, int y)
{
    return light_color(dither_round(warm, x, y), dither_round(cool, x, y));
}

/* The sun has set on the left. */
static int afterglow(int x)
{
    return 14 * 256 - int_abs(x - 50) * 7;
}

static void paint_sky(struct backdrop *backdrop, uint32_t seed)
{
    for (int x = 0; x < SCREEN_WIDTH; x++) {
        int ridge = HORIZON + 6 - fix_mul(36, noise_fractal(seed, x * FIX(1 / 40.0), 0, 4));

        for (int y = 0; y < HORIZON; y++) {
            int low = y * 256 / HORIZON;
            fixed warm = (low * low * low >> 16) * afterglow(x),
                  cool = FIX(1.5) + low * (FIX(2.5) + x * 400) / 256;

            if (y >= ridge) {
                warm = warm * (y - HORIZON + 40) / 100;
                cool = FIX(2.5);
            }
            backdrop->sky[y][x] = dithered(warm, cool, x, y);
        }
    }
    for (int i = 0; i < STARS; i++) {
        uint32_t where = random_hash(seed + i) % (SCREEN_WIDTH * HORIZON / 2);

        backdrop->sky[where / SCREEN_WIDTH][where % SCREEN_WIDTH] =
            light_color(4 + i % 7, 7 + i % 8);
    }
}

static void paint_plain(struct backdrop *backdrop)
{
    for (int y = 0; y < PLAIN_ROWS; y++) {
        int far = 256 - y * 256 / PLAIN_ROWS, haze = far * far * far >> 16;
        int contrast = int_clamp(y - 6, 0, 50) * FIX(1 / 10.0);

        for (int x = 0; x < SCREEN_WIDTH; x++) {
            int tile = fix_floor((x - SCREEN_WIDTH / 2) * (FIX(FLOOR) / TILE / (y + 1)) + FIX_HALF);
            fixed warm = FIX(0.5) + haze * afterglow(x) / 2;

            backdrop->plain[tile & 1][y][x] = dithered(warm, FIX(2.5), x, y);
            backdrop->plain[~tile & 1][y][x] =
                dithered(warm + contrast / 4, FIX(2.5) + contrast, x, y);
        }
    }
}

struct backdrop *backdrop_create(struct arena *arena, struct palette *palette, uint32_t seed)
{
    struct backdrop *backdrop = arena_take(arena, sizeof *backdrop);

    make_palette(palette);
    paint_sky(backdrop, seed);
    paint_plain(backdrop);
    return backdrop;
}

void backdrop_draw(const struct backdrop *backdrop, struct bitmap *screen, int tick)
{
    mem_copy(screen->pixels, backdrop->sky, sizeof backdrop->sky);
    for (int y = 0; y < PLAIN_ROWS; y++) {
        int distance = FLOOR * LENS / (y + 1) + tick % TILE * 2;

        mem_copy(bitmap_row(screen, HORIZON + y), backdrop->plain[distance / TILE % 2][y],
                 SCREEN_WIDTH);
    }
}
