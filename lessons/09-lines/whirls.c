/* Each box has its corners a little way along the sides of the one before. The left whirl is drawn
 * between whole pixels, and jitters. Its mirror image is drawn in 16.16, and glides.
 *
 * A frame takes a while to draw, so it is drawn in RAM and shown when done: double buffering. */
#include "lessons/02-mode13h/vga.h"
#include "lessons/03-dac/dac.h"
#include "lessons/06-starfield/demo.h"
#include "lessons/09-lines/line.h"

enum { BOXES = 28 };

static struct color palette[256] = {[1] = {8, 20, 56}, [12] = {56, 14, 48}, [BOXES] = {63, 60, 20}};
static uint8_t buffer[320 * 200];
static int ticks;

static void draw_whirls(fixed along)
{
    /* The first corner is repeated at the end, to close the box. */
    fixed x[5] = {3 * ONE, 157 * ONE, 157 * ONE, 3 * ONE, 3 * ONE};
    fixed y[5] = {3 * ONE, 3 * ONE, 196 * ONE, 196 * ONE, 3 * ONE};

    mem_set(buffer, 0, sizeof buffer);
    for (int color = 1; color <= BOXES; color++) {
        for (int i = 0; i < 4; i++) {
            draw_line(buffer, fixed_round(x[i]), fixed_round(y[i]), fixed_round(x[i + 1]),
                      fixed_round(y[i + 1]), color);
            draw_fixed_line(buffer, 319 * ONE - x[i], y[i], 319 * ONE - x[i + 1], y[i + 1], color);
            x[i] += fixed_multiply(x[i + 1] - x[i], along);
            y[i] += fixed_multiply(y[i + 1] - y[i], along);
        }
        x[4] = x[0];
        y[4] = y[0];
    }
}

static void start(void)
{
    fill_rect(0, 0, 320, 200, 0);
    gradient(palette, 1, 12);
    gradient(palette, 12, BOXES);
    set_palette(palette);
}

static void tick(void)
{
    mem_copy((uint8_t *)VGA, buffer, sizeof buffer); /* first, to stay ahead of the beam */
    ticks = (ticks + 1) % 1024;
    draw_whirls(ONE / 24 + 8 * int_abs(ticks - 512));
}

const struct demo whirls = {start, tick};
