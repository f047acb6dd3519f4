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

/* Pixels are copied in groups, which spares a 486 most of the loop's own cost. */
enum { GROUP = 4 };

static void copy_through(uint8_t *to, const uint8_t *from, int count, const uint8_t *substitute)
{
    for (const uint8_t *end = from + count; from < end; from += GROUP, to += GROUP) {
        to[0] = substitute[from[0]];
        to[1] = substitute[from[1]];
        to[2] = substitute[from[2]];
        to[3] = substitute[from[3]];
    }
}

void reserved_apply(const struct reserved *reserved, struct palette *palette, struct bitmap *canvas,
                    const struct bitmap *picture, const struct clip *hole)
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

    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        const uint8_t *from = bitmap_row(picture, y);
        uint8_t *to = bitmap_row(canvas, y);
        int resume = (y >= hole->top && y < hole->bottom ? hole->right : hole->left) & -GROUP;

        copy_through(to, from, hole->left, substitute);
        copy_through(to + resume, from + resume, SCREEN_WIDTH - resume, substitute);
    }
}
