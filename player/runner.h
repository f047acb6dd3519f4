/* One demo at a time on its stage. */
#pragma once

#include "demos/demo.h"

struct runner {
    const struct demo *demo;
    struct stage stage; /* points at the five below */
    struct bitmap screen;
    struct palette palette;
    struct keys keys;
    struct random random;
    struct arena memory;
    bool drawn; /* the screen and palette are those of this tick */
};

/* Panics, and says why, if the demo is not one that a display can show. */
void runner_check(const struct demo *demo);

/* Takes the screen and the demos' memory from `arena`. The runner must not move afterwards. */
void runner_init(struct runner *runner, struct arena *arena);

/* Clears the stage, forgets the keys that are down, and starts `demo`. */
void runner_start(struct runner *runner, const struct demo *demo, uint32_t seed);

/* One tick, with the keys that keys_next_tick() left in `runner->keys`. */
void runner_update(struct runner *runner);

/* Brings the screen and the palette up to date. A second call in one tick is free. */
void runner_draw(struct runner *runner);
