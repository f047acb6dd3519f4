#include "demos/starfield/sky.h"

#include "lib/gfx/gfx.h"

enum { NEBULA = TINTS * SHADES };

static const struct gradient_stop greys[] = {
    {1, {63, 63, 63}}, {63, {0, 0, 0}},     {64, {63, 63, 63}},
    {127, {0, 0, 0}},  {128, {63, 63, 63}}, {191, {0, 0, 0}},
};

static const struct gradient_stop tints[] = {
    {1, {63, 63, 63}},   {30, {54, 62, 63}},  {50, {20, 42, 60}},  {63, {8, 13, 32}},   /* ice */
    {64, {63, 63, 63}},  {94, {56, 56, 63}},  {114, {34, 34, 60}}, {127, {13, 10, 32}}, /* violet */
    {128, {63, 63, 63}}, {154, {63, 60, 44}}, {178, {58, 34, 24}}, {191, {24, 10, 20}}, /* amber */
    {192, {0, 0, 2}},    {204, {2, 3, 11}},   {220, {11, 5, 22}},  {236, {28, 9, 29}},
    {248, {45, 20, 28}}, {255, {56, 38, 32}},
};

static struct bitmap sky;
static struct palette grey, tinted;

/* Clouds, brightest along a slanting band, and faint specks: all too far away to move. */
static void paint_sky(void)
{
    enum { SEED = 3, CELL = 48, OCTAVES = 5, SPECKS = 700 };

    noise_fill(sky.pixels, SCREEN_WIDTH, SCREEN_HEIGHT, SEED, CELL, OCTAVES);
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        uint8_t *row = bitmap_row(&sky, y);

        for (int x = 0; x < SCREEN_WIDTH; x++) {
            int off_band = y - SCREEN_HEIGHT / 2 + (x - SCREEN_WIDTH / 2) / 3 + (row[x] - 128) / 2;
            int light = row[x] * row[x] * 5 / (off_band * off_band * 2 + 2400);

            row[x] = NEBULA + int_min(light * 104 / (light + 70), SHADES - 1);
        }
    }
    for (int i = 0; i < SPECKS; i++) {
        uint8_t *speck = &sky.pixels[random_hash(i) % (SCREEN_WIDTH * SCREEN_HEIGHT)];
        *speck = int_min(*speck + 10 + i % 24, PALETTE_SIZE - 1);
    }
}

void starfield_sky_start(const struct stage *stage)
{
    for (int i = 1; i < PALETTE_SIZE; i++) {
        uint8_t level = (PALETTE_SIZE - i) / 4;
        stage->palette->colors[i] = (struct rgb){level, level, level};
    }
    palette_gradient(&grey, greys, COUNT_OF(greys));
    palette_gradient(&tinted, tints, COUNT_OF(tints));

    sky = bitmap_create(stage->memory, SCREEN_WIDTH, SCREEN_HEIGHT);
    paint_sky();
}

void starfield_sky_fade_in(struct palette *palette, int ticks)
{
    if (ticks > 0 && ticks <= 2 * FADE_END)
        palette_fade(palette, &grey, &tinted, ticks / 2);
}

void starfield_sky_draw(struct bitmap *screen)
{
    gfx_blit(&sky, screen, 0, 0, 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT);
}
