/* The XOR cross in CGA mode 4, with four colours and a choice of two palettes. A pixel has two
 * bits, so XOR with 3 turns each colour into its opposite, and the cross shows on anything. Every
 * other shade is a dither.
 *
 * This file draws indices 0 to 3, a byte each like any demo. The VGA driver packs them four to a
 * byte, with the even rows apart from the odd. */
#include "demos/demo.h"
#include "lib/gfx/gfx.h"

enum { BLACK, COOL, WARM, BRIGHT, COLORS };
enum { HORIZON = 132, CROSSES = 31, ENTRY_TICKS = 8, PALETTE_TICKS = 5 * TICKS_PER_SECOND };

/* Palette 1 is at high intensity, as the BIOS leaves it. */
static const struct {
    struct rgb colors[COLORS];
    const char *name;
} palettes[] = {
    {{{0, 0, 0}, {0, 42, 0}, {42, 0, 0}, {42, 21, 0}}, "green red brown"},
    {{{0, 0, 0}, {21, 63, 63}, {63, 21, 63}, {63, 63, 63}}, "cyan magenta white"},
};

static struct bitmap picture; /* with the crosses on it, but without the labels */
static struct figure cross;
static struct point crosses[CROSSES]; /* the first leads */
static int cross_count, palette_number, palette_ticks;
static bool steering;

/* A shade from black at 0, through `color` at 1.0, to bright at 2.0. */
static void plot(int x, int y, fixed shade, int color)
{
    int level = dither_round(shade, x, y);

    bitmap_row(&picture, y)[x] = level <= 0 ? BLACK : level == 1 ? color : BRIGHT;
}

/* A ball lit from the upper left, with bands of cloud, in a ring that is an ellipse on a slant. */
static void paint_sky(struct random *random)
{
    enum { PLANET_X = 230, PLANET_Y = 64, RADIUS = 40, STAR_ODDS = 260, GLOW_Y = 98 };

    for (int y = 0; y < HORIZON; y++) {
        for (int x = 0; x < SCREEN_WIDTH; x++) {
            int dx = x - PLANET_X, dy = (y - PLANET_Y) * 6 / 5; /* pixels are taller than wide */
            int bulge = RADIUS * RADIUS - dx * dx - dy * dy;
            int latitude = dy + dx / 4, orbit = dx * dx + latitude * latitude * 22;
            bool on_ring =
                int_within(orbit, 54 * 54, 68 * 68) || int_within(orbit, 72 * 72, 84 * 84);

            if (on_ring && (bulge <= 0 || latitude > 0)) {
                plot(x, y, FIX(1.2) - dx * FIX(0.008), COOL);
            } else if (bulge > 0) {
                fixed light = (2 * int_sqrt(bulge) - 2 * dx - dy) * FIX(0.0135) + FIX(0.2);
                plot(x, y, light + ease_wave(latitude + 2 * RADIUS, 19, FIX(0.15)), WARM);
            } else if (random_between(random, 0, STAR_ODDS) == 0) {
                plot(x, y, FIX(1.6), COOL);
            } else {
                plot(x, y, (y - GLOW_Y) * FIX(0.026), WARM);
            }
        }
    }
}

/* Hills that rise towards the sides, and a floor whose lines run to the horizon. */
static void paint_ground(void)
{
    for (int x = 0; x < SCREEN_WIDTH; x++) {
        int height = noise_fractal(5, x * FIX(0.03), 0, 4) * (int_abs(x - 180) + 40) / FIX(3);

        for (int y = 0; y <= height; y++)
            plot(x, HORIZON - height + y, y ? FIX(0.8) - y * FIX(0.06) : FIX(2), COOL);
    }
    for (int i = -16; i <= 16; i++)
        gfx_line(&picture, SCREEN_WIDTH / 2 + i * 10, HORIZON, SCREEN_WIDTH / 2 + i * 56,
                 SCREEN_HEIGHT, COOL);
}

/* The floor's cross lines rush towards us. They too are drawn and erased with XOR. */
static void xor_floor(int tick)
{
    enum { SPACING = 40, NEAREST = 4, FARTHEST = 15, SCALE = 10200, VANISHING_Y = HORIZON - 16 };

    for (int i = NEAREST; i <= FARTHEST; i++) {
        int distance = i * SPACING - tick % SPACING;
        gfx_hline(&picture, 0, VANISHING_Y + SCALE / distance, SCREEN_WIDTH - 1, WARM | GFX_XOR);
    }
}

static void set_palette(struct palette *palette, int number)
{
    mem_copy(palette->colors, palettes[number].colors, sizeof palettes[number].colors);
    palette_number = number;
    palette_ticks = 0;
}

/* The first cross drifts. The others join it one by one, on a loop that winds round it. */
static void fly(int tick)
{
    enum { RING_RADIUS = 33 };
    struct point leader = {140 + ease_wave(tick - 420, 1130, 30), 62 + ease_wave(tick, 770, 6)};

    for (int i = 0; i < cross_count; i++)
        figure_xor(&picture, &cross, crosses[i], BRIGHT);
    cross_count = int_min(tick / ENTRY_TICKS + 1, CROSSES);
    for (int i = 0; i < cross_count; i++) {
        fixed along = i * (FIX_TURN / (CROSSES - 1));
        struct point on_ring = polar_point(leader, RING_RADIUS, along + ease_angle(tick, 600));

        crosses[i] = i == 0 ? leader
                            : polar_point(on_ring, ease_wave(tick, 910, 14),
                                          ease_angle(tick, 250) - 2 * along);
        figure_xor(&picture, &cross, crosses[i], BRIGHT);
    }
}

static void start(const struct stage *stage)
{
    picture = bitmap_create(stage->memory, SCREEN_WIDTH, SCREEN_HEIGHT);
    paint_sky(stage->random);
    paint_ground();
    xor_floor(0);
    set_palette(stage->palette, 1);

    cross = figure_cross(stage->memory);
    cross_count = 0;
    fly(0);
    steering = false;
}

static void update(const struct stage *stage)
{
    struct direction way = keys_direction(stage->keys, key_typed);

    if (key_pressed(stage->keys, KEY_SPACE) || (!steering && ++palette_ticks == PALETTE_TICKS))
        set_palette(stage->palette, !palette_number);

    if (way.x || way.y) {
        steering = true;
        while (cross_count > 1)
            figure_xor(&picture, &cross, crosses[--cross_count], BRIGHT);
        figure_move(&picture, &cross, &crosses[0], way.x, way.y, BRIGHT);
    } else if (!steering) {
        fly(stage->tick);
        xor_floor(stage->tick - 1);
        xor_floor(stage->tick);
    }
}

/* The pixels around the cross, magnified. The lens gives way when the cross comes under it. */
static void draw_lens(struct bitmap *screen, struct point at)
{
    enum { MARGIN = 4, VIEW = 14, SIZE = 4 * VIEW, X = 8, Y = 20 };
    int left = int_clamp(at.x - MARGIN, 0, SCREEN_WIDTH - VIEW);
    int top = int_clamp(at.y - MARGIN, 0, SCREEN_HEIGHT - VIEW);

    if (at.x <= X + SIZE && at.y <= Y + SIZE)
        return;
    gfx_stretch_blit(&picture, screen, left, top, VIEW, VIEW, X, Y, SIZE, SIZE);
    gfx_rect(screen, X - 1, Y - 1, X + SIZE, Y + SIZE, BRIGHT);
}

static void draw(const struct stage *stage)
{
    gfx_blit(&picture, stage->screen, 0, 0, 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT);
    gfx_textf(stage->screen, 7, 5, BRIGHT, "Palette %d: %s", palette_number,
              palettes[palette_number].name);
    draw_lens(stage->screen, crosses[0]);
}

const struct demo demo_cga = {
    .name = "cga",
    .about = "The XOR cross in four colours",
    .help = "Arrows    take the cross, move it\n"
            "Home, PgUp, End, PgDn  diagonally\n"
            "Space     the other palette",
    .mode = VIDEO_CGA_4,
    .start = start,
    .update = update,
    .draw = draw,
};
