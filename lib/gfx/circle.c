/* A pixel belongs to an ellipse if the point half a pixel nearer the centre, along either axis, is
 * inside the true curve. The outline is the pixels whose outer neighbour does not belong. For a
 * circle, those are the pixels that the midpoint algorithm picks. */
#include "lib/gfx/circle.h"

#include "lib/gfx/raster/clipping.h"

/* The midpoint algorithm follows an eighth of the circle, from the top to the diagonal, and the
 * rest is mirrored. (x, y) is from the centre. */
struct arc {
    int x, y;
    int error; /* (x + 1)^2 + y (y - 1) - radius^2 */
};

static inline struct arc arc_start(int radius)
{
    return (struct arc){0, radius, 1 - radius};
}

/* A step along, and also one inwards if the midpoint between those two choices is outside. */
ALWAYS_INLINE void arc_step(struct arc *arc)
{
    arc->x++;
    if (arc->error >= 0) {
        arc->y--;
        arc->error -= 2 * arc->y;
    }
    arc->error += 2 * arc->x + 1;
}

/* The midpoint loop visits clipped pixels too, so it serves only small circles near the clip. */
enum { SMALL_RADIUS = 200 };

static bool is_small_and_near(const struct clip *clip, int x, int y, int radius)
{
    return radius >= 0 && radius <= SMALL_RADIUS &&
           int_within(x, clip->left - radius, clip->right + radius) &&
           int_within(y, clip->top - radius, clip->bottom + radius);
}

/* The two pixels of row `y` that are `reach` either side of `x`. */
ALWAYS_INLINE void plot_pair(const struct bitmap *bitmap, int x, int y, int reach, uint8_t color)
{
    if (clip_contains(&bitmap->clip, x - reach, y))
        bitmap_row(bitmap, y)[x - reach] = color;
    if (clip_contains(&bitmap->clip, x + reach, y))
        bitmap_row(bitmap, y)[x + reach] = color;
}

HOT void gfx_circle(struct bitmap *bitmap, int x, int y, int radius, int color)
{
    const struct bitmap target = *bitmap;

    /* The eighths share their end pixels, which XOR would show. */
    if (color & GFX_XOR || !is_small_and_near(&target.clip, x, y, radius)) {
        gfx_ellipse(bitmap, x, y, radius, radius, color);
        return;
    }
    for (struct arc arc = arc_start(radius); arc.x <= arc.y; arc_step(&arc)) {
        plot_pair(&target, x, y - arc.y, arc.x, (uint8_t)color);
        plot_pair(&target, x, y - arc.x, arc.y, (uint8_t)color);
        plot_pair(&target, x, y + arc.x, arc.y, (uint8_t)color);
        plot_pair(&target, x, y + arc.y, arc.x, (uint8_t)color);
    }
}

HOT void gfx_circlefill(struct bitmap *bitmap, int x, int y, int radius, int color)
{
    const struct clip *clip = &bitmap->clip;
    struct span spans[2 * SMALL_RADIUS + 1], *middle = spans + SMALL_RADIUS;

    if (!is_small_and_near(clip, x, y, radius)) {
        gfx_ellipsefill(bitmap, x, y, radius, radius, color);
        return;
    }
    /* A row may be written more than once, and its last span is its widest. */
    for (struct arc arc = arc_start(radius); arc.x <= arc.y; arc_step(&arc)) {
        const struct span narrow = {{x - arc.x, x + arc.x + 1}};
        const struct span wide = {{x - arc.y, x + arc.y + 1}};

        middle[-arc.y] = narrow;
        middle[arc.y] = narrow;
        middle[-arc.x] = wide;
        middle[arc.x] = wide;
    }

    const struct range rows = range_between(y - radius, y + radius, clip->top, clip->bottom);

    spans_fill(bitmap, rows.first, middle + (rows.first - y), rows.count, color);
}

/* The upper half of a product of 128 bits. */
static uint64_t multiply_high(uint64_t a, uint64_t b)
{
    const uint64_t a_low = (uint32_t)a, a_high = a >> 32, b_low = (uint32_t)b, b_high = b >> 32;
    const uint64_t partial = a_high * b_low + (a_low * b_low >> 32);

    return a_high * b_high + (partial >> 32) + ((a_low * b_high + (uint32_t)partial) >> 32);
}

/* Whether a point is inside the ellipse of radii a and b. Its distances from the centre are in half
 * pixels, which makes the equation b^2 x^2 < a^2 (4 b^2 - y^2). */
NEVER_INLINE bool is_inside_large(uint64_t a, uint64_t b, uint64_t x, uint64_t y)
{
    const uint64_t room = 4 * b * b - y * y;
    const uint64_t left = multiply_high(b * b, x * x), right = multiply_high(a * a, room);

    return left != right ? left < right : b * b * x * x < a * a * room;
}

/* The same. Only radii of 2^15 and more need all of 128 bits. */
ALWAYS_INLINE bool is_inside(uint32_t a, uint32_t b, uint32_t x, uint32_t y)
{
    if (a > INT16_MAX || b > INT16_MAX)
        return is_inside_large(a, b, x, y);
    return (uint64_t)(b * b) * (x * x) < (uint64_t)(a * a) * (4 * b * b - y * y);
}

/* How near to a centre, and how far from it, some pixels of a row or column are. */
struct distances {
    uint32_t near, far;
};

static struct distances distances_from(int center, int first, int last)
{
    return (struct distances){
        .near = int_distance(center, int_clamp(center, first, last)),
        .far = int_distance(center, center <= first + (last - first) / 2 ? last : first),
    };
}

/* For each row from rows.near to rows.far + 1, finds the outermost pixel's x minus columns.near, or
 * -1 if none is visible. It tests only the columns that are seen, so size costs nothing, and one
 * beyond them, so that no outline appears along the clip's own edge. */
HOT NEVER_INLINE void find_rim(int *rim, uint32_t a, uint32_t b, struct distances columns,
                               struct distances rows)
{
    uint32_t x = columns.far < a ? columns.far + 1 : a;

    rim[rows.far + 1 - rows.near] = -1; /* unless the ellipse goes on that far */
    for (uint32_t y = rows.near; y <= rows.far + 1 && y <= b; y++) {
        while (y > 0 && x > 0 && x >= columns.near && !is_inside(a, b, 2 * x - 1, 2 * y) &&
               !is_inside(a, b, 2 * x, 2 * y - 1))
            x--;
        *rim++ = (int)(x - columns.near);
    }
}

/* Draws the rows `top` to `bottom`, which the ellipse spans. */
HOT static void draw_band(struct bitmap *bitmap, struct point center, int a, int b, int top,
                          int bottom, bool filled, int color)
{
    const struct clip *clip = &bitmap->clip;
    const struct distances columns = distances_from(center.x, clip->left, clip->right - 1);
    const struct distances rows = distances_from(center.y, top, bottom);
    const int count = bottom - top + 1;
    struct span left[BAND_ROWS], right[BAND_ROWS];
    int rim[BAND_ROWS + 1];

    /* The rim is measured from the visible column nearest the centre, to keep sums small. */
    const int x = int_clamp(center.x, clip->left, clip->right - 1);

    if (columns.near > (uint32_t)a)
        return;
    find_rim(rim, a, b, columns, rows);
    for (int i = 0; i < count; i++) {
        const int *row = &rim[int_distance(top + i, center.y) - rows.near], outer = row[0];

        if (outer < 0) {
            left[i] = right[i] = (struct span){{x, x}};
        } else if (filled) {
            right[i] = (struct span){{x - outer, x + outer + 1}};
        } else {
            const int inner = int_clamp(row[1] + 1, 0, outer); /* past the next row's rim */

            left[i] = (struct span){{x - outer, x - int_max(inner, 1) + 1}};
            right[i] = (struct span){{x + inner, x + outer + 1}};
        }
    }
    spans_fill(bitmap, top, right, count, color);
    if (!filled)
        spans_fill(bitmap, top, left, count, color);
}

static void draw_ellipse(struct bitmap *bitmap, int x, int y, int a, int b, bool filled, int color)
{
    const struct clip *clip = &bitmap->clip;
    const int end = int_clamp_wide((int64_t)y + b + 1, clip->top, clip->bottom);

    if (a < 0 || b < 0 || clip->left >= clip->right)
        return;
    for (int top = int_clamp_wide((int64_t)y - b, clip->top, end); top < end; top += BAND_ROWS)
        draw_band(bitmap, (struct point){x, y}, a, b, top, int_min(top + BAND_ROWS, end) - 1,
                  filled, color);
}

void gfx_ellipse(struct bitmap *bitmap, int x, int y, int radius_x, int radius_y, int color)
{
    draw_ellipse(bitmap, x, y, radius_x, radius_y, false, color);
}

void gfx_ellipsefill(struct bitmap *bitmap, int x, int y, int radius_x, int radius_y, int color)
{
    draw_ellipse(bitmap, x, y, radius_x, radius_y, true, color);
}

struct point polar_point(struct point from, int length, fixed angle)
{
    return (struct point){from.x + fix_mul(length, fix_cos(angle)),
                          from.y + fix_mul(length, fix_sin(angle))};
}
