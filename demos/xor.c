/* Animation with nothing saved: XOR a shape onto the picture twice, and the picture is back. The
 * frost, a Julia set, is painted once. After that each object is only erased, moved and drawn.
 *
 * The frost keeps to the low six bits of each pixel and the objects flip the top two, so the
 * palette can give them clean colours: it is the frost's 64, and three tinted copies. */
#include "demos/demo.h"
#include "demos/xor/frost.h"
#include "demos/xor/snow.h"
#include "lib/gfx/gfx.h"

enum { FLAKE_ENTRY_TICKS = 24 };
enum { RIBBON_START = 5 * TICKS_PER_SECOND, RIBBON_TICKS = 60, RIBBON_SPACING = 2 };

static struct flake flakes[FLAKES];
static struct figure cross;
static struct point cross_at;
static bool steering;
static int age; /* ticks of animation, which stops while the cross is steered */

/* Drawing and erasing are the same call: it does `pixel ^= color` to each of the flake's pixels. */
static void xor_flake(struct bitmap *screen, const struct flake *flake)
{
    if (flake->figure)
        figure_xor(screen, flake->figure, flake->at, flake->color);
}

/* A ribbon is the lines of the last RIBBON_TICKS ticks. This is the line of one of them. */
static void xor_ribbon_line(struct bitmap *screen, int tick)
{
    enum { X = SCREEN_WIDTH / 2, Y = SCREEN_HEIGHT / 2 };

    if (tick >= RIBBON_START && tick % RIBBON_SPACING == 0)
        gfx_line(screen, X + ease_wave(tick, 431, X), Y + ease_wave(tick, 277, Y),
                 X + ease_wave(tick + 40, 389, X), Y + ease_wave(tick + 60, 317, Y),
                 ROSE | GFX_XOR);
}

static void animate(struct bitmap *screen)
{
    age++;
    for (int i = 0; i < FLAKES && i * FLAKE_ENTRY_TICKS < age; i++) {
        xor_flake(screen, &flakes[i]); /* erase */
        xor_snow_move(screen, &flakes[i], age - i * FLAKE_ENTRY_TICKS);
        xor_flake(screen, &flakes[i]); /* draw */
    }
    xor_ribbon_line(screen, age);                /* draw the newest */
    xor_ribbon_line(screen, age - RIBBON_TICKS); /* erase the oldest */
}

/* XOR cannot tell drawing from erasing, so this swaps the objects for the cross, or back. */
static void toggle_steering(struct bitmap *screen)
{
    for (int i = 0; i < FLAKES; i++)
        xor_flake(screen, &flakes[i]);
    for (int i = 0; i < RIBBON_TICKS; i++)
        xor_ribbon_line(screen, age - i);
    figure_xor(screen, &cross, cross_at, WHITE);
    steering = !steering;
}

static void start(const struct stage *stage)
{
    xor_frost_paint(stage);
    xor_snow_start(stage->memory, flakes);
    cross = figure_cross(stage->memory);
    cross_at = (struct point){SCREEN_WIDTH / 2 - 3, SCREEN_HEIGHT / 2 - 3};
    steering = false;
    age = 0;
}

static void update(const struct stage *stage)
{
    struct direction way = keys_direction(stage->keys, key_typed);

    if (steering ? key_pressed(stage->keys, KEY_SPACE) : way.x || way.y)
        toggle_steering(stage->screen);
    if (steering)
        figure_move(stage->screen, &cross, &cross_at, way.x, way.y, WHITE);
    else
        animate(stage->screen);
}

const struct demo demo_xor = {
    .name = "xor",
    .about = "Draw it twice and it is gone",
    .help = "Arrows    take the cross, move it\n"
            "Home, PgUp, End, PgDn  diagonally\n"
            "Space     bring back the snow",
    .start = start,
    .update = update,
};
