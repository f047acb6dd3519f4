#include "demos/starfield/flight.h"

enum { FEWEST_STARS = 100, WHITE = 1 };
enum { THROTTLE_STEP = 25, FULL_THROTTLE = 400 };
enum { LEG_TICKS = 2 * TICKS_PER_SECOND, READOUT_TICKS = 2 * TICKS_PER_SECOND };

/* The flight eases from each of these to the next, and round again. */
static const struct motion course[] = {
    {0, 0, FIX(-1), 0},
    {0, 0, FIX(-4), FIX(5)},
    {FIX(-0.3), FIX(0.2), FIX(-5), FIX(6)},
    {FIX(-1.4), 0, 0, 0},
    {FIX(-0.7), 0, 0, 0},
    {FIX(-2), FIX(0.3), 0, 0},
    {FIX(-0.6), FIX(0.8), FIX(-0.3), 0},
    {FIX(0.4), FIX(0.4), FIX(-4), FIX(6)},
    {FIX(2.6), FIX(-0.4), 0, FIX(2)},
    {FIX(1.2), 0, 0, 0},
    {FIX(0.5), FIX(-0.5), 0, 0},
};

static void read_keys(struct flight *flight, const struct stage *stage)
{
    int faster = key_typed(stage->keys, KEY_UP) - key_typed(stage->keys, KEY_DOWN);
    int more = keys_plus_minus(stage->keys), stars = flight->stars;

    flight->throttle = int_clamp(flight->throttle + faster * THROTTLE_STEP, 0, FULL_THROTTLE);
    if (more)
        flight->stars = int_clamp(more > 0 ? stars * 2 : stars / 2, FEWEST_STARS, MOST_STARS);
    if (faster || more)
        flight->readout_until = stage->tick + READOUT_TICKS;
}

void starfield_flight_update(struct flight *flight, const struct stage *stage)
{
    int ticks = int_max(stage->tick - CLASSIC_TICKS, 0), leg = ticks / LEG_TICKS % COUNT_OF(course);
    const struct motion *from = &course[leg], *to = &course[(leg + 1) % COUNT_OF(course)];
    fixed t = ease_between(ticks % LEG_TICKS, 0, LEG_TICKS);

    read_keys(flight, stage);
    flight->motion.x = ease_mix(from->x, to->x, t) * flight->throttle / NORMAL_THROTTLE;
    flight->motion.y = ease_mix(from->y, to->y, t) * flight->throttle / NORMAL_THROTTLE;
    flight->motion.z = ease_mix(from->z, to->z, t) * flight->throttle / NORMAL_THROTTLE;
    flight->motion.glow = ease_mix(from->glow, to->glow, t);
}

void starfield_flight_draw_readout(const struct flight *flight, const struct stage *stage)
{
    if (stage->tick >= flight->readout_until)
        return;
    gfx_rectfill(stage->screen, 0, 0, SCREEN_WIDTH - 1, FONT_HEIGHT + 6, 0);
    gfx_textf(stage->screen, 4, 4, WHITE, "%d stars, speed %d%%", flight->stars, flight->throttle);
}
