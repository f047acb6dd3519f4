/* A fair, made of nothing but lines, rectangles, circles, ellipses, triangles and polygons. Each
 * frame is painted afresh from back to front, so that near things simply cover far ones, and
 * whatever sticks out of the screen is clipped.
 *
 * Nothing is remembered: every position is a function of the tick, with sizes chosen by eye. */
#include "demos/demo.h"
#include "lib/gfx/gfx.h"

enum { INK, CREAM, RED, ORANGE, YELLOW, TEAL, BLUE, PLUM }; /* the fair's colours */
enum { FAR_HILL = PLUM + 1, HILL, GRASS, SUN, RAY, CLOUD, LAMP, SKY };
enum { SKY_BANDS = 25, COLORS = SKY + SKY_BANDS };
enum { PAINTS = PLUM - RED + 1, GROUND_Y = 182, DAY_TICKS = 26 * TICKS_PER_SECOND };

static const struct gradient_stop day[] = {
    {INK, {9, 8, 18}},      {CREAM, {63, 60, 52}},    {RED, {58, 14, 15}},
    {ORANGE, {63, 34, 10}}, {YELLOW, {63, 52, 14}},   {TEAL, {4, 44, 40}},
    {BLUE, {10, 26, 52}},   {PLUM, {38, 14, 40}},     {FAR_HILL, {30, 44, 44}},
    {HILL, {20, 42, 26}},   {GRASS, {8, 30, 20}},     {SUN, {63, 58, 26}},
    {RAY, {63, 60, 42}},    {CLOUD, {63, 63, 62}},    {LAMP, {63, 60, 52}},
    {SKY, {12, 36, 56}},    {SKY + 14, {38, 55, 58}}, {COLORS - 1, {63, 58, 42}},
};

static const struct gradient_stop dusk[] = {
    {INK, {2, 1, 8}},       {CREAM, {54, 42, 38}},    {RED, {46, 8, 16}},
    {ORANGE, {54, 24, 10}}, {YELLOW, {58, 40, 12}},   {TEAL, {4, 28, 32}},
    {BLUE, {8, 14, 40}},    {PLUM, {26, 8, 32}},      {FAR_HILL, {24, 10, 28}},
    {HILL, {10, 9, 22}},    {GRASS, {4, 6, 14}},      {SUN, {63, 44, 14}},
    {RAY, {60, 28, 20}},    {CLOUD, {44, 20, 34}},    {LAMP, {63, 63, 36}},
    {SKY, {3, 3, 18}},      {SKY + 14, {30, 10, 34}}, {COLORS - 1, {63, 28, 16}},
};

static struct palette day_palette, dusk_palette;

/* 0 at noon and FIX_ONE at dusk. */
static fixed lateness(int tick)
{
    return FIX_HALF - fix_cos(ease_angle(tick, DAY_TICKS)) / 2;
}

static void update(const struct stage *stage)
{
    palette_fade(stage->palette, &day_palette, &dusk_palette,
                 fix_mul(FADE_END, lateness(stage->tick)));
}

static void start(const struct stage *stage)
{
    palette_gradient(&day_palette, day, COUNT_OF(day));
    palette_gradient(&dusk_palette, dusk, COUNT_OF(dusk));
    update(stage);
}

/* Bands of colour, a sun with triangles for rays, and clouds of an ellipse and two circles. */
static void draw_sky(struct bitmap *screen, int tick)
{
    enum { BAND = 7, RAYS = 14 };
    struct point sun = {70, ease_mix(56, 128, lateness(tick))};

    for (int i = 0; i < SKY_BANDS; i++)
        gfx_rectfill(screen, 0, i * BAND, SCREEN_WIDTH - 1, (i + 1) * BAND - 1, SKY + i);
    for (int i = 0; i < RAYS; i++) {
        fixed angle = ease_angle(tick, 1500) + i * (FIX_TURN / RAYS);
        struct point tip = polar_point(sun, i % 2 ? 40 : 52, angle);
        struct point a = polar_point(sun, 24, angle - FIX(7));
        struct point b = polar_point(sun, 24, angle + FIX(7));

        gfx_triangle(screen, a.x, a.y, b.x, b.y, tip.x, tip.y, RAY);
    }
    gfx_circlefill(screen, sun.x, sun.y, 20, SUN);

    for (int i = 0; i < 4; i++) {
        int x = (tick / (4 + i) + i * 130) % (SCREEN_WIDTH + 80) - 40, y = 22 + i * 21;

        gfx_ellipsefill(screen, x, y, 28, 4, CLOUD);
        gfx_circlefill(screen, x - 8, y - 4, 7, CLOUD);
        gfx_circlefill(screen, x + 5, y - 6, 9, CLOUD);
    }
}

struct balloon {
    int x, head_start;
    int pace; /* ticks to rise a pixel */
    int radius, paint;
};

/* Ellipses inside ellipses make the stripes. */
static void draw_balloon(struct bitmap *screen, int tick, const struct balloon *balloon)
{
    enum { LOWEST_Y = 235, FLIGHT = 290 };
    static const uint8_t widths[] = {24, 19, 12, 3}; /* in 24ths */
    int flown = (tick / balloon->pace + balloon->head_start) % FLIGHT;
    int x = balloon->x + flown / 4, y = LOWEST_Y - flown, radius = balloon->radius;
    int quarter = radius / 4, throat_y = y + 5 * quarter, basket_y = throat_y + quarter;
    const struct point skirt[] = {{x - 3 * quarter, y + 3 * quarter - 1},
                                  {x + 3 * quarter + 1, y + 3 * quarter - 1},
                                  {x + quarter + 1, throat_y},
                                  {x - quarter, throat_y}};

    gfx_rect(screen, x - quarter + 1, throat_y - 1, x + quarter - 1, basket_y, INK);
    gfx_rectfill(screen, x - quarter + 1, basket_y, x + quarter - 1, basket_y + quarter, INK);
    gfx_polygon(screen, COUNT_OF(skirt), skirt, balloon->paint);
    for (int i = 0; i < COUNT_OF(widths); i++)
        gfx_ellipsefill(screen, x, y, radius * widths[i] / 24, radius,
                        i % 2 ? CREAM : balloon->paint);
}

/* From back to front, each balloon and then the hill that it rises from behind. */
static void draw_country(struct bitmap *screen, int tick)
{
    static const struct layer {
        struct balloon balloon;
        int x, half_width, height, color;
    } layers[] = {
        {{150, 100, 8, 8, RED}, 160, 120, 44, FAR_HILL},
        {{10, 190, 7, 8, PLUM}, 10, 84, 48, FAR_HILL},
        {{140, 10, 5, 12, BLUE}, 290, 130, 33, HILL},
        {{6, 95, 5, 16, TEAL}, 50, 130, 24, HILL},
        {{120, 195, 4, 20, ORANGE}, 200, 110, 10, GRASS},
    };

    for (const struct layer *layer = layers; layer < layers + COUNT_OF(layers); layer++) {
        draw_balloon(screen, tick, &layer->balloon);
        gfx_ellipsefill(screen, layer->x, GROUND_Y, layer->half_width, layer->height, layer->color);
    }
}

/* Lamps all round the rim, and a spoke and a car at every third. */
static void draw_wheel(struct bitmap *screen, int tick)
{
    enum { RADIUS = 62, CARS = 12 };
    static const uint8_t hoops[] = {RADIUS, RADIUS - 1, 38, 23};
    const struct point hub = {236, 102};
    fixed turn = ease_angle(tick, 1100);

    for (int i = 0; i < COUNT_OF(hoops); i++)
        gfx_circle(screen, hub.x, hub.y, hoops[i], INK);
    for (int i = 0; i < 3 * CARS; i++) {
        struct point at = polar_point(hub, RADIUS, turn + i * (FIX_TURN / 3 / CARS));

        if (i % 3 == 0) {
            gfx_line(screen, hub.x, hub.y, at.x, at.y, INK);
            gfx_rect(screen, at.x - 5, at.y + 2, at.x + 5, at.y + 9, INK);
            gfx_ellipsefill(screen, at.x, at.y + 2, 6, 1, CREAM);
            gfx_rectfill(screen, at.x - 5, at.y + 8, at.x + 5, at.y + 13, RED + i / 3 % PAINTS);
        }
        gfx_rectfill(screen, at.x - 1, at.y - 1, at.x, at.y, (i + tick / 12) % 3 ? LAMP : RED);
    }
    for (int side = -1; side <= 1; side += 2)
        gfx_triangle(screen, hub.x, hub.y - 6, hub.x + side * 24, GROUND_Y, hub.x + side * 32,
                     GROUND_Y, CREAM);
    gfx_circlefill(screen, hub.x, hub.y, 6, RED);
    gfx_circlefill(screen, hub.x, hub.y, 2, LAMP);
}

/* A plain tent, and then its stripes: the roof's are a fan of triangles. */
static void draw_tent(struct bitmap *screen, int tick, int x, int stripe, int paint)
{
    enum { STRIPES = 9 };
    int eaves = GROUND_Y - 2 * stripe, top = eaves - 3 * stripe;
    int left = x - STRIPES * stripe / 2, right = left + STRIPES * stripe;

    gfx_rectfill(screen, left, eaves, right - 1, GROUND_Y, CREAM);
    gfx_triangle(screen, x, top, left, eaves, right, eaves, paint);
    for (int i = 0; i < STRIPES; i++, left += stripe) {
        if (i % 2) {
            gfx_rectfill(screen, left, eaves, left + stripe - 1, GROUND_Y, paint);
            gfx_triangle(screen, x, top, left, eaves, left + stripe, eaves, CREAM);
        }
        gfx_ellipsefill(screen, left + stripe / 2, eaves, stripe / 2, 2, i % 2 ? CREAM : paint);
    }
    gfx_triangle(screen, x, eaves + 3, x - stripe, GROUND_Y + 1, x + stripe, GROUND_Y + 1, INK);
    gfx_vline(screen, x, top - 10, top, INK);
    gfx_triangle(screen, x + 1, top - 11, x + 1, top - 4, x + 12,
                 top - 7 + ease_wave(tick + x, 50, 2), YELLOW);
}

/* Each spark is a short line, which flies out, slows, sinks and shrinks. */
static void draw_fireworks(struct bitmap *screen, int tick)
{
    enum { ROCKETS = 3, SPARKS = 20, LIFE = 90, RADIUS = 34 };

    for (int rocket = 0; rocket < ROCKETS; rocket++) {
        int time = tick + rocket * LIFE / ROCKETS, age = time % LIFE;
        int number = (time / LIFE * ROCKETS + rocket) % 1000;
        struct point center = {30 + number * 71 % 170, 26 + number * 17 % 36 + age * age / 700};
        int reach = fix_mul(RADIUS, ease_out(age * (FIX_ONE / LIFE)));

        if (lateness(tick - age) < FIX(0.6))
            continue;
        for (int i = 0; i < SPARKS; i++) {
            fixed angle = i * (FIX_TURN / SPARKS);
            struct point head = polar_point(center, i % 2 ? reach : reach * 2 / 3, angle);
            struct point tail = polar_point(head, -int_min(reach, LIFE - age) / 4, angle);

            gfx_line(screen, tail.x, tail.y, head.x, head.y, i % 2 ? RED + number % 3 : LAMP);
        }
    }
}

static void draw_train(struct bitmap *screen, int tick)
{
    enum { CARS = 5, LENGTH = 24, RAIL_Y = 196 };
    int x = tick / 2 % (SCREEN_WIDTH + CARS * LENGTH + 40) - LENGTH;

    gfx_hline(screen, 0, RAIL_Y, SCREEN_WIDTH - 1, INK);
    gfx_rectfill(screen, x, RAIL_Y - 17, x + 7, RAIL_Y - 4, YELLOW);
    gfx_triangle(screen, x + 12, RAIL_Y - 17, x + 20, RAIL_Y - 17, x + 16, RAIL_Y - 7, INK);
    for (int i = 0; i < CARS; i++, x -= LENGTH) {
        gfx_rectfill(screen, x, RAIL_Y - 10, x + LENGTH - 4, RAIL_Y - 4, RED + (i + 2) % PAINTS);
        for (int wheel = x + 4; wheel < x + LENGTH; wheel += LENGTH / 2) {
            gfx_circlefill(screen, wheel, RAIL_Y - 3, 3, INK);
            gfx_circle(screen, wheel, RAIL_Y - 3, 1, LAMP);
        }
    }
}

static void draw(const struct stage *stage)
{
    struct bitmap *screen = stage->screen;
    int tick = stage->tick;

    /* The ground will cover the rest, and what is clipped off costs no time. */
    bitmap_set_clip(screen, 0, 0, SCREEN_WIDTH - 1, GROUND_Y - 1);
    draw_sky(screen, tick);
    draw_fireworks(screen, tick);
    draw_country(screen, tick);
    bitmap_reset_clip(screen);

    gfx_rectfill(screen, 0, GROUND_Y, SCREEN_WIDTH - 1, SCREEN_HEIGHT - 1, GRASS);
    draw_wheel(screen, tick);
    draw_tent(screen, tick, 34, 6, BLUE);
    draw_tent(screen, tick, 116, 10, RED);
    draw_train(screen, tick);
}

const struct demo demo_shapes = {
    .name = "shapes",
    .about = "A fair built of circles and triangles",
    .start = start,
    .update = update,
    .draw = draw,
};
