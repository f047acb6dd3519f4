#include "lib/color/tour.h"
#include "tests/unit/color/palettes.h"

enum { PERIOD = 100 };

static const struct scheme schemes[] = {
    {{{0, {60, 0, 0}}, {10, {40, 0, 0}}, {20, {9, 9, 9}}}},
    {{{0, {0, 20, 0}}, {10, {0, 60, 0}}}},
};

static struct tour *fresh_tour(void)
{
    static uint8_t memory[4096];
    struct arena arena = arena_over(memory, sizeof memory);

    return tour_create(&arena, schemes, COUNT_OF(schemes), PERIOD);
}

static const struct rgb *after(struct tour *tour, int ticks)
{
    while (--ticks > 0)
        tour_update(tour, false);
    return tour_update(tour, false)->colors;
}

TEST(it_rests_fades_and_comes_round)
{
    struct tour *tour = fresh_tour();

    ASSERT_RGB(after(tour, PERIOD)[5], 50, 0, 0);
    ASSERT_RGB(after(tour, FADE_END / 2)[5], 25, 20, 0);
    ASSERT_RGB(after(tour, FADE_END / 2)[5], 0, 40, 0);
    ASSERT_RGB(after(tour, PERIOD - FADE_END)[20], 0, 0, 0);
    ASSERT_RGB(after(tour, FADE_END)[20], 9, 9, 9);
}

TEST(asking_again_during_a_fade_makes_no_jump)
{
    struct tour *tour = fresh_tour();

    tour_update(tour, true);
    ASSERT_RGB(after(tour, FADE_END / 2 - 1)[5], 25, 20, 0);
    ASSERT_RGB(tour_update(tour, true)->colors[5], 25, 20, 0);
    ASSERT_RGB(after(tour, FADE_END - 1)[5], 50, 0, 0);
}
