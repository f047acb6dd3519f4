/* It imagines each of the nine ways that it could steer, a little way ahead, and takes the one that
 * keeps furthest from harm and comes nearest to a gem or a line of fire. */
#include "demos/game/autopilot.h"

enum { LOOK_TICKS = 5, LOOKS = 3, MARGIN_X = 34, MARGIN_Y = 22, HOME_X = 56 };

/* It holds its fire until the enemy is well in view, which makes a better show. */
enum { FIRE_WITHIN = 30, FIRE_FROM_X = 256 };

/* A gem if there is one, or else the foremost enemy that can still be shot. NULL if neither. */
static const struct actor *choose_goal(const struct world *world)
{
    const struct actor *goal = NULL;

    for (const struct actor *actor = world->actors; actor < world->actors + MAX_ACTORS; actor++) {
        if (actor->kind == GEM && actor->x < FIX(SCREEN_WIDTH) / 2 && actor->x > FIX(0))
            return actor;
        if (is_target(actor) && actor->x > world->ship.x + FIX(MARGIN_X) &&
            (!goal || actor->x < goal->x))
            goal = actor;
    }
    return goal;
}

static int overlap(fixed offset, int margin)
{
    return int_max(margin - int_abs(fix_floor(offset)), 0);
}

/* How deeply `actor` would come within the ship's safety margin. The sooner, the more it counts. */
static int threat(const struct actor *ship, struct direction way, const struct actor *actor)
{
    fixed x = actor->x - ship->x, y = actor->y - ship->y;
    int sum = 0;

    for (int weight = LOOKS; weight > 0; weight--) {
        x += (actor->dx - way.x * FIX(SHIP_SPEED)) * LOOK_TICKS;
        y += (actor->dy - way.y * FIX(SHIP_SPEED)) * LOOK_TICKS;
        sum += overlap(x, MARGIN_X) * overlap(y, MARGIN_Y) * weight;
    }
    return sum;
}

struct controls autopilot(const struct world *world)
{
    enum { WAYS = 9, STRIDE = SHIP_SPEED * LOOK_TICKS };
    const struct actor *ship = &world->ship, *goal = choose_goal(world);
    int to_x = (goal && goal->kind == GEM ? fix_floor(goal->x) : HOME_X) - fix_floor(ship->x);
    int to_y = (goal ? fix_floor(goal->y) : SCREEN_HEIGHT / 2) - fix_floor(ship->y);
    bool in_sights = goal && goal->x < FIX(FIRE_FROM_X) && int_abs(to_y) < FIRE_WITHIN;
    struct controls best = {.fire = in_sights};
    int least = INT32_MAX;

    for (int i = 0; i < WAYS; i++) {
        struct direction way = {i % 3 - 1, i / 3 - 1};
        int cost = int_abs(to_x - way.x * STRIDE) + 2 * int_abs(to_y - way.y * STRIDE);

        for (int j = 0; j < MAX_ACTORS; j++)
            if (is_harmful(&world->actors[j]))
                cost += threat(ship, way, &world->actors[j]);
        if (cost < least) {
            least = cost;
            best.direction = way;
        }
    }
    return best;
}
