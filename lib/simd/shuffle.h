/* Picking a row's pixels eight at a time, with a byte shuffle. SSE2 has none, so this is only for
 * CPUs with AVX2. */
#pragma once

#include "lib/util.h"

enum { SHUFFLE_PIXELS = 8, SHUFFLE_WINDOW = 16 };

/* Eight pixels, which all lie within SHUFFLE_WINDOW bytes from `start`. */
struct shuffle {
    uint8_t picks[SHUFFLE_PIXELS]; /* each one's place in that window */
    int start;
};

/* Writes `width` pixels, rounded up to whole shuffles. */
void shuffle_row(uint8_t *to, const uint8_t *from, const struct shuffle *shuffles, int width);
