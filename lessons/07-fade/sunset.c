/* One picture and two palettes: it fades in to dusk, across to night, and out to black. */
#include "lessons/02-mode13h/vga.h"
#include "lessons/06-starfield/demo.h"
#include "lessons/07-fade/fade.h"

/* Where each gradient begins in the palette. The sky has a shade for each of its rows. */
enum { SKY = 0, GLOW = 80, SUN = 128, SEA = 192, HORIZON = 128 };

static struct color dusk[256] = {
    [SKY] = {6, 4, 22},       [GLOW] = {48, 14, 28}, [SUN - 1] = {63, 38, 14}, [SUN] = {63, 62, 40},
    [SEA - 1] = {63, 40, 10}, [SEA] = {36, 14, 26},  [255] = {3, 3, 14}};
static struct color night[256] = {
    [SKY] = {0, 0, 4},        [GLOW] = {2, 6, 18}, [SUN - 1] = {8, 20, 32}, [SUN] = {60, 62, 63},
    [SEA - 1] = {34, 44, 54}, [SEA] = {4, 11, 22}, [255] = {0, 1, 5}};
static int ticks;

static int color_at(int x, int y)
{
    int dx = x - 160, dy = y - 100, depth = y - HORIZON;

    if (y < HORIZON)
        return dx * dx + dy * dy < 44 * 44 ? SUN + (dy + 44) * 7 / 8 : SKY + y;

    int wave = y * y * y % 23; /* jumps about from row to row */
    bool glitters = y % 2 && int_abs(dx + y * y % 13 - 6) < 20 + wave - depth / 3;
    return glitters ? SEA - 1 - depth / 2 : SEA + depth * 3 / 4 + wave / 3;
}

static void blend(struct color palette[256])
{
    gradient(palette, SKY, GLOW);
    gradient(palette, GLOW, SUN - 1);
    gradient(palette, SUN, SEA - 1);
    gradient(palette, SEA, 255);
}

static void start(void)
{
    blend(dusk);
    blend(night);
    set_palette(all_black);
    for (int y = 0; y < 200; y++)
        for (int x = 0; x < 320; x++)
            VGA[y * 320 + x] = color_at(x, y);
    ticks = 0;
}

/* Each stage fades for 128 ticks and then rests. */
static void tick(void)
{
    const struct color *stops[] = {all_black, dusk, night, all_black};
    int stage = ticks / 200, position = int_min(ticks % 200 / 2, 64);

    fade(stops[stage], stops[stage + 1], position);
    ticks = (ticks + 1) % 600;
}

const struct demo sunset = {start, tick};
