#include "demos/fade/daylight.h"

#include "demos/fade/lake.h"

enum { WHITE = 255 }; /* not in the picture */

static const struct rgb white = {63, 63, 63}, grey = {18, 18, 22}, deep_water = {4, 2, 16};

/* A time of day is a colour for each of these indices, with gradients between them. */
static const uint8_t anchors[] = {SKY,  SKY + 18,  SKY + 34, SUN - 1, SUN,      CLOUD, ROCK - 1,
                                  ROCK, ROCK + 13, HILL - 1, HILL,    PINE - 1, PINE,  LAMP};

/* clang-format off */
static const struct lighting {
    struct rgb colors[COUNT_OF(anchors)];
    int starlight; /* 0 to FADE_END */
} lightings[TIMES_OF_DAY] = {
    /* A row each for sky and sun; clouds and rock; hills, pines and lamp. */
    {{{ 7,  5, 22}, {33, 13, 33}, {61, 28, 22}, {63, 54, 26}, {63, 63, 48}, /* sunset */
      {63, 38, 26}, {22,  9, 26}, {15,  8, 25}, {34, 15, 31}, {63, 42, 32},
      { 8,  4, 16}, {33, 14, 26}, { 3,  1,  7}, {63, 46, 14}}, 10},
    {{{ 0,  0,  5}, { 1,  3, 13}, { 4, 10, 23}, {17, 26, 39}, {58, 61, 63}, /* night */
      {16, 22, 34}, { 2,  4, 12}, { 1,  2,  9}, { 5,  9, 19}, {27, 35, 48},
      { 0,  2,  5}, { 5, 10, 20}, { 0,  0,  2}, {63, 52, 18}}, 64},
    {{{15, 22, 40}, {37, 35, 50}, {60, 43, 45}, {63, 59, 47}, {63, 63, 59}, /* dawn */
      {63, 53, 48}, {39, 31, 44}, {23, 23, 39}, {38, 33, 47}, {63, 54, 52},
      {11, 17, 27}, {46, 40, 48}, { 4,  7, 13}, {40, 30, 16}}, 0},
    {{{ 5, 21, 52}, {17, 37, 60}, {39, 53, 63}, {60, 63, 61}, {63, 63, 63}, /* noon */
      {50, 57, 63}, {63, 63, 63}, {13, 20, 34}, {30, 35, 43}, {63, 63, 63},
      { 5, 21, 13}, {27, 42, 30}, { 1, 10,  7}, { 8, 14, 18}}, 0},
};
/* clang-format on */

void daylight_palette(struct palette *palette, int time_of_day)
{
    const struct lighting *lighting = &lightings[time_of_day];
    struct gradient_stop stops[COUNT_OF(anchors)];
    struct rgb *colors = palette->colors;

    for (int i = 0; i < COUNT_OF(anchors); i++)
        stops[i] = (struct gradient_stop){anchors[i], lighting->colors[i]};
    palette_gradient(palette, stops, COUNT_OF(stops));
    for (int i = 0; i < STARS; i++)
        colors[STAR + i] =
            rgb_fade(colors[SKY + i * STAR_STRIDE], white, lighting->starlight * (10 - i) / 10);
    for (int i = SKY; i < MIRROR; i++)
        colors[MIRROR + i] = rgb_fade(colors[i], deep_water, FADE_END / 5);
    for (int i = 0; i < GLINTS; i++)
        colors[GLINT + i] = rgb_fade(colors[SUN], colors[MIRROR + SKY + 30],
                                     int_abs(i - GLINTS / 2) * FADE_END / (GLINTS / 2));
}

void daylight_gauge(struct palette *palette, int speed, bool shown)
{
    struct rgb *colors = palette->colors;

    for (int i = 0; i < GAUGE_PIPS; i++) {
        const struct rgb *pip = speed >> i ? &white : &grey;

        colors[GAUGE + i] = *(shown ? pip : &colors[PINE]);
    }
    colors[WHITE] = white;
}
