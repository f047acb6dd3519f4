/* Each shape against its definition, asked pixel by pixel. */
#include "tests/unit/draw/canvas.h"

static bool is_between(int value, int a, int b)
{
    return (a <= value && value <= b) || (b <= value && value <= a);
}

static void rectangles(struct bitmap *actual, struct bitmap *expected)
{
    int x1 = pick_coordinate(actual->width), x2 = pick_coordinate(actual->width);
    int y1 = pick_coordinate(actual->height), y2 = pick_coordinate(actual->height);
    int color = pick_color(), kind = pick(0, 4);

    if (kind == 0) {
        gfx_rect(actual, x1, y1, x2, y2, color);
    } else if (kind == 1) {
        gfx_rectfill(actual, x1, y1, x2, y2, color);
    } else if (kind == 2) {
        gfx_hline(actual, x1, y1, x2, color);
        y2 = y1;
    } else if (kind == 3) {
        gfx_vline(actual, x1, y1, y2, color);
        x2 = x1;
    } else {
        gfx_clear(actual, color);
        x1 = y1 = 0;
        x2 = y2 = INT32_MAX;
    }
    foreach (x, y, expected)
        if (is_between(x, x1, x2) && is_between(y, y1, y2) &&
            (kind != 0 || x == x1 || x == x2 || y == y1 || y == y2))
            model_plot(expected, x, y, color);
}

static void points(struct bitmap *actual, struct bitmap *expected)
{
    struct point list[40];
    int count = pick(-1, COUNT_OF(list)), color = pick_color();

    for (int i = 0; i < count; i++) {
        list[i] = (struct point){pick_coordinate(actual->width), pick_coordinate(actual->height)};
        model_plot(expected, list[i].x, list[i].y, color);
    }
    if (pick(0, 1))
        gfx_points(actual, count, list, color);
    else
        for (int i = 0; i < count; i++)
            gfx_putpixel(actual, list[i].x, list[i].y, color);
}

/* For a pixel that is x and y from the centre. */
static bool in_ellipse(huge x, huge y, huge a, huge b)
{
    if (x > a || y > b)
        return false;
    if (x == 0 || y == 0)
        return true;

    huge room_above = a * a * (4 * b * b - (2 * y - 1) * (2 * y - 1));
    huge room_beside = b * b * (4 * a * a - (2 * x - 1) * (2 * x - 1));

    return 4 * x * x * b * b < room_above || 4 * y * y * a * a < room_beside;
}

static void ellipses(struct bitmap *actual, struct bitmap *expected)
{
    const bool round = pick(0, 1), filled = pick(0, 1);
    const int size = int_max(actual->width, actual->height), color = pick_color();
    int a = pick_coordinate(size), b = round ? a : pick_coordinate(size);
    int cx = pick_coordinate(actual->width), cy = pick_coordinate(actual->height);

    if (a > size && b > size && pick(0, 3)) { /* bring the rim into view: 3, 4, 5 is on it */
        cx = (int)(a * 3LL / 5) * (pick(0, 1) ? 1 : -1) + actual->width / 2;
        cy = (int)(b * 4LL / 5) * (pick(0, 1) ? 1 : -1) + actual->height / 2;
    } else if (pick(0, 3) == 0) { /* or all of it */
        a = pick(0, 12);
        b = round ? a : pick(0, 12);
    }
    if (round)
        (filled ? gfx_circlefill : gfx_circle)(actual, cx, cy, a, color);
    else
        (filled ? gfx_ellipsefill : gfx_ellipse)(actual, cx, cy, a, b, color);
    foreach (x, y, expected) {
        huge dx = huge_abs((huge)x - cx), dy = huge_abs((huge)y - cy);

        if (in_ellipse(dx, dy, a, b) &&
            (filled || !in_ellipse(dx + 1, dy, a, b) || !in_ellipse(dx, dy + 1, a, b)))
            model_plot(expected, x, y, color);
    }
}

/* An odd number of edges cross the pixel's row at or left of it. */
static bool in_polygon(int x, int y, const struct point *corners, int count)
{
    bool inside = false;

    for (int i = 0; i < count; i++) {
        struct point a = corners[i], b = corners[(i + 1) % count];
        huge side = ((huge)x - a.x) * ((huge)b.y - a.y) - ((huge)y - a.y) * ((huge)b.x - a.x);

        if ((a.y <= y) != (b.y <= y))
            inside ^= a.y < b.y ? side >= 0 : side <= 0;
    }
    return inside;
}

static void triangles(struct bitmap *actual, struct bitmap *expected)
{
    struct point p[3];
    const int color = pick_color();

    for (int i = 0; i < COUNT_OF(p); i++)
        p[i] = (struct point){pick_coordinate(actual->width), pick_coordinate(actual->height)};
    gfx_triangle(actual, p[0].x, p[0].y, p[1].x, p[1].y, p[2].x, p[2].y, color);
    foreach (x, y, expected)
        if (in_polygon(x, y, p, COUNT_OF(p)))
            model_plot(expected, x, y, color);
}

/* Some corners of an octagon, stretched, sheared and perhaps mirrored, which keeps it convex. */
static void polygons(struct bitmap *actual, struct bitmap *expected)
{
    static const struct point octagon[] = {{1, 0}, {2, 0}, {3, 1}, {3, 2},
                                           {2, 3}, {1, 3}, {0, 2}, {0, 1}};
    const struct point u = {pick(-20, 20), pick(-9, 9)}, v = {pick(-20, 20), pick(-9, 9)};
    const struct point at = {pick(0, actual->width), pick(0, actual->height)};
    const struct color_table *table = pick(0, 1) ? scrambled_table() : NULL;
    const int color = table ? pick(0, 255) : pick_color();
    struct point corners[COUNT_OF(octagon)];
    int count = 0;

    for (const struct point *p = octagon; p < octagon + COUNT_OF(octagon); p++)
        if (pick(0, 2))
            corners[count++] =
                (struct point){at.x + p->x * u.x + p->y * v.x, at.y + p->x * u.y + p->y * v.y};
    if (table)
        gfx_trans_polygon(actual, count, corners, color, table);
    else
        gfx_polygon(actual, count, corners, color);
    foreach (x, y, expected)
        if (in_polygon(x, y, corners, count))
            model_plot(expected, x, y,
                       table ? table->mix[color][gfx_getpixel(expected, x, y)] : color);
}

TEST(rectangles_and_upright_lines_match_their_definition)
{
    run_trials(rectangles, 500);
}

TEST(points_land_where_they_are_put)
{
    run_trials(points, 100);
}

TEST(circles_and_ellipses_match_their_equation)
{
    run_trials(ellipses, 700);
}

TEST(triangles_follow_the_top_left_rule)
{
    run_trials(triangles, 400);
}

TEST(polygons_follow_it_too)
{
    run_trials(polygons, 200);
}

TEST(a_sub_bitmap_is_cut_to_fit_and_shares_pixels)
{
    uint8_t pixels[6 * 4] = {0};
    struct bitmap whole = bitmap_over(pixels, 6, 4), part = bitmap_sub(&whole, 4, -1, 9, 3);

    gfx_clear(&part, 7);
    foreach (x, y, &whole)
        assert_int_equal(gfx_getpixel(&whole, x, y), x >= 4 && y < 2 ? 7 : 0);
    assert_int_equal(gfx_getpixel(&part, 2, 0), -1);
    assert_int_equal(gfx_getpixel(&part, 0, INT32_MIN), -1);
    assert_int_equal(bitmap_sub(&whole, INT32_MAX, 0, INT32_MAX, 1).width, 0);
}

TEST(a_clip_includes_both_corners_and_stays_inside)
{
    struct bitmap bitmap = bitmap_over(NULL, 6, 4);

    bitmap_set_clip(&bitmap, 1, INT32_MIN, 3, INT32_MAX);
    assert_memory_equal(&bitmap.clip, (&(struct clip){1, 0, 4, 4}), sizeof(struct clip));
    bitmap_set_clip(&bitmap, 3, 9, 1, 12);
    assert_memory_equal(&bitmap.clip, (&(struct clip){3, 4, 3, 4}), sizeof(struct clip));
    bitmap_reset_clip(&bitmap);
    assert_memory_equal(&bitmap.clip, (&(struct clip){0, 0, 6, 4}), sizeof(struct clip));
}
