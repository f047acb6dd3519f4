#include "lib/gfx/fixed_line.h"

#include "lib/color/palette.h"
#include "lib/gfx/line.h"
#include "lib/gfx/raster/walk.h"

/* A smooth line has its slope in these units, in which a walk of any length is exact. */
#define SMOOTH_UNITS BIT(31)

/* The path of the pixels in which the line lies, once it is moved `bias` along its minor axis. It
 * always runs rightwards or downwards, and starts at the centre of the end's column or row. */
static struct path path_between(struct point from, struct point to, fixed bias)
{
    struct line_setup line = line_set_up(from.x, from.y, to.x, to.y);
    const bool reversed = line.steep ? line.up : line.left;
    const bool falling = line.lesser && (line.steep ? line.left : line.up) != reversed;
    const struct point start = reversed ? to : from, end = reversed ? from : to;
    const fixed major = line.steep ? start.y : start.x, minor = line.steep ? start.x : start.y;
    const int first = fix_round(major), last = fix_round(line.steep ? end.y : end.x);

    /* Only the ratio counts, and a line of less than a pixel needs finer units for its phase. */
    const int finer = line.greater < FIX_ONE ? FIX_BITS : 0;
    const uint32_t greater = line.greater ? line.greater << finer : FIX_ONE;
    const uint32_t lesser = line.lesser << finer;

    /* Measured the way that the line leans, in units of 1 / greater of a pixel. */
    const int64_t leaning = (falling ? -(int64_t)minor : minor) + bias;
    const int to_center = (int)((uint32_t)first * FIX_ONE - (uint32_t)major);
    int64_t phase = ((leaning & (FIX_ONE - 1)) * greater + (int64_t)to_center * lesser) >> FIX_BITS;
    const int carry = phase < 0 ? -1 : phase >= greater;
    const int across = ((int)(leaning >> FIX_BITS) + carry) * (falling ? -1 : 1);

    return (struct path){
        .x = line.steep ? across : first,
        .y = line.steep ? first : across,
        .steep = line.steep,
        .left = line.steep && falling,
        .up = !line.steep && falling,
        .last = (uint32_t)(last - first),
        .greater = greater,
        .lesser = lesser,
        .phase = (uint32_t)phase - (uint32_t)carry * greater,
    };
}

void gfx_fixed_line(struct bitmap *bitmap, fixed x1, fixed y1, fixed x2, fixed y2, int color)
{
    struct path path = path_between((struct point){x1, y1}, (struct point){x2, y2}, FIX_HALF);

    path_paint(bitmap, &path, color, TEXTURE_SOLID);
}

/* The palette entries first to first + top. */
struct ramp {
    uint32_t first, top;
};

static inline void brighten(uint8_t *pixel, uint32_t shade, struct ramp ramp)
{
    const uint8_t old = (uint8_t)(*pixel - ramp.first);

    if (shade && (old > ramp.top || old < shade))
        *pixel = (uint8_t)(ramp.first + shade);
}

/* The line passes between a near pixel and a far one. The fraction is the far one's share. */
enum side { NEAR = 1, FAR = 2 };

SPECIALISED void shade_walk(struct walk walk, int sides, struct ramp ramp)
{
    for (; walk.count > 0; walk.count--, walk_step(&walk)) {
        const uint32_t share = (walk.fraction >> 16) * (ramp.top + 1) >> 16;

        if (sides & FAR)
            brighten(walk.pixel + (sides & NEAR ? walk.minor : 0), share, ramp);
        if (sides & NEAR)
            brighten(walk.pixel, ramp.top - share, ramp);
    }
}

HOT void gfx_smooth_line(struct bitmap *bitmap, fixed x1, fixed y1, fixed x2, fixed y2, int ramp,
                         int shades)
{
    if (!int_within(ramp, 0, PALETTE_SIZE) || shades < 2 || shades > PALETTE_SIZE - ramp)
        return;

    const struct ramp entries = {ramp, shades - 1};
    struct path path = path_between((struct point){x1, y1}, (struct point){x2, y2}, 0);

    path.lesser = (uint32_t)((uint64_t)path.lesser * SMOOTH_UNITS / path.greater);
    path.phase = (uint32_t)((uint64_t)path.phase * SMOOTH_UNITS / path.greater);
    path.greater = SMOOTH_UNITS;

    const struct walk near = walk_clipped(bitmap, &path, 0);

    if (path.steep)
        path.x += path.left ? -1 : 1;
    else
        path.y += path.up ? -1 : 1;

    const struct walk far = walk_clipped(bitmap, &path, 0);

    if (near.first == far.first && near.count == far.count) {
        shade_walk(near, NEAR | FAR, entries);
    } else {
        shade_walk(near, NEAR, entries);
        shade_walk(far, FAR, entries);
    }
}
