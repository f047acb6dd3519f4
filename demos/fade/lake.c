/* Clouds, peaks, rock and waves all come from one sheet of noise, smooth random heights from 0 to
 * 255, which each of them reads at its own scale. The small numbers were chosen by eye. */
#include "demos/fade/lake.h"

#include "lib/gfx/gfx.h"

enum { SHORE_Y = 128, SUN_X = 204, SUN_Y = 62, SUN_RADIUS = 12 };
enum { NOISE_SEED = 7, NOISE_ROWS = 256, NOISE_CELL = 64, NOISE_OCTAVES = 5 };

static void paint_sky(struct bitmap *screen, const struct bitmap *noise, struct random *random)
{
    for (int y = 0; y < SHORE_Y; y++) {
        /* Stepping quickly through the noise flattens it into clouds. */
        const uint8_t *vapor = bitmap_row(noise, y * 5 % NOISE_ROWS);

        for (int x = 0; x < SCREEN_WIDTH; x++) {
            int dx = x - SUN_X, dy = y - SUN_Y;
            fixed glow = FIX(22) / (600 + dx * dx / 2 + dy * dy) * 600;
            int shade = int_min(dither_round(y * FIX(0.36) + glow, x, y), SKY_SHADES - 1);
            int cloud = (vapor[x] - 146 - int_abs(y - 34)) / 3;
            int color = SKY + shade;

            if (cloud > 0)
                color = CLOUD + int_min(cloud, CLOUD_SHADES - 1);
            else if (shade % STAR_STRIDE == 0 && shade < STARS * STAR_STRIDE &&
                     random_between(random, 0, 30) == 0)
                color = STAR + shade / STAR_STRIDE;
            bitmap_row(screen, y)[x] = color;
        }
    }
    gfx_ellipsefill(screen, SUN_X, SUN_Y, SUN_RADIUS + 1, SUN_RADIUS, SUN);
}

static void paint_land(struct bitmap *screen, const struct bitmap *noise)
{
    for (int x = 0; x < SCREEN_WIDTH; x++) {
        int from_peak =
            int_min(int_abs(x - 92), int_min(int_abs(x - 278) + 22, int_abs(x - 150) + 34));
        int top = 20 + from_peak * 2 / 3 + bitmap_row(noise, 0)[x * 3 % SCREEN_WIDTH] / 7;
        int treetops = SHORE_Y - 8 - bitmap_row(noise, 100)[x] / 9 - x * x % 7 / 3;

        for (int y = top; y < treetops; y++) {
            /* A slope that faces the sun is lit, and the heights hold snow. */
            const uint8_t *ground = bitmap_row(noise, y * 2 % NOISE_ROWS);
            int u = (x * 3 + y) % (SCREEN_WIDTH - 4);
            int facing = (ground[u] - ground[u + 4]) * (x < SUN_X ? 1 : -1);
            int shade = 3 + facing / 3 + (SHORE_Y - y) / 7 + (y < 36 + ground[u] / 4 ? 6 : 0);

            bitmap_row(screen, y)[x] = ROCK + int_clamp(shade, 0, ROCK_SHADES - 1);
        }
        for (int y = treetops; y < SHORE_Y; y++) {
            fixed mist = FIX_ONE * (HILL_SHADES - 1) * (y - treetops) / (SHORE_Y - treetops);
            bitmap_row(screen, y)[x] = HILL + dither_round(mist, x, y);
        }
    }
}

struct pine {
    int16_t x, foot, height;
};

static void paint_pines(struct bitmap *screen, const struct pine *pines, int count)
{
    for (const struct pine *pine = pines; pine < pines + count; pine++) {
        for (int y = 0; y < pine->height; y++) {
            int reach = y * (3 + y % 5) / 26;
            gfx_hline(screen, pine->x - reach, pine->foot - pine->height + y, pine->x + reach,
                      PINE);
        }
    }
}

/* With a cabin, whose windows light up at night. */
static void paint_island(struct bitmap *screen)
{
    enum { X = 136, Y = SHORE_Y - 2 };
    static const struct pine pines[] = {
        {92, Y, 15}, {99, Y, 21}, {106, Y, 27}, {113, Y, 18}, {120, Y, 24}};

    gfx_ellipsefill(screen, 118, SHORE_Y, 40, 3, PINE);
    paint_pines(screen, pines, COUNT_OF(pines));
    gfx_rectfill(screen, X - 8, Y - 8, X + 8, Y, PINE);
    gfx_triangle(screen, X - 11, Y - 7, X, Y - 15, X + 12, Y - 7, PINE);
    gfx_rectfill(screen, X - 5, Y - 6, X - 2, Y - 3, LAMP);
    gfx_rectfill(screen, X + 2, Y - 6, X + 5, Y - 3, LAMP);
}

/* The water mirrors what is above it, pushed aside by the waves. */
static void paint_water(struct bitmap *screen, const struct bitmap *noise)
{
    for (int y = SHORE_Y; y < SCREEN_HEIGHT; y++) {
        int depth = y - SHORE_Y;
        const uint8_t *above = bitmap_row(screen, SHORE_Y - 1 - depth * 3 / 2);
        const uint8_t *waves = bitmap_row(noise, y * 37 % NOISE_ROWS);

        for (int x = 0; x < SCREEN_WIDTH; x++) {
            int wave = waves[x * 2 % SCREEN_WIDTH], ripple = (wave - 128) * (depth + 6) / 400;
            bool glints = wave > 120 + int_abs(x - SUN_X) * 200 / (depth + 20);

            bitmap_row(screen, y)[x] =
                glints ? GLINT + (wave / 4 + y * 5) % GLINTS
                       : MIRROR + above[int_clamp(x + ripple, 0, SCREEN_WIDTH - 1)];
        }
    }
}

static void paint_bank(struct bitmap *screen)
{
    enum { Y = SCREEN_HEIGHT - 6 };
    static const struct pine pines[] = {
        {8, Y, 150}, {34, Y, 104}, {56, Y, 58}, {288, Y, 66}, {312, Y, 112}};

    gfx_ellipsefill(screen, 10, SCREEN_HEIGHT, 110, 17, PINE);
    gfx_ellipsefill(screen, SCREEN_WIDTH, SCREEN_HEIGHT, 70, 11, PINE);
    paint_pines(screen, pines, COUNT_OF(pines));

    /* Even the speed gauge is painted now, and hidden in the colour of the bank. */
    for (int i = 0; i < GAUGE_PIPS; i++)
        gfx_rectfill(screen, 6 + i * 6, Y - i, 9 + i * 6, Y + 2, GAUGE + i);
}

void lake_paint(const struct stage *stage)
{
    struct bitmap noise = bitmap_create(stage->memory, SCREEN_WIDTH, NOISE_ROWS);

    noise_fill(noise.pixels, SCREEN_WIDTH, NOISE_ROWS, NOISE_SEED, NOISE_CELL, NOISE_OCTAVES);
    paint_sky(stage->screen, &noise, stage->random);
    paint_land(stage->screen, &noise);
    paint_island(stage->screen);
    paint_water(stage->screen, &noise);
    paint_bank(stage->screen);
}
