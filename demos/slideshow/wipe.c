#include "demos/slideshow/wipe.h"

static void reveal(struct bitmap *screen, const struct bitmap *next, int x, int y, int width,
                   int height)
{
    gfx_blit(next, screen, x, y, x, y, width, height);
}

/* The progress of part `number`, when `count` of them set off one after another. */
static fixed staggered(fixed progress, int number, int count)
{
    return ease_smooth(2 * progress - FIX_ONE * number / count);
}

void wipe_iris(struct bitmap *screen, const struct bitmap *next, fixed progress)
{
    enum { CORNER_DISTANCE = 201 };
    int radius = ease_mix(0, CORNER_DISTANCE, ease_smooth(progress));

    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        int rise = (y - SCREEN_HEIGHT / 2) * 6 / 5; /* pixels are a fifth taller than wide */
        int reach = int_sqrt(int_max(radius * radius - rise * rise, 0));

        reveal(screen, next, SCREEN_WIDTH / 2 - reach, y, 2 * reach, 1);
    }
}

void wipe_blinds(struct bitmap *screen, const struct bitmap *next, fixed progress)
{
    enum { SLAT = 20, SLATS = SCREEN_HEIGHT / SLAT };

    for (int i = 0; i < SLATS; i++)
        reveal(screen, next, 0, i * SLAT, SCREEN_WIDTH,
               ease_mix(0, SLAT, staggered(progress, i, SLATS)));
}

void wipe_tiles(struct bitmap *screen, const struct bitmap *next, fixed progress)
{
    enum { TILE = 40, COLUMNS = SCREEN_WIDTH / TILE, ROWS = SCREEN_HEIGHT / TILE };

    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            int margin = ease_mix(TILE / 2, 0, staggered(progress, row + column, ROWS + COLUMNS));
            int side = TILE - 2 * margin;

            reveal(screen, next, column * TILE + margin, row * TILE + margin, side, side);
        }
    }
}

void wipe_comb(struct bitmap *screen, const struct bitmap *next, fixed progress)
{
    enum { TOOTH = 10, TEETH = SCREEN_HEIGHT / TOOTH };

    for (int i = 0; i < TEETH; i++) {
        int away = ease_mix(SCREEN_WIDTH, 0, staggered(progress, i, TEETH));

        gfx_blit(next, screen, 0, i * TOOTH, i % 2 ? away : -away, i * TOOTH, SCREEN_WIDTH, TOOTH);
    }
}
