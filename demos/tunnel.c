/* Seen from inside a tube, a pixel's angle about the middle says how far round the wall it is, and
 * one over its distance from the middle says how far along. Both are worked out once, and kept as
 * an offset into the wall's texture. To fly and to roll is just to start from another texel; the
 * texture is stored twice each way, so that nothing has to wrap. To look around is to slide the
 * screen over a larger table.
 *
 * The palette holds the wall's colours at each of twelve depths, so fog is one more table, added
 * four pixels at a time, and a pulse of light runs down the tunnel in the palette alone. */
#include "demos/demo.h"
#include "lib/gfx/gfx.h"

enum {
    AROUND = 256, /* the texture's size, which goes twice round the wall */
    ALONG = 128,
    STRIDE = 2 * AROUND,
    LOOK_X = 64,
    LOOK_Y = 40,
    VIEW_WIDTH = SCREEN_WIDTH + 2 * LOOK_X,
    VIEW_HEIGHT = SCREEN_HEIGHT + 2 * LOOK_Y,
    LENS = 8000, /* a pixel's distance from the middle times its depth in texels */
    SCHEME_TICKS = 5 * TICKS_PER_SECOND,
};

/* The wall's colours, and how many copies of them the palette holds. */
enum { METAL = 0, METALS = 13, NEON = 13, LAMP = 17, GLOWS = 4, COLORS = 21, DEPTHS = 12 };
enum { FOG = COLORS }; /* in a scheme, after the wall's colours */

/* clang-format off */
static const struct scheme schemes[] = {
    {{{METAL, {1, 2, 7}}, {METAL + 7, {13, 23, 37}}, {METAL + METALS - 1, {42, 54, 62}},
      {NEON, {0, 22, 34}}, {NEON + GLOWS - 1, {36, 63, 63}},
      {LAMP, {32, 8, 6}}, {LAMP + GLOWS - 1, {63, 54, 20}}, {FOG, {2, 0, 9}}}},
    {{{METAL, {3, 0, 7}}, {METAL + 7, {23, 11, 33}}, {METAL + METALS - 1, {52, 38, 58}},
      {NEON, {34, 0, 24}}, {NEON + GLOWS - 1, {63, 36, 58}},
      {LAMP, {2, 22, 20}}, {LAMP + GLOWS - 1, {36, 63, 48}}, {FOG, {10, 0, 6}}}},
    {{{METAL, {4, 0, 2}}, {METAL + 7, {28, 9, 6}}, {METAL + METALS - 1, {60, 42, 20}},
      {NEON, {46, 10, 2}}, {NEON + GLOWS - 1, {63, 62, 36}},
      {LAMP, {0, 20, 22}}, {LAMP + GLOWS - 1, {36, 63, 56}}, {FOG, {63, 46, 16}}}},
};
/* clang-format on */

static struct tunnel {
    uint8_t texture[2 * ALONG][STRIDE];
    int offsets[VIEW_HEIGHT][VIEW_WIDTH];
    uint8_t fog[VIEW_HEIGHT][VIEW_WIDTH]; /* the first colour of the pixel's depth */
    struct tour *tour;
    fixed flown, rolled; /* in texels */
    int throttle;
} * tunnel;

/* Staggered, bevelled plates, with a ring of neon and rows of lamps. `grain` is 0 to 255. */
static int wall_color(int u, int v, int grain)
{
    enum { RING = 2 * GLOWS, WIDTH = 32, LENGTH = (ALONG - RING) / 4, BEVEL = 3 };

    if (v < RING)
        return NEON + int_min(v, RING - 1 - v);

    int row = (v - RING) / LENGTH, y = (v - RING) % LENGTH;
    int staggered = (u + row * WIDTH / 2) % AROUND;
    int column = staggered / WIDTH, x = staggered % WIDTH;
    int from_lamp = int_max(int_abs(x - WIDTH / 2), int_abs(y - LENGTH / 2) - 5);
    int from_edge = int_min(int_min(x, WIDTH - 1 - x), int_min(y, LENGTH - 1 - y));

    if (from_lamp <= GLOWS && (column + row) % 4 == 0)
        return from_lamp == GLOWS ? METAL : LAMP + GLOWS - 1 - from_lamp;
    if (from_edge == 0)
        return METAL;

    int shade = 2 + grain / 40 + (row * 5 + column * column) % 3;
    if (from_edge < BEVEL)
        shade += from_edge == x || from_edge == y ? 3 : -2;
    return METAL + int_clamp(shade, 0, METALS - 1);
}

static void make_texture(const struct stage *stage)
{
    uint8_t *grain = arena_take(stage->memory, ALONG * AROUND);

    noise_fill(grain, AROUND, ALONG, random_bits(stage->random), 8, 2);
    for (int v = 0; v < ALONG; v++) {
        uint8_t *row = tunnel->texture[v];

        for (int u = 0; u < AROUND; u++)
            row[u] = row[AROUND + u] = wall_color(u, v, *grain++);
        mem_copy(tunnel->texture[ALONG + v], row, sizeof tunnel->texture[v]);
    }
}

/* The texture goes twice round, so a pixel and the one opposite show the same. */
static void set_opposites(int x, int y, int offset, fixed fog)
{
    int column = VIEW_WIDTH / 2 + x, row = VIEW_HEIGHT / 2 + y;
    int other_column = VIEW_WIDTH - 1 - column, other_row = VIEW_HEIGHT - 1 - row;

    tunnel->offsets[row][column] = tunnel->offsets[other_row][other_column] = offset;
    tunnel->fog[row][column] = tunnel->fog[other_row][other_column] =
        dither_round(fog, x, y) * COLORS;
}

/* Fog thickens fast at first, and then slowly. */
static fixed fog_at(int depth)
{
    enum { CLEAR = 40, LOST = 330, HALF_WAY = 78 };
    int misty = int_clamp(depth, CLEAR, LOST) - CLEAR;

    return int_min(misty * FIX(DEPTHS + 2) / (misty + HALF_WAY), FIX(DEPTHS - 1));
}

/* The square root and the arctangent are slow, so each serves the four pixels that mirror it. */
static void make_tables(void)
{
    enum { FINE = 32 }; /* parts of a pixel */

    for (int y = 0; y < VIEW_HEIGHT / 2; y++) {
        for (int x = 0; x < VIEW_WIDTH / 2; x++) {
            int across = x * FINE + FINE / 2, down = y * FINE + FINE / 2;
            int depth = LENS * FINE / int_sqrt(across * across + down * down);
            int around = fix_floor(2 * fix_atan2(down, across)), along = depth % ALONG * STRIDE;
            fixed fog = fog_at(depth);

            set_opposites(x, y, along + around, fog);
            set_opposites(-1 - x, y, along + AROUND - 1 - around, fog);
        }
    }
}

static uint8_t brighten(int level, int sixty_fourths)
{
    return int_min(level + (level * sixty_fourths >> 6), CHANNEL_MAX);
}

/* Fills the palette with the wall's colours at each depth. */
static void set_palette(struct palette *palette, const struct palette *scheme, int tick)
{
    enum { PULSE_TICKS = 160, PULSE_WIDTH = 48, TICKS_A_DEPTH = 6 };
    int pulse = tick % PULSE_TICKS - PULSE_WIDTH; /* it overtakes us from behind */
    fixed strength = ease_between(tick, 200, 400);

    for (int depth = 0; depth < DEPTHS; depth++) {
        int fog = depth * FADE_END / (DEPTHS - 1);
        int glare = fix_mul(int_max(PULSE_WIDTH - int_abs(2 * (depth * TICKS_A_DEPTH - pulse)), 0),
                            strength);

        for (int i = 0; i < COLORS; i++) {
            struct rgb color = scheme->colors[i];

            color = (struct rgb){brighten(color.r, glare), brighten(color.g, glare),
                                 brighten(color.b, glare)};
            /* Metal sinks into the fog sooner than lights do. */
            palette->colors[depth * COLORS + i] =
                rgb_fade(color, scheme->colors[FOG], i < NEON ? fog : fog * fog / FADE_END);
        }
    }
}

static void update(const struct stage *stage)
{
    int tick = stage->tick;
    fixed cruise = FIX(1.75) + ease_wave(tick - 350, 1400, FIX(0.75));
    struct direction steer = keys_direction(stage->keys, key_held);

    tunnel->throttle = int_clamp(tunnel->throttle - steer.y, -100, 100);
    tunnel->flown += cruise + tunnel->throttle * FIX(0.03);
    tunnel->flown &= FIX(ALONG) - 1;
    tunnel->rolled += ease_wave(tick, 900, FIX(1.1)) + steer.x * FIX(2);
    tunnel->rolled &= FIX(AROUND) - 1;

    set_palette(stage->palette, tour_update(tunnel->tour, key_pressed(stage->keys, KEY_SPACE)),
                tick);
}

static void start(const struct stage *stage)
{
    tunnel = arena_take(stage->memory, sizeof *tunnel);
    make_texture(stage);
    make_tables();
    tunnel->tour = tour_create(stage->memory, schemes, COUNT_OF(schemes), SCHEME_TICKS);
    update(stage);
}

static HOT void draw(const struct stage *stage)
{
    fixed look_around = ease_between(stage->tick, 70, 420);
    int left = LOOK_X + ease_wave(stage->tick, 521, fix_mul(LOOK_X, look_around));
    int top = LOOK_Y + ease_wave(stage->tick, 373, fix_mul(LOOK_Y, look_around));
    const uint8_t *texels = (const uint8_t *)tunnel->texture + fix_floor(tunnel->flown) * STRIDE +
                            fix_floor(tunnel->rolled);

    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        const uint8_t *fog = &tunnel->fog[top + y][left];
        uint8_t *out = bitmap_row(stage->screen, y);

        gather_row(out, texels, &tunnel->offsets[top + y][left]);
#pragma GCC unroll 4
        for (int x = 0; x < SCREEN_WIDTH; x += sizeof(quad))
            quad_store(out + x, quad_load(out + x) + quad_load(fog + x));
    }
}

const struct demo demo_tunnel = {
    .name = "tunnel",
    .about = "A flight through two lookup tables",
    .help = "Up Down  speed\nLeft Right  roll\nSpace  next colours\n",
    .start = start,
    .update = update,
    .draw = draw,
};
