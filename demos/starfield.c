/* A star at (x, y, z) shows at (256x / z, 256y / z) from the centre: that is all of perspective.
 * Join it to where it was a moment ago, and you have warp streaks. Move x instead of z, and the
 * near stars slide past the far ones: parallax.
 *
 * The first three seconds are the classic: 500 grey points whose z falls by one each tick. */
#include "demos/demo.h"
#include "demos/starfield/flight.h"
#include "demos/starfield/sky.h"
#include "lib/gfx/gfx.h"

enum { HALF_WIDTH = SCREEN_WIDTH / 2, HALF_HEIGHT = SCREEN_HEIGHT / 2, FARTHEST = 255 };

struct star {
    fixed x, y, z; /* 16.16 fixed point */
};

static struct star *stars;
static int count;
static struct flight flight;

/* 256x / z, as x / (z / 256) so that nothing overflows. */
static inline struct point project(fixed x, fixed y, fixed z)
{
    return (struct point){x / (z >> 8) + HALF_WIDTH, y / (z >> 8) + HALF_HEIGHT};
}

/* A star's colour is its z, and the palette runs from white to black: the nearer, the brighter. */
static HOT void draw_points(struct bitmap *screen)
{
    gfx_clear(screen, 0);
    for (const struct star *star = stars; star < stars + count; star++) {
        struct point at = project(star->x, star->y, star->z);
        uint8_t color = fix_floor(star->z);

        gfx_putpixel(screen, at.x, at.y, color);
    }
}

static void place_star(struct star *star, struct random *random, int z)
{
    do {
        star->x = random_between(random, -HALF_WIDTH, HALF_WIDTH - 1) * FIX_ONE;
        star->y = random_between(random, -HALF_HEIGHT, HALF_HEIGHT - 1) * FIX_ONE;
    } while (star->x == 0 && star->y == 0);
    star->z = z * FIX_ONE;
}

/* A star that leaves by one side comes back by the other. */
static inline fixed wrap(fixed position, fixed limit)
{
    if (int_within(position, -limit, limit))
        return position;
    return position < 0 ? position + 2 * limit : position - 2 * limit;
}

/* A star that has flown past the eye starts again in the distance. */
static HOT void move_stars(struct motion by, struct random *random)
{
    for (struct star *star = stars, *end = stars + count; star < end; star++) {
        star->x = wrap(star->x + by.x, HALF_WIDTH * FIX_ONE);
        star->y = wrap(star->y + by.y, HALF_HEIGHT * FIX_ONE);
        star->z += by.z;
        if (star->z < FIX_ONE)
            place_star(star, random, FARTHEST);
    }
}

/* After the classic: a line from where each star was to where it is, and a cross if it is near. */
static HOT void draw_streaks(struct bitmap *screen)
{
    enum { BIG_STAR_Z = 112 * FIX_ONE };
    struct motion by = flight.motion;
    fixed back_x = fix_mul(by.x, by.glow), back_y = fix_mul(by.y, by.glow);
    fixed back_z = fix_mul(by.z, by.glow);

    starfield_sky_draw(screen);
    for (int i = 0; i < count; i++) {
        const struct star *star = &stars[i];
        struct point tail = project(star->x - back_x, star->y - back_y, star->z - back_z);

        if (!int_within(tail.x, 0, SCREEN_WIDTH) || !int_within(tail.y, 0, SCREEN_HEIGHT))
            continue;
        struct point head = project(star->x, star->y, star->z);
        uint8_t color = i % TINTS * SHADES + fix_floor(star->z) * TIP_SHADES / PALETTE_SIZE + 1;

        if (head.x != tail.x || head.y != tail.y)
            gfx_line(screen, tail.x, tail.y, head.x, head.y, color + TAIL_DIMMING);
        if (star->z < BIG_STAR_Z) {
            gfx_hline(screen, head.x - 1, head.y, head.x + 1, color + TAIL_DIMMING);
            gfx_vline(screen, head.x, head.y - 1, head.y + 1, color + TAIL_DIMMING);
        }
        gfx_putpixel(screen, head.x, head.y, color);
    }
}

static void set_count(int wanted, struct random *random)
{
    for (; count < wanted; count++)
        place_star(&stars[count], random, random_between(random, 1, FARTHEST));
    count = wanted;
}

static void start(const struct stage *stage)
{
    stars = arena_take(stage->memory, MOST_STARS * sizeof *stars);
    count = 0;
    flight = (struct flight){.stars = CLASSIC_STARS, .throttle = NORMAL_THROTTLE};
    set_count(flight.stars, stage->random);
    starfield_sky_start(stage);
}

static void update(const struct stage *stage)
{
    starfield_flight_update(&flight, stage);
    set_count(flight.stars, stage->random);
    starfield_sky_fade_in(stage->palette, stage->tick - CLASSIC_TICKS);
    move_stars(flight.motion, stage->random);
}

static void draw(const struct stage *stage)
{
    if (stage->tick <= CLASSIC_TICKS)
        draw_points(stage->screen);
    else
        draw_streaks(stage->screen);
    starfield_flight_draw_readout(&flight, stage);
}

const struct demo demo_starfield = {
    .name = "starfield",
    .about = "Perspective in one division",
    .help = "Up, Down  faster, slower\n"
            "+, -      more stars, fewer",
    .start = start,
    .update = update,
    .draw = draw,
};
