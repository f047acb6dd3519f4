/* A plasma is a sum of waves, coloured by its height. Sines are far too slow to take for every
 * pixel, so two large maps of waves are made once, and each frame merely adds three windows that
 * slide over them. No sum passes 255, so one addition does four pixels. The rest is the palette:
 * bands of colour flow downhill, and draw closer together, without a pixel being touched. */
#include "demos/demo.h"
#include "lib/gfx/gfx.h"

enum {
    LAYERS = 3,
    PEAK = 84,
    HEIGHTS = LAYERS * PEAK + 1,
    SINES = 1024,
    TRAVEL_X = 128, /* how far a window slides from the middle of its map */
    TRAVEL_Y = 100,
    SWAY = 24, /* and how much further each of its rows may */
    MAP_WIDTH = SCREEN_WIDTH + 2 * (TRAVEL_X + SWAY),
    MAP_HEIGHT = SCREEN_HEIGHT + 2 * TRAVEL_Y,
    SCHEME_TICKS = 5 * TICKS_PER_SECOND,
};

/* Each ends as it starts, so that it can be repeated. A thin, bright band looks like gloss. */
/* clang-format off */
static const struct scheme schemes[] = {
    {{{0, {3, 0, 12}}, {40, {24, 2, 32}}, {80, {58, 10, 28}}, {112, {63, 42, 10}},
      {132, {63, 63, 52}}, {152, {22, 54, 54}}, {184, {2, 26, 46}}, {220, {2, 6, 28}},
      {255, {3, 0, 12}}}},
    {{{0, {2, 0, 10}}, {40, {6, 8, 38}}, {80, {8, 32, 60}}, {112, {34, 58, 63}},
      {132, {63, 62, 63}}, {152, {63, 32, 52}}, {184, {42, 6, 46}}, {220, {15, 0, 28}},
      {255, {2, 0, 10}}}},
    {{{0, {0, 3, 8}}, {40, {0, 18, 24}}, {80, {2, 42, 34}}, {112, {38, 60, 30}},
      {132, {62, 63, 54}}, {152, {60, 42, 14}}, {184, {42, 12, 14}}, {220, {14, 2, 16}},
      {255, {0, 3, 8}}}},
};
/* clang-format on */

static struct plasma {
    int16_t sines[SINES]; /* from -256 to 256 */
    uint8_t rings[MAP_HEIGHT][MAP_WIDTH], swirls[MAP_HEIGHT][MAP_WIDTH];
    struct tour *tour;
    int extra_bands; /* the user's, in sixteenths */
} * plasma;

static int sine(int angle)
{
    return plasma->sines[angle & (SINES - 1)];
}

/* From -512..512 to 0..PEAK. */
static uint8_t height(int two_waves)
{
    return (unsigned)((two_waves + 512) * PEAK + 512) / 1024;
}

static void make_maps(void)
{
    for (int i = 0; i < SINES; i++)
        plasma->sines[i] = ease_wave(i, SINES, 256);

    /* Rings are a wave in the distance from the middle, so one quarter gives the other three. */
    for (int y = 0; y < MAP_HEIGHT / 2; y++) {
        uint8_t *row = plasma->rings[MAP_HEIGHT / 2 + y] + MAP_WIDTH / 2;

        for (int x = 0; x < MAP_WIDTH / 2; x++)
            row[x] = row[-1 - x] = height(2 * sine(int_sqrt(30 * x * x + 40 * y * y) + SINES / 4));
        mem_copy(plasma->rings[MAP_HEIGHT / 2 - 1 - y], row - MAP_WIDTH / 2, MAP_WIDTH);
    }

    /* Swirls are a wave across and a wave down, each bent by another. */
    for (int y = 0; y < MAP_HEIGHT; y++) {
        int bend = sine(4 * y) * 3 / 4;

        for (int x = 0; x < MAP_WIDTH; x++)
            plasma->swirls[y][x] = height(sine(4 * x + bend) + sine(5 * y + sine(3 * x)));
    }
}

static void update(const struct stage *stage)
{
    int tick = stage->tick;
    const struct palette *scheme = tour_update(plasma->tour, key_pressed(stage->keys, KEY_SPACE));

    plasma->extra_bands = int_clamp(plasma->extra_bands + keys_plus_minus(stage->keys), -8, 32);

    /* How many times the scheme is repeated between the lowest sum and the highest. */
    fixed bands =
        FIX(2) + ease_wave(tick - 400, 1600, FIX(1)) + plasma->extra_bands * FIX(1 / 16.0);
    for (int i = 0; i < HEIGHTS; i++) {
        int along = fix_floor((i - HEIGHTS / 2) * bands + ease_angle(tick, 300));

        stage->palette->colors[i] = scheme->colors[along & (PALETTE_SIZE - 1)];
    }
}

static void start(const struct stage *stage)
{
    plasma = arena_take(stage->memory, sizeof *plasma);
    make_maps();
    plasma->tour = tour_create(stage->memory, schemes, COUNT_OF(schemes), SCHEME_TICKS);
    update(stage);

    /* The entries left over stand still, for the caption: black, amber and white. */
    stage->palette->colors[HEIGHTS + 1] = (struct rgb){63, 45, 14};
    stage->palette->colors[HEIGHTS + 2] = (struct rgb){63, 63, 63};
}

/* A window's corner. Periods that share no factor keep the paths from ever repeating. */
static const uint8_t *window(const uint8_t *map, int tick, int period_x, int period_y)
{
    return map + (TRAVEL_Y + ease_wave(tick, period_y, TRAVEL_Y)) * MAP_WIDTH + TRAVEL_X + SWAY +
           ease_wave(tick, period_x, TRAVEL_X);
}

static void draw(const struct stage *stage)
{
    int tick = stage->tick, phase = tick % SINES;
    const uint8_t *rings = (const uint8_t *)plasma->rings,
                  *swirls = (const uint8_t *)plasma->swirls;
    const uint8_t *first = window(rings, tick, 701, 467), *second = window(rings, tick, -557, -809);
    const uint8_t *third = window(swirls, tick, -947, 613);
    int sway = ease_mix(0, SWAY, ease_between(tick, 300, 800));

    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        const uint8_t *a = first + y * MAP_WIDTH + (sine(7 * y + 5 * phase) * sway >> 8);
        const uint8_t *b = second + y * MAP_WIDTH + (sine(9 * y - 4 * phase) * sway >> 8);
        const uint8_t *c = third + y * MAP_WIDTH;
        uint8_t *out = bitmap_row(stage->screen, y);

        for (int x = 0; x < SCREEN_WIDTH; x += sizeof(quad))
            quad_store(out + x, quad_load(a + x) + quad_load(b + x) + quad_load(c + x));
    }
}

const struct demo demo_plasma = {
    .name = "plasma",
    .about = "Three waves, added four pixels at once",
    .help = "Space  next colours\n+ -  more or fewer bands\n",
    .start = start,
    .update = update,
    .draw = draw,
};
