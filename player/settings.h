/* The show's own options. docs/using.md says what each means. */
#pragma once

#include "demos/demo.h"
#include "lib/options.h"

enum { NO_FREEZE = -1 };

struct settings {
    int first_demo; /* its place in the playlist */
    int seconds, freeze;
    uint32_t seed;
    bool overlay, stats, info;
    const char *errors; /* a line for each word that was not understood */
};

/* Must be the last to read `options`, which must last. `seed` is used unless they give one. */
struct settings settings_read(struct options *options, const struct demo *const *demos,
                              int demo_count, uint32_t seed, struct arena *arena);
