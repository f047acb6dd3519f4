/* The contract between a demo and the player.
 *
 * A demo is the file demos/NAME.c, which defines `const struct demo demo_NAME`. It has no loop of
 * its own, and never waits, reads a clock or touches a port, so the same file runs in the kernel,
 * the preview and the tests. Seed, keys and tick number must decide its picture. */
#pragma once

#include "lib/arena.h"
#include "lib/gfx/frame.h"
#include "lib/input/keys.h"
#include "lib/math/random.h"
#include "lib/ticks.h"

enum { DEMO_MEMORY_BYTES = 1536 * 1024 };

/* All that a demo is given. Screen and palette start black, and keep what the demo puts there. */
struct stage {
    struct bitmap *screen;   /* SCREEN_WIDTH x SCREEN_HEIGHT, with no gaps between rows */
    struct palette *palette; /* all 256 colours are the demo's own */
    struct keys *keys;       /* this tick's keys */
    struct random *random;   /* seeded afresh at each start */
    struct arena *memory;    /* DEMO_MEMORY_BYTES for tables and pictures, emptied at each start */
    int tick;                /* 0 in start, 1 in the first update */
};

struct demo {
    const char *name;     /* the file's name */
    const char *about;    /* its caption: at most 38 characters */
    const char *help;     /* its keys, for F1: lines of at most 36 characters; may be NULL */
    enum video_mode mode; /* VIDEO_VGA_256, which is the default, or VIDEO_CGA_4 */

    /* Sets up all state, since a demo is started again each time that its turn comes. */
    void (*start)(const struct stage *stage);

    /* Moves on by one tick, 70 times a second. Never skipped. May be NULL. */
    void (*update)(const struct stage *stage);

    /* Paints the present state. A slow machine skips it, so nothing may depend on whether it ran:
     * it uses no keys and no random numbers. May be NULL if update keeps the picture. */
    void (*draw)(const struct stage *stage);
};
