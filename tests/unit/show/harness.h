/* The test harness: runs one demo by itself, with no player around it. */
#pragma once

#include "player/runner.h"
#include "tests/unit/support/unit.h"

/* There is only one, since demos keep their state in statics. */
extern struct harness {
    struct runner runner;
    struct keyboard keyboard; /* press and release on it between ticks */
} harness;

/* Starts the demo of that name afresh. Skips the test if DEMOS= has left it out of the build. */
void harness_start(const char *name, uint32_t seed);

/* Updates without drawing. */
void harness_run(int ticks);

/* Presses and releases a key, and runs the tick that sees it. */
void harness_tap(enum key key);

/* Draws, and checks that the DAC's values and the indices are within what the mode can show. */
const struct frame *harness_draw(void);

/* Draws, and tells whether `text` is there, as gfx_text would draw it. */
bool harness_shows_text(int x, int y, int color, const char *text);

/* Adds a test called "DEMO: TITLE", which finds the demo's name in `*state`. */
void harness_add(const char *demo, const char *title, CMUnitTestFunction test);

/* For the lists RUNNING_ORDER and DEMOS, which mk/tools.mk exports. A word is NULL after the last,
 * and is overwritten by the next call. */
const char *make_word(const char *variable, int number);
bool make_has_word(const char *variable, const char *word);

/* Of the pixels, the palette and the mode. */
uint64_t frame_hash(const struct frame *frame);

/* Now and then presses or releases a key, most often one that demos use. */
void keyboard_mash(struct keyboard *keyboard, struct random *random);
