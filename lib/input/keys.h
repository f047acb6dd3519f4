/* The keys as a demo sees them during one tick.
 *
 * Whenever one of these functions answers yes, the key counts as used, and the player puts off
 * moving to the next demo. */
#pragma once

#include "lib/input/keyboard.h"

/* In ticks: a quarter of a second, then 35 repeats a second. */
enum { KEY_REPEAT_DELAY = 18, KEY_REPEAT_PERIOD = 2 };

/* Only the player looks inside: a demo passes it to the functions below. All zeros means that no
 * key is down. */
struct keys {
    const struct keyboard *keyboard;
    struct key_press press; /* this tick's. Presses that come together wait for a tick each */
    uint32_t tick;
    uint32_t pressed_at[KEY_COUNT]; /* the tick of each key's last press; 0 if the demo missed it */
    bool muted;                     /* the keys are the menu's: the demo sees none */
    bool used;                      /* the demo has asked about a key and been told yes */
};

/* Is the key down? A tap shorter than a tick counts as down for one tick. */
bool key_held(struct keys *keys, enum key key);

/* Did the key go down on this tick? */
bool key_pressed(struct keys *keys, enum key key);

/* Did it go down, or is it repeating? A held key repeats after a quarter of a second. */
bool key_typed(struct keys *keys, enum key key);

/* The key that went down on this tick, or KEY_NONE. */
enum key keys_any_pressed(struct keys *keys);

/* -1, 0 or 1 on each axis. */
struct direction {
    int x, y;
};

/* The direction of the arrows, of Home, PgUp, End and PgDn for the diagonals, and of the keypad.
 * `test` is one of the three functions above. */
struct direction keys_direction(struct keys *keys, bool (*test)(struct keys *, enum key));

/* 1 if + was typed (with or without Shift, or on the keypad), -1 for -, otherwise 0. */
int keys_plus_minus(struct keys *keys);

/* For the player: begins a tick, with the keyboard's next press. Clears `muted` and `used`. */
void keys_next_tick(struct keys *keys, struct keyboard *keyboard);

/* For the player: hides this tick's press, and its key until that is pressed again. */
void keys_swallow(struct keys *keys);
