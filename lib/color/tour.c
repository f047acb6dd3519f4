#include "lib/color/tour.h"

struct tour {
    const struct scheme *schemes;
    int count, period;
    int scheme; /* the one in `to` */
    int ticks;  /* since setting off for it */
    struct palette from, to, now;
};

static void load_scheme(struct tour *tour)
{
    const struct gradient_stop *stops = tour->schemes[tour->scheme].stops;
    int count = 1;

    while (count < SCHEME_STOPS && stops[count].index != 0)
        count++;
    tour->to = palette_black;
    palette_gradient(&tour->to, stops, count);
}

struct tour *tour_create(struct arena *arena, const struct scheme *schemes, int count, int period)
{
    struct tour *tour = arena_take(arena, sizeof *tour);

    tour->schemes = schemes;
    tour->count = count;
    tour->period = period;
    load_scheme(tour);
    tour->from = tour->now = tour->to;
    return tour;
}

const struct palette *tour_update(struct tour *tour, bool next)
{
    if (next || tour->ticks >= tour->period) {
        tour->scheme = (tour->scheme + 1) % tour->count;
        tour->ticks = 0;
        tour->from = tour->now;
        load_scheme(tour);
    }
    if (++tour->ticks <= FADE_END)
        palette_fade(&tour->now, &tour->from, &tour->to, tour->ticks);
    return &tour->now;
}
