/* The same four lines, drawn three ways. Bresenham's line joins whole pixels, so a slow one waits
 * and then jumps. Keep the ends in 16.16 fixed point, and its steps glide along it instead. Wu's
 * line also shares each step between two pixels, by how near each is, and the steps are gone.
 *
 * The string art is their trail: a picture into which they are now and then drawn for good, and
 * which is dimmed a few rows at a time. So hundreds of lines cost no more than a dozen. */
#include "demos/demo.h"
#include "demos/lines/board.h"
#include "lib/gfx/gfx.h"

/* A tick adds `speed` to the time. */
enum { NORMAL_SPEED = 4, FASTEST = 16, TRAIL_EVERY = 60, HEAD_START = 1400 };

static struct bitmap trail;
static int time, speed;

/* The ends are in 16.16, with x from the middle of the style's band. */
static void draw_line(struct bitmap *bitmap, int style, struct point a, struct point b, int shades)
{
    fixed middle = (style * BAND_WIDTH + BAND_WIDTH / 2) * FIX_ONE;
    fixed x1 = middle + a.x, x2 = middle + b.x;
    int ramp = style * RAMP, color = ramp + shades - 1;

    if (style == BRESENHAM)
        gfx_line(bitmap, fix_round(x1), fix_round(a.y), fix_round(x2), fix_round(b.y), color);
    else if (style == FIXED_POINT)
        gfx_fixed_line(bitmap, x1, a.y, x2, b.y, color);
    else
        gfx_smooth_line(bitmap, x1, a.y, x2, b.y, ramp, shades);
}

/* From each pin to the next, and the mirror image. */
static void draw_lines(struct bitmap *bitmap, int shades)
{
    struct point to = lines_board_pin(0, time);

    for (int pin = 1; pin < PINS; pin++) {
        struct point from = to;

        to = lines_board_pin(pin, time);
        for (int side = 0; side < 2; side++) {
            for (int style = 0; style < STYLES; style++)
                draw_line(bitmap, style, from, to, shades);
            from.x = -from.x;
            to.x = -to.x;
        }
    }
}

static void advance(int by)
{
    for (; by > 0; by--) {
        time = (time + 1) % BOARD_PERIOD;
        lines_board_dim(&trail, time);
        if (time % TRAIL_EVERY == 0)
            draw_lines(&trail, TRAIL_SHADES);
    }
}

static void start(const struct stage *stage)
{
    trail = bitmap_create(stage->memory, SCREEN_WIDTH, SCREEN_HEIGHT);
    lines_board_paint(&trail, stage->palette);
    time = 0;
    speed = NORMAL_SPEED;
    advance(HEAD_START);
}

static void update(const struct stage *stage)
{
    int faster = key_typed(stage->keys, KEY_UP) - key_typed(stage->keys, KEY_DOWN);

    speed = int_clamp(speed + faster, 0, FASTEST);
    advance(speed);
}

static void draw(const struct stage *stage)
{
    gfx_blit(&trail, stage->screen, 0, 0, 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT);
    draw_lines(stage->screen, LIVE_SHADES);
}

const struct demo demo_lines = {
    .name = "lines",
    .about = "Lines that jump, glide and melt",
    .help = "Up, Down  faster, slower",
    .start = start,
    .update = update,
    .draw = draw,
};
