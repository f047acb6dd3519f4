/* A path is clipped by solving its formula for the first and last visible pixel, not by moving its
 * ends. So it keeps exactly the pixels of the whole line, however far away those ends are. */
#include "lib/gfx/raster/walk.h"

enum { TEXTURE_BITS = 16 };

/* A number of steps along one axis, from first to last inclusive. */
struct steps {
    uint32_t first, last;
};

/* Finds the steps from `start` that land in low <= i < high. Returns false if there are none. */
static inline bool steps_inside(struct steps *steps, int start, bool backwards, int low, int high)
{
    if (backwards) { /* ~ mirrors an axis, and cannot overflow as - can */
        int mirrored_low = ~(high - 1);

        start = ~start;
        high = ~low + 1;
        low = mirrored_low;
    }
    steps->first = (uint32_t)int_max(start, low) - (uint32_t)start;
    steps->last = (uint32_t)high - 1 - (uint32_t)start;
    return start < high && low < high;
}

/* phase + i * lesser, from which pixel i's minor steps follow. */
static inline uint64_t phase_at(const struct path *path, uint32_t i)
{
    return path->phase + (uint64_t)i * path->lesser;
}

/* The last pixel whose phase is below `limit`. There must be such a pixel, and a later one. */
static inline uint32_t last_below(const struct path *path, uint64_t limit)
{
    return (uint32_t)((limit - 1 - path->phase) / path->lesser);
}

/* part / whole in 32 binary places, rounded up. */
static inline uint32_t fraction_of(uint32_t part, uint32_t whole)
{
    return (uint32_t)(((uint64_t)part << 32 | (whole - 1)) / whole);
}

struct walk walk_clipped(const struct bitmap *bitmap, const struct path *path, uint32_t from)
{
    const struct clip *clip = &bitmap->clip;
    const struct walk nothing = {0};
    struct steps x, y;

    if (!steps_inside(&x, path->x, path->left, clip->left, clip->right) ||
        !steps_inside(&y, path->y, path->up, clip->top, clip->bottom))
        return nothing;

    struct steps major = path->steep ? y : x, minor = path->steep ? x : y;
    struct path part = *path;

    /* The line is within the minor axis's bounds while enter <= phase < leave. */
    uint64_t enter = (uint64_t)minor.first * part.greater;
    uint64_t leave = (uint64_t)minor.last * part.greater + part.greater;
    uint32_t first = major.first > from ? major.first : from;
    uint32_t last = major.last < path->last ? major.last : path->last;

    if (first > last || phase_at(path, last) < enter || phase_at(path, first) >= leave)
        return nothing;
    if (phase_at(path, first) < enter)
        first = last_below(path, enter) + 1;
    if (phase_at(path, last) >= leave)
        last = last_below(path, leave);

    uint64_t phase = phase_at(path, first);
    uint32_t turns = first ? (uint32_t)(phase / part.greater) : 0;
    uint32_t dx = path->steep ? turns : first, dy = path->steep ? first : turns;

    part.x = (int)((uint32_t)path->x + (path->left ? -dx : dx));
    part.y = (int)((uint32_t)path->y + (path->up ? -dy : dy));
    part.phase = (uint32_t)phase - turns * part.greater;
    part.last = last - first;

    struct walk walk = walk_start(bitmap, &part, fraction_of(part.phase, part.greater),
                                  fraction_of(part.lesser, part.greater));

    walk.first = first;
    return walk;
}

static inline uint32_t turn_left(uint32_t bits, uint32_t count)
{
    return bits << count | bits >> (-count & 31);
}

INNER_LOOP void paint_textured(struct walk walk, int color, uint16_t texture)
{
    const bool erase = (color & (GFX_OPAQUE | GFX_XOR)) == GFX_OPAQUE;

    /* The texture twice over, turned so that the next pixel's bit is the top one. */
    uint32_t bits =
        turn_left((uint32_t)texture << TEXTURE_BITS | texture, walk.first % TEXTURE_BITS);

    for (; walk.count > 0; walk.count--, walk_step(&walk)) {
        bits = turn_left(bits, 1);
        if (bits & 1)
            pixel_paint(walk.pixel, color);
        else if (erase)
            *walk.pixel = 0;
    }
}

HOT void path_paint(struct bitmap *bitmap, const struct path *path, int color, uint16_t texture)
{
    uint32_t from = 0;
    bool more;

    do { /* a very long line is taken up afresh before the rounding can show */
        struct walk walk = walk_clipped(bitmap, path, from);

        if (walk.count == 0)
            return;
        more = (uint64_t)(uint32_t)walk.count * path->greater > UINT32_MAX;
        if (more)
            walk.count = (int)(UINT32_MAX / path->greater);
        from = walk.first + (uint32_t)walk.count;
        if (texture == TEXTURE_SOLID)
            walk_paint(walk, color);
        else
            paint_textured(walk, color, texture);
    } while (more);
}
