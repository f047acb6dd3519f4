/* The player: keys and ticks go in, a frame comes out. It knows no hardware and no clock. */
#pragma once

#include "lib/input/keyboard.h"
#include "player/overlay/overlay.h"
#include "player/runner.h"
#include "player/settings.h"

enum player_state {
    PLAYER_PLAYING,
    PLAYER_PAUSED,  /* by P */
    PLAYER_FROZEN,  /* by `freeze=`. A demo that a key starts runs for as many ticks again */
    PLAYER_GOODBYE, /* after Q */
    PLAYER_REBOOT,  /* after Ctrl+Alt+Del: the end */
};

struct player {
    /* The caller sets these, and leaves the rest zero. */
    const struct demo *const *demos;
    int demo_count;
    struct settings settings;
    struct keyboard *keyboard;
    void (*on_start)(const struct demo *demo); /* told of each demo just before it starts */
    const char *(*facts)(void);                /* gives the F2 page, as lines that end in '\n' */

    enum player_state state;
    struct runner runner;
    struct overlay overlay;
    int running;      /* the demo's place in the playlist */
    uint32_t laps;    /* added to the seed, so that each round of the show differs */
    int ticks_left;   /* of this demo's time */
    int until_freeze; /* ticks, or NO_FREEZE */
    int fade_in;      /* 0..FADE_END */
};

/* Starts the first demo. The player must not move afterwards. */
void player_start(struct player *player, struct arena *arena);

/* Takes a key, and moves on by one tick. It never draws. */
void player_tick(struct player *player);

/* The present picture, which is valid until the next call of either function. */
struct frame player_draw(struct player *player);

/* A slow machine may skip any draw, except when this is true: the overlay is then about to choose
 * its colours from the picture, and must see the same picture on every machine. */
static inline bool player_must_draw(const struct player *player)
{
    return player->overlay.caption_is_stale || player->overlay.reserved_is_stale;
}
