/* XOR undoes itself: (pixel ^ 128) ^ 128 is the pixel again. So drawing a sprite a second time
 * erases it, and brings back whatever was under it. Erase, move, draw. */
#include "lessons/02-mode13h/vga.h"
#include "lessons/03-dac/dac.h"
#include "lessons/05-keyboard/keyboard.h"
#include "lessons/06-starfield/demo.h"

struct sprite {
    const uint8_t *rows; /* a bit for each dot, the leftmost highest */
    int size, zoom;      /* it is size x size dots, each of zoom x zoom pixels */
    int x, y, dx, dy;
};

/* The lines (3,0)-(3,5) and (0,3)-(5,3). Drawn one after the other, they would cancel where they
 * meet; as a mask, each pixel is touched once. */
static const uint8_t cross_rows[] = {0x04, 0x04, 0x04, 0x3F, 0x04, 0x04};
static const uint8_t ghost_rows[] = {0x3C, 0x7E, 0xDB, 0xDB, 0xFF, 0xE7, 0xFF, 0xA5};

static struct sprite cross = {cross_rows, 6, 1, 157, 97, 0, 0};
static struct sprite ghosts[] = {{ghost_rows, 8, 4, 30, 20, 1, 1},
                                 {ghost_rows, 8, 3, 250, 60, -1, 1},
                                 {ghost_rows, 8, 2, 120, 170, 2, -1}};

/* The picture uses the dark lower half of the palette, so XOR with 128 is always bright. */
static struct color palette[256] = {
    [0] = {1, 2, 10}, [127] = {12, 22, 42}, [128] = {63, 40, 8}, [255] = {63, 63, 44}};

static void xor_sprite(const struct sprite *sprite)
{
    for (int y = 0; y < sprite->size * sprite->zoom; y++)
        for (int x = 0; x < sprite->size * sprite->zoom; x++)
            if (sprite->rows[y / sprite->zoom] >> (sprite->size - 1 - x / sprite->zoom) & 1)
                VGA[(sprite->y + y) * 320 + sprite->x + x] ^= 128;
}

static bool fits(const struct sprite *sprite, int dx, int dy)
{
    int x = sprite->x + dx, y = sprite->y + dy, side = sprite->size * sprite->zoom;

    return x >= 0 && x + side <= 320 && y >= 0 && y + side <= 200;
}

static void move(struct sprite *sprite)
{
    if (!fits(sprite, sprite->dx, sprite->dy))
        return;
    xor_sprite(sprite);
    sprite->x += sprite->dx;
    sprite->y += sprite->dy;
    xor_sprite(sprite);
}

static void start(void)
{
    for (int y = 0; y < 200; y++)
        for (int x = 0; x < 320; x++)
            VGA[y * 320 + x] = ((x - 32) ^ (y + 28)) & 127;
    xor_sprite(&cross);
    for (int i = 0; i < COUNT_OF(ghosts); i++)
        xor_sprite(&ghosts[i]);
    gradient(palette, 0, 127);
    gradient(palette, 128, 255);
    set_palette(palette);
}

static void tick(void)
{
    bool left = key_held[KEY_LEFT] || key_held[KEY_HOME] || key_held[KEY_END];
    bool right = key_held[KEY_RIGHT] || key_held[KEY_PAGE_UP] || key_held[KEY_PAGE_DOWN];
    bool up = key_held[KEY_UP] || key_held[KEY_HOME] || key_held[KEY_PAGE_UP];
    bool down = key_held[KEY_DOWN] || key_held[KEY_END] || key_held[KEY_PAGE_DOWN];

    cross.dx = right - left;
    cross.dy = down - up;
    move(&cross);

    for (struct sprite *ghost = ghosts; ghost < ghosts + COUNT_OF(ghosts); ghost++) {
        if (!fits(ghost, ghost->dx, 0))
            ghost->dx = -ghost->dx;
        if (!fits(ghost, 0, ghost->dy))
            ghost->dy = -ghost->dy;
        move(ghost);
    }
}

const struct demo sprites = {start, tick};
