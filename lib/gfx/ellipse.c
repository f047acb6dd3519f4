/* A pixel belongs to an ellipse if the point half a pixel nearer the centre, along either axis, is
 * inside the true curve. For a circle that is the midpoint algorithm's choice. The outline is the
 * pixels whose outer neighbour does not belong. */
#include "lib/gfx/circle.h"

#include "lib/gfx/raster/span.h"

/* Up to this radius, the equation can be stepped in 32 bits. With the largest, it takes 128. */
enum { STEPPED_RADIUS_MAX = 400 };

/* What a band of the clip shows of the ellipse, as distances from its centre. */
struct quarter {
    uint32_t a, b; /* the radii */
    uint32_t near_x, far_x, near_y, far_y;
    int reach[SPAN_BAND + 1]; /* the outermost pixel of rows near_y to far_y + 1, less near_x */
};

/* For a small ellipse: follows the rim from the end of the x axis. */
static void step_rim(struct quarter *quarter)
{
    const int a2 = quarter->a * quarter->a, b2 = quarter->b * quarter->b;
    const int near_y = quarter->near_y, last_y = int_min(quarter->far_y + 1, quarter->b);
    int x = quarter->a;
    int error = 0;                               /* 4 (b^2 x^2 + a^2 y^2 - a^2 b^2) */
    int x_gain = b2 * (4 * x - 1), y_gain = -a2; /* what half a pixel inwards takes off that */

    for (int y = 0; y <= last_y; y++) {
        for (; error >= x_gain && error >= y_gain && x > 0 && y > 0; x--) {
            error -= 2 * (x_gain - b2);
            x_gain -= 4 * b2;
        }
        if (y >= near_y)
            quarter->reach[y - near_y] = x - (int)quarter->near_x;
        y_gain += 4 * a2;
        error += 2 * (y_gain - a2);
    }
}

/* The upper half of a product of 128 bits. */
static uint64_t multiply_high(uint64_t a, uint64_t b)
{
    const uint64_t a_low = (uint32_t)a, a_high = a >> 32, b_low = (uint32_t)b, b_high = b >> 32;
    const uint64_t partial = a_high * b_low + (a_low * b_low >> 32);

    return a_high * b_high + (partial >> 32) + ((a_low * b_high + (uint32_t)partial) >> 32);
}

static inline uint64_t square(uint32_t value)
{
    return (uint64_t)value * value;
}

/* b^2 x^2 < a^2 (b^2 - y^2), for a point whose distances from the centre are in half pixels. */
static bool is_inside(const struct quarter *quarter, uint32_t x, uint32_t y)
{
    const uint64_t a2 = square(quarter->a), b2 = square(quarter->b), room = 4 * b2 - square(y);
    const uint64_t left = multiply_high(b2, square(x)), right = multiply_high(a2, room);

    return left != right ? left < right : b2 * square(x) < a2 * room;
}

/* For a large one: tests only the rows and columns that are seen, so its size costs nothing. It
 * starts one beyond them, so that no outline appears along the clip's own edge. */
static void search_rim(struct quarter *quarter)
{
    uint32_t x = quarter->far_x < quarter->a ? quarter->far_x + 1 : quarter->a;

    for (uint32_t y = quarter->near_y; y <= quarter->far_y + 1 && y <= quarter->b; y++) {
        while (x >= quarter->near_x && x > 0 && y > 0 && !is_inside(quarter, 2 * x, 2 * y - 1) &&
               !is_inside(quarter, 2 * x - 1, 2 * y))
            x--;
        quarter->reach[y - quarter->near_y] = (int)(x - quarter->near_x);
    }
}

static uint32_t farthest(int center, int first, int last)
{
    return int_distance(center, center <= first + (last - first) / 2 ? last : first);
}

/* Draws the rows `top` to `bottom`, which the ellipse spans. */
static void draw_band(struct bitmap *bitmap, struct point center, struct quarter *quarter, int top,
                      int bottom, bool filled, int color)
{
    /* A centre that is beside the clip is moved onto its edge, which keeps all the sums small. */
    const int x = int_clamp(center.x, bitmap->clip.left, bitmap->clip.right - 1);
    const int count = bottom - top + 1;
    struct span left[SPAN_BAND], right[SPAN_BAND];

    quarter->near_x = int_distance(center.x, x);
    quarter->far_x = farthest(center.x, bitmap->clip.left, bitmap->clip.right - 1);
    quarter->near_y = int_distance(center.y, int_clamp(center.y, top, bottom));
    quarter->far_y = farthest(center.y, top, bottom);
    if (quarter->near_x > quarter->a)
        return;
    quarter->reach[quarter->far_y + 1 - quarter->near_y] = -1;
    if (quarter->a <= STEPPED_RADIUS_MAX && quarter->b <= STEPPED_RADIUS_MAX)
        step_rim(quarter);
    else
        search_rim(quarter);

    for (int i = 0; i < count; i++) {
        const int *reach = &quarter->reach[int_distance(top + i, center.y) - quarter->near_y];
        const int outer = reach[0], inner = int_clamp(reach[1] + 1, 0, outer);

        if (outer < 0) {
            left[i] = right[i] = (struct span){{x, x}};
        } else if (filled) {
            right[i] = (struct span){{x - outer, x + outer + 1}};
        } else {
            left[i] = (struct span){{x - outer, x - int_max(inner, 1) + 1}};
            right[i] = (struct span){{x + inner, x + outer + 1}};
        }
    }

    const int widest = int_max(quarter->reach[0], 0);
    const struct span extent = {{x - widest, x + widest + 1}};

    spans_draw(bitmap, top, right, count, extent, color);
    if (!filled)
        spans_draw(bitmap, top, left, count, extent, color);
}

static void draw_ellipse(struct bitmap *bitmap, int x, int y, int a, int b, bool filled, int color)
{
    const struct clip *clip = &bitmap->clip;
    struct quarter quarter;

    if (a < 0 || b < 0 || clip->left >= clip->right)
        return;

    const int end = wide_clamp((int64_t)y + b + 1, clip->top, clip->bottom);

    quarter.a = a;
    quarter.b = b;
    for (int top = wide_clamp((int64_t)y - b, clip->top, end); top < end; top += SPAN_BAND)
        draw_band(bitmap, (struct point){x, y}, &quarter, top, int_min(top + SPAN_BAND, end) - 1,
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
