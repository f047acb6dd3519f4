/* A tour of colour schemes: it rests on each, fades to the next, and comes round to the first. */
#pragma once

#include "lib/arena.h"
#include "lib/color/palette.h"

struct tour;

/* A scheme is a gradient. One with fewer stops than this leaves the rest zero. */
enum { SCHEME_STOPS = 16 };

struct scheme {
    struct gradient_stop stops[SCHEME_STOPS];
};

/* Rests on the first of `count` schemes, and sets off for the next every `period` ticks. */
struct tour *tour_create(struct arena *arena, const struct scheme *schemes, int count, int period);

/* Moves on a tick, and gives the colours. A fade takes FADE_END ticks; `next` asks for one now. */
const struct palette *tour_update(struct tour *tour, bool next);
