#include "demos/game/world.h"

#include "assets/game.h"

enum { RELOAD_TICKS = 13, SAFE_TICKS = 2 * TICKS_PER_SECOND, BLINK_TICKS = 5, MAX_GUNS = 3 };
enum { SHOT_SPEED = 6, SCROLL_SPEED = 2, SKY_TOP = 20, SKY_BOTTOM = 176, SHIP_MARGIN = 18 };
enum { OFF_SCREEN = 40 }; /* how far out an actor may fly before it is removed */

/* At each multiple of this every layer is back where it began, so the view can start again. */
enum { LAP = SCREEN_WIDTH * 16 };

static const struct {
    const struct animation *animation;
    int reach_x, reach_y; /* half of its hit box, which is smaller than its picture */
    int health, points;
} kinds[] = {
    [MINE] = {&art_game_mine, 7, 7, 2, 50},
    [WASP] = {&art_game_wasp, 7, 5, 1, 100},
    [SAUCER] = {&art_game_saucer, 14, 7, 7, 500},
    [BOLT] = {&art_game_bolt, 1, 1},
    [GEM] = {&art_game_gem, 10, 10, 0, 250},
    [SHOT] = {&art_game_shot, 5, 3},
    [BLAST] = {&art_game_blast},
    [SHIP] = {&art_game_ship, 10, 3},
};

static void place_node(struct actor *actor)
{
    const struct cel *cel = actor->node.animation->cels;

    actor->node.x = fix_round(actor->x) - cel->width / 2;
    actor->node.y = fix_round(actor->y) - cel->height / 2;
}

static void init_actor(struct world *world, struct actor *actor, enum kind kind, fixed x, fixed y)
{
    *actor = (struct actor){
        .kind = kind,
        .x = x,
        .y = y,
        .health = kinds[kind].health,
        .node = {.depth = kind, .animation = kinds[kind].animation, .started = world->scene.tick},
    };
    place_node(actor);
    node_attach(&world->props[AIR], &actor->node);
}

static void remove_actor(struct actor *actor)
{
    actor->kind = NOBODY;
    node_detach(&actor->node);
}

struct actor *world_spawn(struct world *world, enum kind kind, fixed x, fixed y)
{
    for (struct actor *actor = world->actors; actor < world->actors + MAX_ACTORS; actor++) {
        if (actor->kind == NOBODY) {
            init_actor(world, actor, kind, x, y);
            return actor;
        }
    }
    return NULL;
}

void world_create(struct world *world, struct random *random)
{
    /* clang-format off */
    static const struct node props[PROPS] = {
        [SKY]    = {.animation = &art_game_sky, .drift = FIX(1)},
        [CLOUDS] = {.animation = &art_game_clouds, .y = 82, .drift = FIX(0.9375), .repeats = true},
        [PEAKS]  = {.animation = &art_game_peaks, .y = 112, .drift = FIX(0.875), .repeats = true},
        [CITY]   = {.animation = &art_game_city, .y = 140, .drift = FIX(0.5), .repeats = true},
        [AIR]    = {.drift = FIX(1)},
        [FOREST] = {.animation = &art_game_forest, .y = 168, .repeats = true},
        [FLAME]  = {.animation = &art_game_flame, .x = -15, .y = 4, .depth = -1},
    };
    /* clang-format on */

    world->random = random;
    mem_copy(world->props, props, sizeof props);
    init_actor(world, &world->ship, SHIP, FIX(48), FIX(100));
    for (int i = 0; i < PROPS; i++)
        node_attach(i == FLAME ? &world->ship.node : &world->scene.root, &world->props[i]);
}

void world_reset(struct world *world, int danger)
{
    for (int i = 0; i < MAX_ACTORS; i++)
        remove_actor(&world->actors[i]);
    world->score = world->wave = world->wave_ticks = world->reload_ticks = world->safe_ticks = 0;
    world->lives = START_LIVES;
    world->guns = 1;
    world->danger = danger;
}

static void fire(struct world *world)
{
    for (int gun = 0; gun < world->guns; gun++) {
        int side = 2 * gun - (world->guns - 1);
        struct actor *shot =
            world_spawn(world, SHOT, world->ship.x + FIX(14), world->ship.y + side * FIX(3));

        if (shot) {
            shot->dx = FIX(SHOT_SPEED);
            shot->dy = side / 2 * FIX(0.6); /* a third gun fans them out */
        }
    }
    world->reload_ticks = RELOAD_TICKS;
}

static void fly(struct world *world, const struct controls *controls)
{
    static const struct animation *const poses[] = {&art_game_ship_climbing, &art_game_ship,
                                                    &art_game_ship_diving};
    struct actor *ship = &world->ship;

    ship->x = int_clamp(ship->x + controls->direction.x * FIX(SHIP_SPEED), FIX(SHIP_MARGIN),
                        FIX(SCREEN_WIDTH - SHIP_MARGIN));
    ship->y =
        int_clamp(ship->y + controls->direction.y * FIX(SHIP_SPEED), FIX(SKY_TOP), FIX(SKY_BOTTOM));
    ship->node.animation = poses[controls->direction.y + 1];
    place_node(ship);

    world->reload_ticks -= world->reload_ticks > 0;
    if (controls->fire && world->reload_ticks == 0)
        fire(world);
}

static bool touch(const struct actor *a, const struct actor *b)
{
    return int_abs(a->x - b->x) < (kinds[a->kind].reach_x + kinds[b->kind].reach_x) * FIX_ONE &&
           int_abs(a->y - b->y) < (kinds[a->kind].reach_y + kinds[b->kind].reach_y) * FIX_ONE;
}

static void award(struct world *world, const struct actor *actor)
{
    world->score = int_min(world->score + kinds[actor->kind].points, MAX_SCORE);
}

static void spawn_drifting(struct world *world, enum kind kind, const struct actor *from)
{
    struct actor *actor = world_spawn(world, kind, from->x, from->y);

    if (actor)
        actor->dx = FIX(-0.9);
}

static void destroy(struct world *world, struct actor *actor)
{
    spawn_drifting(world, BLAST, actor);
    if (actor->kind == SAUCER)
        spawn_drifting(world, GEM, actor);
    award(world, actor);
    remove_actor(actor);
}

static void hit_targets(struct world *world, struct actor *shot)
{
    for (struct actor *actor = world->actors; actor < world->actors + MAX_ACTORS; actor++) {
        if (is_target(actor) && actor->x < FIX(SCREEN_WIDTH) && touch(shot, actor)) {
            remove_actor(shot);
            actor->x += FIX(3); /* so that a hit shows */
            if (--actor->health == 0)
                destroy(world, actor);
            return;
        }
    }
}

static void meet_ship(struct world *world, struct actor *actor)
{
    if (actor->kind == GEM) {
        world->guns = int_min(world->guns + 1, MAX_GUNS);
        award(world, actor);
        remove_actor(actor);
    } else if (is_harmful(actor) && world->safe_ticks == 0) {
        world->lives--;
        world->guns = 1;
        world->safe_ticks = SAFE_TICKS;
        spawn_drifting(world, BLAST, &world->ship);
        destroy(world, actor);
    }
}

static bool is_spent(const struct actor *actor)
{
    int x = fix_floor(actor->x);

    return x < -OFF_SCREEN || int_abs(actor->y) > FIX(SCREEN_HEIGHT + OFF_SCREEN) ||
           (x > SCREEN_WIDTH + OFF_SCREEN && actor->dx > 0) ||
           (actor->kind == BLAST && actor->age >= animation_duration(&art_game_blast));
}

static void move(struct world *world, struct actor *actor)
{
    if (actor->steer)
        actor->steer(world, actor);
    actor->x += actor->dx;
    actor->y += actor->dy;
    actor->age++;
    place_node(actor);

    if (is_spent(actor))
        remove_actor(actor);
    else if (actor->kind == SHOT)
        hit_targets(world, actor);
    else if (world->lives > 0 && touch(actor, &world->ship))
        meet_ship(world, actor);
}

void world_update(struct world *world, const struct controls *controls)
{
    world->scene.tick++;
    world->scene.view_x = (world->scene.view_x + SCROLL_SPEED) % LAP;
    world->safe_ticks -= world->safe_ticks > 0;
    if (world->lives > 0)
        fly(world, controls);
    for (int i = 0; i < MAX_ACTORS; i++)
        if (world->actors[i].kind != NOBODY)
            move(world, &world->actors[i]);
    world->ship.node.hidden = world->lives == 0 || world->safe_ticks / BLINK_TICKS % 2;
}
