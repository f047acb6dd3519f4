/* The show with made-up demos, on a host that the test controls. */
#pragma once

#include "player/show.h"

enum { FAKE_DEMOS = 30 };

/* The demos are d0, d1 and so on, and all use Space. d1 is in CGA mode. d2 uses all 256 colours,
 * and sets them in draw. d3 is black until tick 40. */
extern struct fake_host {
    struct keyboard keyboard;
    char log[4000];
    const char *facts;
    const struct stage *stage; /* of the running demo */
    int keys_seen;             /* presses of any key that reached a demo */
    bool watches_all_keys;
    int ticks, tick_us; /* how many have run, and how long each takes */
    bool rebooted;
} host;

void host_begin(int demo_count, const char *command_line);

/* One frame, after which `due` ticks have passed. Returns how many of them ran. */
int host_frame(int due);

/* Runs that many ticks, and skips what draws it can. */
void host_wait(int ticks);

/* Presses up to three keys together, releases them, and runs a tick for each. */
#define host_tap(...) host_chord((const enum key[3]){__VA_ARGS__})
void host_chord(const enum key keys[3]);

const struct frame *host_screen(void);
const char *host_demo(void);

/* Is `text` on the screen, anywhere and in any one colour on another that differs from it? */
bool host_reads(const char *text);
