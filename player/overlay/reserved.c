#include "player/overlay/reserved.h"

static const struct rgb ui_colors[UI_COLORS] = {
    [UI_PAPER] = {2, 4, 11}, [UI_SHADE] = {8, 14, 30},   [UI_DIM] = {32, 41, 55},
    [UI_INK] = {61, 62, 63}, [UI_ACCENT] = {63, 47, 16},
};

void reserved_choose(struct reserved *reserved, const struct bitmap *picture)
{
    int uses[PALETTE_SIZE] = {0};

    for (int i = 0; i < SCREEN_WIDTH * SCREEN_HEIGHT; i++)
        uses[picture->pixels[i]]++;
    for (int color = 0; color < UI_COLORS; color++) {
        /* Never entry 0, which is also the colour of a VGA's border. */
        int least = PALETTE_SIZE - 1;
        for (int entry = least - 1; entry > 0; entry--)
            if (uses[entry] < uses[least])
                least = entry;
        reserved->entries[color] = least;
        uses[least] = INT32_MAX;
    }
}

HOT void reserved_apply(const struct reserved *reserved, struct palette *palette,
                        struct bitmap *canvas, const struct bitmap *picture)
{
    /* Further from every colour than any other colour is, so that it is never the nearest. */
    static const struct rgb out_of_reach = {UINT8_MAX, UINT8_MAX, UINT8_MAX};
    uint8_t substitute[PALETTE_SIZE];
    struct rgb lost[UI_COLORS];

    for (int entry = 0; entry < PALETTE_SIZE; entry++)
        substitute[entry] = entry;
    for (int color = 0; color < UI_COLORS; color++) {
        lost[color] = palette->colors[reserved->entries[color]];
        palette->colors[reserved->entries[color]] = out_of_reach;
    }
    for (int color = 0; color < UI_COLORS; color++)
        substitute[reserved->entries[color]] = palette_nearest(palette, lost[color]);
    for (int color = 0; color < UI_COLORS; color++)
        palette->colors[reserved->entries[color]] = ui_colors[color];

    const uint8_t *from = picture->pixels;
    uint8_t *to = canvas->pixels;
#pragma GCC unroll 8
    for (int i = 0; i < SCREEN_WIDTH * SCREEN_HEIGHT; i++)
        to[i] = substitute[from[i]];
}
