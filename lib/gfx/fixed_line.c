/* A 16.16 line is stepped like any other. Only its start differs: the error term begins at wherever
 * the true line crosses its first column, not at half a pixel.
 *
 * The comments speak of a shallow line, whose major axis is x. For a steep one, swap x and y. */
#include "lib/gfx/fixed_line.h"

#include "lib/color/palette.h"
#include "lib/gfx/line.h"
#include "lib/gfx/raster/bresenham.h"

/* The line whose pixel in each column is floor(y + bias), with y measured the way that it leans. */
static struct line line_between(struct point from, struct point to, fixed bias)
{
    /* Always draw from left to right, so that swapping the ends makes no difference. */
    const struct line_setup setup = line_set_up(from.x, from.y, to.x, to.y);
    const bool steep = setup.steep, swapped = steep ? setup.up : setup.left;
    const bool y_falls = setup.lesser && (steep ? setup.left : setup.up) != swapped;
    const struct point start = swapped ? to : from, end = swapped ? from : to;
    const fixed x = steep ? start.y : start.x, y = steep ? start.x : start.y;
    const int first = fix_round(x), last = fix_round(steep ? end.y : end.x);

    /* The error term counts in steps of 1 / run of a pixel. For a line under a pixel long those are
     * too coarse, so both rise and run are scaled up, which keeps the slope. */
    const int scaling = setup.greater < FIX_ONE ? FIX_BITS : 0;
    const uint32_t run = setup.greater ? setup.greater << scaling : FIX_ONE;
    const uint32_t rise = setup.lesser << scaling;

    /* Mirror a line whose y falls, and split y into a whole row and an error term. */
    const int64_t height = (y_falls ? -(int64_t)y : y) + bias;
    const int64_t fraction = height & (FIX_ONE - 1);

    /* Slide along the line to the centre of the first column. That may cross into another row. */
    const fixed slide = (fixed)((uint32_t)first * FIX_ONE - (uint32_t)x);
    const int64_t error = (fraction * run + (int64_t)slide * rise) >> FIX_BITS;
    const int crossed = error < 0 ? -1 : error >= run ? 1 : 0;
    const int row = ((int)(height >> FIX_BITS) + crossed) * (y_falls ? -1 : 1);

    return (struct line){
        .x = steep ? row : first,
        .y = steep ? first : row,
        .steep = steep,
        .left = steep && y_falls,
        .up = !steep && y_falls,
        .last = (uint32_t)(last - first),
        .error = (uint32_t)error - (uint32_t)crossed * run,
        .rise = rise,
        .run = run,
    };
}

void gfx_fixed_line(struct bitmap *bitmap, fixed x1, fixed y1, fixed x2, fixed y2, int color)
{
    struct line line = line_between((struct point){x1, y1}, (struct point){x2, y2}, FIX_HALF);

    line_draw(bitmap, &line, color, TEXTURE_SOLID);
}

/* A smooth line has a run of 2^31, which makes its error term a binary fraction of a pixel. */
enum { RUN_BITS = 31 };

/* The true line passes between two pixels of each column, and the error term says how far it is
 * from the first towards the second. This draws one of the two, in its share of the shades. */
ALWAYS_INLINE void draw_side(struct bitmap *bitmap, const struct line *line, bool second,
                             unsigned ramp, unsigned shades)
{
    for (struct line_stepper at = line_clip(bitmap, line); at.count > 0; line_step(&at)) {
        const unsigned share = (at.term.error >> (RUN_BITS - FIX_BITS)) * shades >> FIX_BITS;
        const unsigned shade = second ? share : shades - 1 - share;
        const uint8_t old = (uint8_t)(*at.pixel - ramp);

        if (shade && (old >= shades || old < shade))
            *at.pixel = (uint8_t)(ramp + shade);
    }
}

HOT void gfx_smooth_line(struct bitmap *bitmap, fixed x1, fixed y1, fixed x2, fixed y2, int ramp,
                         int shades)
{
    if (!int_within(ramp, 0, PALETTE_SIZE) || shades < 2 || shades > PALETTE_SIZE - ramp)
        return;

    struct line line = line_between((struct point){x1, y1}, (struct point){x2, y2}, 0);

    line.error = (uint32_t)(((uint64_t)line.error << RUN_BITS) / line.run);
    line.rise = (uint32_t)(((uint64_t)line.rise << RUN_BITS) / line.run);
    line.run = BIT(RUN_BITS);

    draw_side(bitmap, &line, false, ramp, shades);
    if (line.steep)
        line.x += line.left ? -1 : 1;
    else
        line.y += line.up ? -1 : 1;
    draw_side(bitmap, &line, true, ramp, shades);
}
