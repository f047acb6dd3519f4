/* The game's world and its rules. It knows no keys and draws nothing: it keeps a scene. */
#pragma once

#include "demos/demo.h"
#include "lib/gfx/gfx.h"
#include "lib/image/scene.h"

enum { MAX_ACTORS = 64, MAX_SCORE = 999999, SHIP_SPEED = 2, START_LIVES = 3 };

/* Those from MINE to BOLT harm the ship, and those from MINE to SAUCER can be shot. */
enum kind { NOBODY, MINE, WASP, SAUCER, BOLT, GEM, SHOT, BLAST, SHIP };

/* The landscape from back to front, with the actors in AIR, and the ship's exhaust. */
enum { SKY, CLOUDS, PEAKS, CITY, AIR, FOREST, FLAME, PROPS };

struct world;

struct actor {
    enum kind kind;
    fixed x, y;   /* of its middle, on the screen */
    fixed dx, dy; /* a tick */
    int age, health;
    struct node node;
    void (*steer)(struct world *world, struct actor *self); /* before each move; may be NULL */
};

/* What the player or the autopilot asks of the ship for one tick. */
struct controls {
    struct direction direction;
    bool fire;
};

struct world {
    struct scene scene;
    struct node props[PROPS];
    struct actor ship, actors[MAX_ACTORS];
    struct random *random;
    int score, lives, guns;
    int danger;       /* rises with the waves, and makes them faster and closer */
    int wave;         /* which comes next */
    int wave_ticks;   /* until it comes */
    int reload_ticks; /* until the ship can fire */
    int safe_ticks;   /* until it can be hit */
};

/* Lays out the landscape and the ship in a zeroed world. The caller gives its scene the sheet. */
void world_create(struct world *world, struct random *random);

/* Clears the sky for a new game. The landscape goes on from where it is. */
void world_reset(struct world *world, int danger);

/* One tick of flight. */
void world_update(struct world *world, const struct controls *controls);

/* Adds an actor at rest; NULL if the sky is full. */
struct actor *world_spawn(struct world *world, enum kind kind, fixed x, fixed y);

static inline bool is_harmful(const struct actor *actor)
{
    return actor->kind >= MINE && actor->kind <= BOLT;
}

static inline bool is_target(const struct actor *actor)
{
    return actor->kind >= MINE && actor->kind <= SAUCER;
}
