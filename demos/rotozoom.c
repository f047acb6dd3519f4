/* To turn and zoom a picture, walk across it in a slanting line for each row of the screen. Every
 * row takes the same steps, so they are worked out once a frame as a table of offsets, and a pixel
 * costs two loads and a store. The texture is stored twice each way, so that nothing has to wrap.
 *
 * One table would give ragged edges up close, since rows start at different places within their
 * first texel. So there are nine, and each row takes the one that fits it best. */
#include "demos/demo.h"
#include "demos/rotozoom/tile.h"
#include "lib/gfx/gfx.h"

enum { SIDE = TILE_SIDE, STRIDE = 2 * SIDE, PHASES = 3, SCHEME_TICKS = 7 * TICKS_PER_SECOND };

/* clang-format off */
static const struct scheme schemes[] = {
    {{{GOLD, {12, 5, 2}}, {GOLD + BODY, {58, 40, 10}}, {GOLD + SHINE, {63, 62, 44}},
      {GROUND, {0, 1, 8}}, {GROUND + BODY, {6, 14, 44}}, {GROUND + SHINE, {36, 46, 63}},
      {LEAF, {0, 6, 12}}, {LEAF + BODY, {2, 44, 42}}, {LEAF + SHINE, {44, 62, 52}},
      {PETAL, {10, 0, 6}}, {PETAL + BODY, {54, 8, 16}}, {PETAL + SHINE, {63, 44, 38}},
      {IVORY, {14, 8, 14}}, {IVORY + BODY, {58, 54, 44}}, {IVORY + SHINE, {63, 63, 60}}}},
    {{{GOLD, {8, 7, 14}}, {GOLD + BODY, {48, 48, 54}}, {GOLD + SHINE, {63, 63, 63}},
      {GROUND, {4, 0, 7}}, {GROUND + BODY, {28, 5, 32}}, {GROUND + SHINE, {52, 34, 54}},
      {LEAF, {14, 2, 3}}, {LEAF + BODY, {60, 26, 6}}, {LEAF + SHINE, {63, 56, 30}},
      {PETAL, {1, 3, 15}}, {PETAL + BODY, {6, 28, 58}}, {PETAL + SHINE, {42, 58, 63}},
      {IVORY, {18, 6, 4}}, {IVORY + BODY, {62, 52, 18}}, {IVORY + SHINE, {63, 63, 52}}}},
};
/* clang-format on */

static struct rotozoom {
    uint8_t texture[2 * SIDE][STRIDE];
    int offsets[PHASES][PHASES][SCREEN_WIDTH];
    struct tour *tour;
    fixed turned, zoomed; /* by the user */
} * roto;

static void update(const struct stage *stage)
{
    struct direction steer = keys_direction(stage->keys, key_held);

    roto->turned = (roto->turned - steer.x * FIX(0.8)) & (FIX_TURN - 1);
    roto->zoomed = int_clamp(roto->zoomed + steer.y * FIX(0.01), FIX(-0.6), FIX(1));
    *stage->palette = *tour_update(roto->tour, key_pressed(stage->keys, KEY_SPACE));
}

static void start(const struct stage *stage)
{
    roto = arena_take(stage->memory, sizeof *roto);

    struct bitmap texture = bitmap_over((uint8_t *)roto->texture, STRIDE, 2 * SIDE);
    tile_paint(&texture, stage->memory);
    gfx_blit(&texture, &texture, 0, 0, SIDE, 0, SIDE, SIDE);
    gfx_blit(&texture, &texture, 0, 0, 0, SIDE, STRIDE, SIDE);

    roto->tour = tour_create(stage->memory, schemes, COUNT_OF(schemes), SCHEME_TICKS);
    update(stage);
}

static int offset_of(fixed u, fixed v)
{
    return (fix_floor(v) & (SIDE - 1)) * STRIDE + (fix_floor(u) & (SIDE - 1));
}

/* A step right on the screen is (du, dv) in the texture. */
static void make_offsets(fixed du, fixed dv)
{
    for (int i = 0; i < PHASES * PHASES; i++) {
        int across = i % PHASES, down = i / PHASES;
        fixed u = (across * FIX_ONE + FIX_HALF) / PHASES, v = (down * FIX_ONE + FIX_HALF) / PHASES;
        int *offsets = roto->offsets[down][across];

        for (int x = 0; x < SCREEN_WIDTH; x++, u += du, v += dv)
            offsets[x] = offset_of(u, v);
    }
}

static int phase_of(fixed position)
{
    return fix_floor(fix_fraction(position) * PHASES);
}

/* It opens on the heart of a flower, draws back, begins to roam, and at last ripples. */
static void draw(const struct stage *stage)
{
    int tick = stage->tick;
    fixed angle = roto->turned + ease_angle(tick, 1300) + ease_wave(tick, 610, FIX(24));
    fixed far = FIX(1.1) + ease_wave(tick - 190, 760, FIX(0.45));
    fixed scale = fix_mul(fix_mul(far, far), FIX_ONE + roto->zoomed);
    fixed du = fix_mul(scale, fix_cos(angle)), dv = fix_mul(scale, fix_sin(angle));
    fixed roam = ease_between(tick, 140, 600), ripple = 10 * ease_between(tick, 560, 840);
    fixed middle_u = ease_wave(tick, 1130, 400 * roam), middle_v = ease_wave(tick, 830, 260 * roam);
    fixed wave = ease_angle(tick, 64);

    make_offsets(du, dv);
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        /* A step down is at right angles to a step right: (-dv, du). */
        fixed left = FIX(-SCREEN_WIDTH / 2.0) + fix_mul(ripple, fix_sin(wave + y * FIX(2)));
        int down = y - SCREEN_HEIGHT / 2;
        fixed u = middle_u + fix_mul(left, du) - down * dv;
        fixed v = middle_v + fix_mul(left, dv) + down * du;

        gather_row(bitmap_row(stage->screen, y), (const uint8_t *)roto->texture + offset_of(u, v),
                   roto->offsets[phase_of(v)][phase_of(u)]);
    }
}

const struct demo demo_rotozoom = {
    .name = "rotozoom",
    .about = "Enamel and gold, turned and zoomed",
    .help = "Up Down  zoom\nLeft Right  turn\nSpace  next colours\n",
    .start = start,
    .update = update,
    .draw = draw,
};
