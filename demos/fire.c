/* Fire is a picture of heat that feeds on itself. Each tick, every pixel takes the average of two
 * below it, so heat rises and spreads, and then loses a little. How much it loses comes from a
 * cooling map, clouds of noise that rise with it: the cold patches eat through, and leave tongues
 * of flame.
 *
 * Heat has seven bits. The eighth is room for a carry or a borrow, so four pixels share a word. */
#include "demos/demo.h"
#include "lib/gfx/gfx.h"

enum {
    HOTTEST = 127,
    SPARE_BIT = 128,
    WIDTH = SCREEN_WIDTH,
    FUEL_ROWS = 4, /* unseen, below the screen */
    CLOUD_ROWS = 256,
    JIGGLE = 4, /* the clouds shake sideways, which smooths out their dither */
    SPARKS = 48,
    SCHEME_TICKS = 11 * TICKS_PER_SECOND,
};

/* The logo is a stencil. It adds heat to the fire, and on the screen it sets the spare bit. That
 * picks the palette's upper half: iron, dark where it is hot and glowing at its cooler edges. */
enum { IRON = SPARE_BIT, LOGO_SCALE = 5, LOGO_TOP = 90, LOGO_ROWS = 7 * LOGO_SCALE };
enum { LOGO_IN = 380, LOGO_OUT = 1200, ROUND_TICKS = 1500, LOGO_HEAT = 96 };

/* clang-format off */
static const struct scheme schemes[] = {
    {{{0, {1, 0, 2}}, {10, {9, 1, 4}}, {28, {33, 3, 2}}, {50, {56, 16, 0}}, {76, {63, 38, 2}},
      {104, {63, 57, 20}}, {HOTTEST, {63, 63, 58}},
      {IRON, {63, 44, 10}}, {IRON + 70, {44, 8, 2}}, {IRON + 96, {15, 2, 4}}, {255, {8, 1, 3}}}},
    {{{0, {1, 0, 3}}, {10, {5, 0, 12}}, {28, {18, 3, 36}}, {50, {12, 18, 58}}, {76, {8, 42, 63}},
      {104, {36, 60, 63}}, {HOTTEST, {62, 63, 63}},
      {IRON, {63, 40, 63}}, {IRON + 70, {32, 6, 44}}, {IRON + 96, {8, 2, 18}}, {255, {4, 1, 10}}}},
};
/* clang-format on */

static struct fire {
    /* Rows follow on from each other, so what blows out at one side comes in at the other. */
    uint8_t heat[(SCREEN_HEIGHT + FUEL_ROWS) * WIDTH];
    uint8_t clouds[CLOUD_ROWS * WIDTH + JIGGLE]; /* SPARE_BIT less the heat to lose */
    uint8_t coals[CLOUD_ROWS][WIDTH];            /* a row of fuel for each tick */
    uint8_t logo[LOGO_ROWS][SCREEN_WIDTH];
    struct tour *tour;
    fixed wind;     /* in pixels a tick */
    int extra_fuel; /* from the keys */
    struct spark {
        fixed x, y, dx, dy;
        int heat;
    } sparks[SPARKS];
} * fire;

static void start(const struct stage *stage)
{
    fire = arena_take(stage->memory, sizeof *fire);
    fire->tour = tour_create(stage->memory, schemes, COUNT_OF(schemes), SCHEME_TICKS);
    *stage->palette = *tour_update(fire->tour, false);

    struct bitmap logo = bitmap_over((uint8_t *)fire->logo, SCREEN_WIDTH, LOGO_ROWS);
    gfx_text_scaled_centered(&logo, (SCREEN_WIDTH + LOGO_SCALE) / 2, 0, LOGO_SCALE, UINT8_MAX,
                             "RETRACE");

    noise_fill((uint8_t *)fire->coals, WIDTH, CLOUD_ROWS, random_bits(stage->random), 16, 2);
    noise_fill(fire->clouds, WIDTH, CLOUD_ROWS, random_bits(stage->random), 16, 2);
    for (int i = 0; i < COUNT_OF(fire->clouds); i++) {
        int cold = fire->clouds[i];
        fixed loss = FIX(1.2) + cold * cold * cold / 19; /* mostly slight, and at the most 15 */

        fire->clouds[i] = SPARE_BIT - dither_round(loss, i % WIDTH, i / WIDTH);
    }
}

static inline quad average(quad a, quad b)
{
    return (a + b) >> 1 & QUAD(HOTTEST);
}

/* Where the loss is more than the heat, the spare bit is borrowed. That turns the pixel's mask from
 * 0111 1111 into 1000 0000, and the pixel into 0. */
static inline quad cool(quad heat, quad cloud)
{
    quad left = heat + cloud, borrowed = ~left >> 7 & QUAD(1);

    return left & (QUAD(HOTTEST) + borrowed);
}

/* Out of line, the loop has the 486's few registers to itself. */
static HOT __attribute__((noinline)) void rise_row(uint8_t *row, const uint8_t *near,
                                                   const uint8_t *far, const uint8_t *cloud)
{
    for (int x = 0; x < WIDTH; x += 4 * sizeof(quad)) {
#pragma GCC unroll 4
        for (int i = 0; i < 4; i++) {
            int at = x + i * sizeof(quad);
            quad heat = average(quad_load(near + at), quad_load(far + at));

            quad_store(row + at, cool(heat, quad_load(cloud + at)));
        }
    }
}

static void rise(int tick)
{
    /* Rows move by whole pixels, so a gentle wind moves them on only some of the ticks. */
    fixed chance = dither_threshold(tick, tick / 4) * (FIX_ONE / DITHER_LEVELS);
    int risen = tick % (4 * CLOUD_ROWS) * 5 / 2; /* heat comes from 2 and 3 rows down */
    fixed gust = 0;

    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        if (y % 4 == 0)
            gust = fire->wind + ease_wave(y + tick % 90, 90, FIX(0.35));

        /* One pixel is left of ours and one right, and they trade places each tick. */
        int lean = fix_floor(gust + FIX_HALF + chance), turn = tick % 2;
        uint8_t *row = fire->heat + y * WIDTH;

        /* Each row of cloud serves twice, which makes the flames tall. */
        rise_row(row, row + 2 * WIDTH - lean + turn, row + 3 * WIDTH - lean + !turn,
                 fire->clouds + (y + risen) / 2 % CLOUD_ROWS * WIDTH + tick % JIGGLE);
    }
}

/* The fire catches in the middle and spreads outwards. It burns low while the logo is alight. */
static void feed(int tick)
{
    int time = tick % ROUND_TICKS;
    fixed low =
        ease_between(time, LOGO_IN - 140, LOGO_IN) - ease_between(time, LOGO_OUT, LOGO_OUT + 140);
    const uint8_t *coals = fire->coals[tick % CLOUD_ROWS];
    uint8_t *fuel = fire->heat + SCREEN_HEIGHT * WIDTH;
    int reach = ease_mix(0, 2 * WIDTH, ease_ramp(tick, 0, 200));
    int base = ease_mix(80, 22, low) + fire->extra_fuel;

    for (int x = 0; x < WIDTH; x++) {
        int heat = int_min(base + coals[x] / 2, reach + 80 - 3 * int_abs(x - WIDTH / 2));

        fuel[x] = int_clamp(heat, 0, HOTTEST);
    }
    for (int y = 1; y < FUEL_ROWS; y++)
        mem_copy(fuel + y * WIDTH, fuel, WIDTH);
}

static void move_sparks(struct random *random)
{
    for (struct spark *spark = fire->sparks; spark < fire->sparks + SPARKS; spark++) {
        if (spark->heat <= 0) {
            /* It takes the heat of where it is born, so none come from where nothing burns. */
            int x = random_between(random, 0, WIDTH - 1);
            int y = random_between(random, SCREEN_HEIGHT / 3, SCREEN_HEIGHT - 1);

            *spark = (struct spark){.x = x * FIX_ONE,
                                    .y = y * FIX_ONE,
                                    .dy = random_between(random, FIX(-2.5), FIX(-1)),
                                    .heat = 2 * fire->heat[y * WIDTH + x]};
        }
        spark->dx += random_between(random, FIX(-0.2), FIX(0.2));
        spark->x += spark->dx + fire->wind;
        spark->y += spark->dy;
        spark->heat -= 2;
    }
}

/* Sets `bits` under the stencil, in a wipe that comes in from the left and leaves to the right. */
static void stamp_logo(uint8_t *picture, int bits, int time)
{
    int left = int_clamp(time - LOGO_OUT, 0, SCREEN_WIDTH / 4) * 4;
    int right = int_clamp(time - LOGO_IN, 0, SCREEN_WIDTH / 4) * 4;

    for (int y = 0; y < LOGO_ROWS; y++) {
        uint8_t *row = picture + (LOGO_TOP + y) * WIDTH;
        const uint8_t *stencil = fire->logo[y];

        for (int x = left; x < right; x += sizeof(quad))
            quad_store(row + x, quad_load(row + x) | (quad_load(stencil + x) & QUAD(bits)));
    }
}

static void update(const struct stage *stage)
{
    int tick = stage->tick;
    struct direction push = keys_direction(stage->keys, key_held);
    fixed breeze = ease_wave(tick, 610, fix_mul(FIX(0.6), ease_between(tick, 400, 800)));

    *stage->palette = *tour_update(fire->tour, key_pressed(stage->keys, KEY_SPACE));
    fire->wind = ease_towards(fire->wind, push.x ? push.x * FIX(1.5) : breeze, FIX(0.03));
    fire->extra_fuel = int_clamp(fire->extra_fuel - push.y, -100, 60);

    feed(tick);
    stamp_logo(fire->heat, LOGO_HEAT, tick % ROUND_TICKS + 4); /* flames run ahead of the iron */
    rise(tick);
    move_sparks(stage->random);
}

static void draw(const struct stage *stage)
{
    mem_copy(stage->screen->pixels, fire->heat, SCREEN_HEIGHT * WIDTH);
    stamp_logo(stage->screen->pixels, IRON, stage->tick % ROUND_TICKS);
    for (const struct spark *spark = fire->sparks; spark < fire->sparks + SPARKS; spark++) {
        int x = fix_floor(spark->x), y = fix_floor(spark->y), heat = int_min(spark->heat, HOTTEST);

        if (gfx_getpixel(stage->screen, x, y) < heat)
            gfx_vline(stage->screen, x, y, y + 1, heat);
    }
}

const struct demo demo_fire = {
    .name = "fire",
    .about = "Heat that rises, spreads and cools",
    .help = "Left Right  wind\nUp Down  more or less fuel\nSpace  next colours\n",
    .start = start,
    .update = update,
    .draw = draw,
};
