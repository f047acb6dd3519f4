/* A line has a pixel for each step along its longer, major axis. The only question is when to take
 * a step along the minor axis too. */
#include "lessons/09-lines/line.h"

static void plot(uint8_t *screen, int x, int y, int color)
{
    if (x >= 0 && x < 320 && y >= 0 && y < 200)
        screen[y * 320 + x] = color;
}

/* Bresenham's algorithm. `error` is how far the true line, one step on, will be past the midpoint
 * of two pixels. It is scaled by 2 * major, which makes every term a whole number. */
void draw_line(uint8_t *screen, int x, int y, int x2, int y2, int color)
{
    int dx = int_abs(x2 - x), step_x = x2 < x ? -1 : 1;
    int dy = int_abs(y2 - y), step_y = y2 < y ? -1 : 1;
    bool steep = dy > dx;
    int major = steep ? dy : dx, minor = steep ? dx : dy;
    int error = 2 * minor - major;

    for (int i = 0; i <= major; i++) {
        plot(screen, x, y, color);
        if (error >= 0) {
            x += step_x;
            y += step_y;
            error -= 2 * major;
        } else if (steep) {
            y += step_y;
        } else {
            x += step_x;
        }
        error += 2 * minor;
    }
}

/* A digital differential analyser (DDA): add the slope at each step, and round. The ends keep their
 * fractions, so the line answers to a move of less than a pixel. */
void draw_fixed_line(uint8_t *screen, fixed x1, fixed y1, fixed x2, fixed y2, int color)
{
    bool steep = int_abs(y2 - y1) > int_abs(x2 - x1);
    fixed major1 = steep ? y1 : x1, minor1 = steep ? x1 : y1;
    fixed major2 = steep ? y2 : x2, minor2 = steep ? x2 : y2;
    fixed slope = major1 == major2 ? 0 : (int64_t)(minor2 - minor1) * ONE / (major2 - major1);
    int first = fixed_round(int_min(major1, major2)), last = fixed_round(int_max(major1, major2));
    fixed minor = minor1 + fixed_multiply(first * ONE - major1, slope); /* at the first pixel */

    for (int major = first; major <= last; major++, minor += slope)
        if (steep)
            plot(screen, fixed_round(minor), major, color);
        else
            plot(screen, major, fixed_round(minor), color);
}
