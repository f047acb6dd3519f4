/* The frame loop, the same in the kernel and in the preview. There is one show in a program. */
#pragma once

#include "player/player.h"

/* What show_start() takes from its arena, with room to spare. */
enum { SHOW_MEMORY_BYTES = DEMO_MEMORY_BYTES + 160 * 1024 };

/* The most ticks that one frame runs. Time beyond that is dropped. */
enum { SHOW_CATCH_UP_TICKS = TICKS_PER_SECOND };

/* What the show runs on. */
struct host {
    const struct demo *const *demos;
    int demo_count;
    struct keyboard *keyboard;

    uint64_t (*now)(void); /* in microseconds */
    int (*wait)(void);     /* until a frame is due; returns the ticks since the last call */
    size_t (*present)(const struct frame *frame);  /* returns the bytes of video memory written */
    void (*poll)(void);                            /* feeds the keyboard, before each tick */
    void (*log)(const char *line);                 /* without a newline */
    void (*append_facts)(char *page, size_t size); /* lines for F2, each ending in '\n' */
};

/* Reads the options that are left, and starts the first demo. All three must last. `seed` is used
 * unless the options give one. */
void show_start(const struct host *host, struct options *options, struct arena *arena,
                uint32_t seed);

/* Draws, waits for and presents one frame, then runs the ticks that have passed. Returns false once
 * Ctrl+Alt+Del has been pressed. */
bool show_frame(void);

/* All zeros before show_start(). */
const struct player *show_player(void);
