/* A line is clipped by solving its formula for the first and last visible pixel, not by moving its
 * ends. So it keeps exactly the pixels of the whole line, however far away those ends are. */
#include "lib/gfx/raster/bresenham.h"

enum { TEXTURE_BITS = 16 };

/* A number of steps along one axis, from first to last inclusive. */
struct steps {
    uint32_t first, last;
};

/* Finds the steps from `start` that land in low <= i < high. Returns false if there are none. */
ALWAYS_INLINE bool steps_inside(struct steps *steps, int start, bool backwards, int low, int high)
{
    const int near = backwards ? high - 1 : low, far = backwards ? low : high - 1;

    steps->first = int_within(start, low, high) ? 0 : int_distance(start, near);
    steps->last = int_distance(start, far);
    return low < high && (backwards ? start >= far : start <= far);
}

/* The numerator of the formula: pixel i has taken this, divided by `run`, minor steps. */
static inline uint64_t numerator_at(const struct line *line, uint32_t i)
{
    return line->error + (uint64_t)i * line->rise;
}

/* The last pixel whose numerator is below `limit`. There must be such a pixel, and a later one. */
static inline uint32_t last_below(const struct line *line, uint64_t limit)
{
    return (uint32_t)((limit - 1 - line->error) / line->rise);
}

struct line_stepper line_clip(const struct bitmap *bitmap, const struct line *line)
{
    const struct clip *clip = &bitmap->clip;
    const struct line_stepper nothing = {0};
    struct steps x, y;

    if (!steps_inside(&x, line->x, line->left, clip->left, clip->right) ||
        !steps_inside(&y, line->y, line->up, clip->top, clip->bottom))
        return nothing;

    /* Along the major axis, steps are pixels. Along the minor one, the line is inside the clip
     * while enter <= numerator < leave. */
    const struct steps major = line->steep ? y : x, minor = line->steep ? x : y;
    const uint64_t enter = (uint64_t)minor.first * line->run;
    const uint64_t leave = (uint64_t)minor.last * line->run + line->run;
    uint32_t first = major.first, last = major.last < line->last ? major.last : line->last;

    if (first > last || numerator_at(line, last) < enter || numerator_at(line, first) >= leave)
        return nothing;
    if (numerator_at(line, first) < enter)
        first = last_below(line, enter) + 1;
    if (numerator_at(line, last) >= leave)
        last = last_below(line, leave);

    /* Where the line has got to by its first visible pixel. */
    const uint64_t numerator = numerator_at(line, first);
    const uint32_t across = (uint32_t)wide_divide(numerator, line->run);
    const uint32_t dx = line->steep ? across : first, dy = line->steep ? first : across;
    const int first_x = (int)(line->left ? line->x - dx : line->x + dx);
    const int first_y = (int)(line->up ? line->y - dy : line->y + dy);
    const ptrdiff_t x_step = line->left ? -1 : 1, y_step = (line->up ? -1 : 1) * bitmap->stride;

    return (struct line_stepper){
        .pixel = bitmap_row(bitmap, first_y) + first_x,
        .major = line->steep ? y_step : x_step,
        .minor = line->steep ? x_step : y_step,
        .term = {(uint32_t)numerator - across * line->run, line->rise, line->run - line->rise},
        .first = first,
        .count = (int)(last - first) + 1,
    };
}

static inline uint16_t rotate_left(uint16_t bits, unsigned count)
{
    return (uint16_t)(bits << count | bits >> (TEXTURE_BITS - count));
}

HOT NEVER_INLINE void draw_textured(struct line_stepper at, int color, uint16_t texture)
{
    const bool opaque = (color & (GFX_OPAQUE | GFX_XOR)) == GFX_OPAQUE;

    for (texture = rotate_left(texture, at.first % TEXTURE_BITS); at.count > 0; line_step(&at)) {
        texture = rotate_left(texture, 1); /* brings this pixel's bit round to the bottom */
        if (texture & 1)
            pixel_paint(at.pixel, color);
        else if (opaque)
            *at.pixel = 0;
    }
}

HOT void line_draw(struct bitmap *bitmap, const struct line *line, int color, uint16_t texture)
{
    struct line_stepper at = line_clip(bitmap, line);

    if (texture != TEXTURE_SOLID)
        draw_textured(at, color, texture);
    else if (color & GFX_XOR)
        for (; at.count > 0; line_step(&at))
            *at.pixel ^= (uint8_t)color;
    else
        for (; at.count > 0; line_step(&at))
            *at.pixel = (uint8_t)color;
}
