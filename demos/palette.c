/* The 256 colours that the BIOS gives mode 13h, and the cheapest animation there is. After 16 EGA
 * colours and 16 greys come nine rings of 24 hues. The whirlpool is painted once from those rings:
 * move every ring's colours round by one place, and it turns.
 *
 * The rings are bright, dim and dark, and each of those vivid, soft and pale. */
#include "demos/demo.h"
#include "lib/gfx/gfx.h"

enum { COLUMNS = 32, ROWS = 8, CELL = 10, CHART_HEIGHT = ROWS * CELL };
enum { READOUT_Y = CHART_HEIGHT, POOL_Y = READOUT_Y + 16 };
enum { FIRST_HUE = 32, HUES = 24, RINGS = 9 };
enum { STILL_TICKS = TICKS_PER_SECOND, WANDER_TICKS = 30 };
enum { BLACK = 0, BLUE = 9, GREEN = 10, RED = 12, WHITE = 15, DARK_GREY = 19 };

static int cursor; /* the entry that is read out */
static bool wandering, cycling;

static void paint_whirlpool(struct bitmap *screen)
{
    /* From the middle outwards: pale to vivid, and then down into the dark. */
    static const uint8_t rings[] = {2, 1, 0, 0, 0, 3, 3, 3, 6};
    enum { ARMS = 2, PETALS = 7, RING_WIDTH = 22 };

    for (int y = POOL_Y; y < SCREEN_HEIGHT; y++) {
        for (int x = 0; x < SCREEN_WIDTH; x++) {
            int dx = x - SCREEN_WIDTH / 2, dy = (y - (POOL_Y + SCREEN_HEIGHT) / 2) * 2;
            fixed angle = fix_atan2(dy, dx) + FIX_TURN;
            fixed radius = int_sqrt((dx * dx + dy * dy) * 256) * (FIX_ONE / 16); /* in 16ths */

            /* Hue follows the angle, twisted by the radius; petals ripple the radius first. */
            radius += fix_mul(radius / 7, fix_sin(PETALS * angle + radius));
            int hue = dither_round(angle / 256 * ARMS * HUES + radius / 4, x, y) % HUES;
            int ring = int_min(dither_round(radius / RING_WIDTH, x, y), COUNT_OF(rings) - 1);

            bitmap_row(screen, y)[x] = FIRST_HUE + rings[ring] * HUES + hue;
        }
    }
}

static void start(const struct stage *stage)
{
    palette_default(stage->palette);
    paint_whirlpool(stage->screen);
    cursor = FIRST_HUE;
    wandering = cycling = true;
}

/* How many places the rings have moved by `tick`: they speed up, slacken and turn back. */
static int places_at(int tick)
{
    enum { PERIOD = 20 * TICKS_PER_SECOND, REACH = 3 * HUES };

    return -ease_wave(int_max(tick - STILL_TICKS, 0) - PERIOD / 5, PERIOD, REACH);
}

static void update(const struct stage *stage)
{
    struct direction way = keys_direction(stage->keys, key_typed);
    int places = places_at(stage->tick) - places_at(stage->tick - 1);

    wandering &= !way.x && !way.y;
    if (wandering && stage->tick > STILL_TICKS && stage->tick % WANDER_TICKS == 0)
        way = (struct direction){1, random_between(stage->random, -1, 1)};
    cursor = (cursor + way.y * COLUMNS + way.x + PALETTE_SIZE) % PALETTE_SIZE;

    if (key_pressed(stage->keys, KEY_SPACE)) {
        cycling = !cycling;
        palette_default(stage->palette);
    }
    if (cycling && places != 0)
        for (int first = FIRST_HUE; first < FIRST_HUE + RINGS * HUES; first += HUES)
            palette_cycle(stage->palette, first, first + HUES - 1, places);
}

static void draw_channel(struct bitmap *screen, int x, char name, int level, int color)
{
    enum { BAR_X = 36, Y = READOUT_Y + 4 };

    gfx_textf(screen, x, Y, color, "%c %02d", name, level);
    gfx_rectfill(screen, x + BAR_X, Y + 1, x + BAR_X + CHANNEL_MAX / 2, Y + 5, DARK_GREY);
    if (level > 0)
        gfx_rectfill(screen, x + BAR_X, Y + 1, x + BAR_X + level / 2, Y + 5, color);
}

static void draw_cursor(struct bitmap *screen, struct rgb color)
{
    int x = cursor % COLUMNS * CELL, y = cursor / COLUMNS * CELL;

    gfx_rect(screen, x - 1, y - 1, x + CELL, y + CELL, WHITE);
    gfx_rect(screen, x, y, x + CELL - 1, y + CELL - 1, BLACK);

    gfx_rectfill(screen, 6, READOUT_Y + 3, 35, POOL_Y - 4, cursor);
    gfx_textf(screen, 44, READOUT_Y + 4, WHITE, "%3d", cursor);
    draw_channel(screen, 86, 'R', color.r, RED);
    draw_channel(screen, 166, 'G', color.g, GREEN);
    draw_channel(screen, 246, 'B', color.b, BLUE);
}

static void draw(const struct stage *stage)
{
    struct bitmap *screen = stage->screen;

    for (int i = 0; i < PALETTE_SIZE; i++) {
        int x = i % COLUMNS * CELL, y = i / COLUMNS * CELL;
        gfx_rectfill(screen, x, y, x + CELL - 1, y + CELL - 1, i);
    }
    gfx_rectfill(screen, 0, READOUT_Y, SCREEN_WIDTH - 1, POOL_Y - 1, BLACK);
    if (stage->tick > STILL_TICKS || !wandering)
        draw_cursor(screen, stage->palette->colors[cursor]);
}

const struct demo demo_palette = {
    .name = "palette",
    .about = "The BIOS palette, and colour cycling",
    .help = "Arrows  move the cursor\n"
            "Space   BIOS colours, or cycling",
    .start = start,
    .update = update,
    .draw = draw,
};
