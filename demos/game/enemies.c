#include "demos/game/enemies.h"

enum { MAX_DANGER = 12, WAVE_TICKS = 120, WAVE_TICKS_SAVED = 5, ENTRY_X = SCREEN_WIDTH + 20 };
enum { SWOOP_TICKS = 110, SAUCER_X = 250, SAUCER_STAY = 6 * TICKS_PER_SECOND, VOLLEY_TICKS = 64 };

/* Each step of danger adds a sixteenth. */
static fixed sped_up(const struct world *world, fixed speed)
{
    return speed + speed * world->danger / 16;
}

static void fire_at_ship(struct world *world, const struct actor *actor)
{
    struct actor *bolt = world_spawn(world, BOLT, actor->x, actor->y + FIX(6));

    if (bolt) {
        fixed angle = fix_atan2(world->ship.y - bolt->y, world->ship.x - bolt->x);
        fixed speed = sped_up(world, FIX(1.5));

        bolt->dx = fix_mul(fix_cos(angle), speed);
        bolt->dy = fix_mul(fix_sin(angle), speed);
    }
}

/* It brakes to a hover, fires for a while, and then makes a run for it. */
static void steer_saucer(struct world *world, struct actor *saucer)
{
    bool leaving = saucer->age > SAUCER_STAY;

    if (leaving || saucer->x < FIX(SAUCER_X))
        saucer->dx = ease_towards(saucer->dx, leaving ? FIX(-4) : 0, FIX(0.05));
    saucer->dy = ease_wave(saucer->age, 2 * SWOOP_TICKS, FIX(0.3));
    if (saucer->age % VOLLEY_TICKS == 0 && saucer->x < FIX(SCREEN_WIDTH))
        fire_at_ship(world, saucer);
}

static void steer_wasp(struct world *world, struct actor *wasp)
{
    (void)world;
    wasp->dy = wasp->age < 0 ? 0 : ease_wave(wasp->age + SWOOP_TICKS / 4, SWOOP_TICKS, FIX(1.2));
}

static void steer_mine(struct world *world, struct actor *mine)
{
    fixed to_ship = mine->y < world->ship.y ? FIX(0.15) : FIX(-0.15);

    if (mine->x > world->ship.x)
        mine->dy = ease_towards(mine->dy, to_ship, FIX(0.01));
}

static void (*const steering[])(struct world *, struct actor *) = {
    [MINE] = steer_mine, [WASP] = steer_wasp, [SAUCER] = steer_saucer};

/* Each member of a wave is `gap` behind the last. */
static const struct wave {
    enum kind kind;
    int count, gap;
    int scatter; /* how far above or below the wave's line each may be */
    fixed speed;
} waves[] = {
    {WASP, 6, 24, 0, FIX(1.6)},  {SAUCER, 1, 0, 0, FIX(1.5)},   {MINE, 5, 36, 44, FIX(1.0)},
    {WASP, 7, 24, 0, FIX(1.7)},  {SAUCER, 2, 40, 44, FIX(1.5)}, {WASP, 6, 18, 30, FIX(1.9)},
    {MINE, 7, 26, 48, FIX(1.1)},
};

void enemies_arrive(struct world *world)
{
    if (--world->wave_ticks > 0)
        return;

    const struct wave *wave = &waves[world->wave];
    int line = random_between(world->random, 70, 124);

    for (int i = 0; i < wave->count; i++) {
        int y = line + random_between(world->random, -wave->scatter, wave->scatter);
        struct actor *actor =
            world_spawn(world, wave->kind, (ENTRY_X + i * wave->gap) * FIX_ONE, y * FIX_ONE);

        if (actor) {
            actor->steer = steering[wave->kind];
            actor->dx = -sped_up(world, wave->speed);
            actor->age = i * wave->gap * FIX_ONE / actor->dx; /* so all follow one path */
        }
    }
    world->wave = (world->wave + 1) % COUNT_OF(waves);
    world->danger = int_min(world->danger + (world->wave == 0), MAX_DANGER);
    world->wave_ticks = WAVE_TICKS - world->danger * WAVE_TICKS_SAVED;
}
