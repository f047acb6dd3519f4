/* Bresenham's line as the Amiga drew it, in hardware. Three bits, the octant code, say which way
 * a line always steps and which way it sometimes does. Three numbers run the error term that
 * decides when, and a 16-bit texture dashes the result.
 *
 * The panel's values come from the set-up that gfx_line itself uses: see blitter/registers.h. */
#include "demos/blitter/registers.h"
#include "demos/demo.h"
#include "lib/gfx/gfx.h"

enum { OCTANTS = 8, TEXTURE_BITS = 16, RADIUS = 78, DIAL_RADIUS = RADIUS + 14 };
enum { TRAIL = 127, TICKS_A_STEP = 2, TURN_TICKS = 288 };
enum { PANEL_LEFT = 194, PANEL_TOP = 26, PANEL_RIGHT = 315, PANEL_BOTTOM = 170 };
enum { NAMES_X = PANEL_LEFT + 5, VALUES_X = NAMES_X + 72, ROWS_Y = PANEL_TOP + 17 };
enum { BLACK, WHITE, ORANGE, PALE, STEEL, NAVY, BLUE, COPPER = 16, COPPER_SHADES = 50, GLOW = 128 };

static const struct point hub = {96, 98};

static const struct gradient_stop colors[] = {
    {WHITE, {63, 63, 63}},      {ORANGE, {63, 36, 0}},
    {PALE, {30, 42, 58}},       {STEEL, {12, 24, 42}},
    {NAVY, {2, 5, 16}},         {BLUE, {0, 15, 34}},
    {COPPER, {0, 2, 12}},       {COPPER + 26, {8, 6, 26}},
    {COPPER + 42, {30, 8, 28}}, {COPPER + COPPER_SHADES, {54, 22, 18}},
    {GLOW, {63, 62, 40}},       {GLOW + 14, {63, 42, 8}},
    {GLOW + 38, {60, 14, 30}},  {GLOW + 62, {36, 16, 58}},
    {GLOW + 84, {6, 28, 52}},   {GLOW + TRAIL, {2, 7, 20}},
};

/* Each octant code, its major step and its minor step. */
static const char *const meanings[OCTANTS] = {
    "  000\n down\nright", "  001\n   up\nright", "  010\n down\n left", "  011\n   up\n left",
    "  100\nright\n down", "  101\n left\n down", "  110\nright\n   up", "  111\n left\n   up",
};

static const uint16_t textures[] = {0xFFF0, 0xFE38, 0xFFFF, 0xFF00, 0xAAAA, 0xF99F, 0xEEEE};

/* After a turn with each texture, all is as it was. */
enum { PERIOD = TURN_TICKS * COUNT_OF(textures), PETAL_TICKS = 42, PETAL_DEPTH = 9 };

static struct bitmap backdrop;
static struct point *tips; /* the end of the line at each tick of the period */
static int sweep;          /* ticks of sweeping; it runs backwards too */
static int texture_choice;
static bool by_hand, opaque;

/* The point at an angle of so many half octants, anticlockwise. */
static struct point dial_point(int radius, int halves)
{
    return polar_point(hub, radius, -halves * (FIX_TURN / OCTANTS / 2));
}

static void draw_octant_number(struct bitmap *bitmap, int octant, int color)
{
    struct point at = dial_point(RADIUS + 7, 2 * octant + 1);

    gfx_textf(bitmap, at.x - 3, at.y - 3, color, "%d", octant);
}

static void paint_backdrop(void)
{
    for (int y = 0; y < SCREEN_HEIGHT; y++)
        gfx_hline(&backdrop, 0, y, SCREEN_WIDTH - 1, COPPER + y * COPPER_SHADES / SCREEN_HEIGHT);
    gfx_circlefill(&backdrop, hub.x, hub.y, DIAL_RADIUS, NAVY);
    for (int i = 0; i < OCTANTS; i++) {
        struct point rim = dial_point(DIAL_RADIUS, 2 * i);

        gfx_line(&backdrop, hub.x, hub.y, rim.x, rim.y, BLUE);
        draw_octant_number(&backdrop, i, STEEL);
    }
    gfx_circle(&backdrop, hub.x, hub.y, DIAL_RADIUS, PALE);

    gfx_rectfill(&backdrop, PANEL_LEFT, PANEL_TOP, PANEL_RIGHT, PANEL_BOTTOM, WHITE);
    gfx_rectfill(&backdrop, PANEL_LEFT + 1, PANEL_TOP + 12, PANEL_RIGHT - 1, PANEL_BOTTOM - 1,
                 BLUE);
    gfx_text(&backdrop, NAMES_X, ROWS_Y, PALE,
             "Code\nMajor\nMinor\n\n"
             "BLTCON0\nBLTCON1\nBLTAPT\nBLTAMOD\nBLTBMOD\nBLTSIZE\nBLTBDAT");
}

static void start(const struct stage *stage)
{
    palette_gradient(stage->palette, colors, COUNT_OF(colors));
    backdrop = bitmap_create(stage->memory, SCREEN_WIDTH, SCREEN_HEIGHT);
    paint_backdrop();

    /* The line's length waves as it turns, so that its trail has petals. */
    tips = arena_take(stage->memory, PERIOD * sizeof *tips);
    for (int time = 0; time < PERIOD; time++)
        tips[time] =
            polar_point(hub, RADIUS - PETAL_DEPTH + ease_wave(time, PETAL_TICKS, PETAL_DEPTH),
                        ease_angle(time, -TURN_TICKS));
    sweep = texture_choice = 0;
    by_hand = opaque = false;
}

static void update(const struct stage *stage)
{
    struct direction way = keys_direction(stage->keys, key_typed);

    by_hand = way.x || (by_hand && !key_pressed(stage->keys, KEY_SPACE));
    opaque ^= key_pressed(stage->keys, KEY_O);
    texture_choice = (texture_choice + way.y + COUNT_OF(textures)) % COUNT_OF(textures);
    sweep = (sweep + (by_hand ? -way.x : 1) + PERIOD) % PERIOD;
}

static uint16_t texture_at(int time)
{
    return textures[(time / TURN_TICKS + texture_choice) % COUNT_OF(textures)];
}

static void draw_line_at(struct bitmap *screen, int time, int color)
{
    struct point tip = tips[time];

    gfx_textured_line(screen, hub.x, hub.y, tip.x, tip.y, color | (opaque ? GFX_OPAQUE : 0),
                      texture_at(time));
}

static void draw_registers(struct bitmap *screen, const struct line_setup *line)
{
    enum { CELL = 7, CELLS_Y = PANEL_BOTTOM - 14 };
    struct blitter_registers blt = registers_for_line(line, hub.x, texture_at(sweep), opaque);
    int octant = line_octant(line), code = (blt.con1 & BLTCON1_OCTANT) / BLTCON1_AUL;

    gfx_textf(screen, NAMES_X, PANEL_TOP + 2, BLUE, "Octant %d", octant);
    draw_octant_number(screen, octant, WHITE);
    gfx_text(screen, VALUES_X, ROWS_Y, ORANGE, meanings[code]);
    gfx_textf(screen, VALUES_X, ROWS_Y + 4 * TEXT_LINE_HEIGHT, WHITE,
              "$%04X\n$%04X\n%5d\n%5d\n%5d\n$%04X\n$%04X", blt.con0, blt.con1, blt.apt, blt.amod,
              blt.bmod, blt.size, blt.bdat);

    for (int i = 0, x = NAMES_X; i < TEXTURE_BITS; i++, x += CELL)
        gfx_rectfill(screen, x, CELLS_Y, x + CELL - 2, CELLS_Y + CELL,
                     blt.bdat & BIT(TEXTURE_BITS - 1 - i) ? ORANGE : NAVY);
}

static void draw(const struct stage *stage)
{
    struct bitmap *screen = stage->screen;
    struct point tip = tips[sweep];
    struct line_setup line = line_set_up(hub.x, hub.y, tip.x, tip.y);

    gfx_blit(&backdrop, screen, 0, 0, 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT);

    /* Every few ticks the line leaves a copy behind, which cools as it ages. */
    for (int age = TRAIL - 1; age >= 0; age--)
        draw_line_at(screen, ((sweep + PERIOD) / TICKS_A_STEP - age) * TICKS_A_STEP % PERIOD,
                     GLOW + age);
    draw_line_at(screen, sweep, WHITE);
    gfx_circle(screen, tip.x, tip.y, 2, WHITE);

    draw_registers(screen, &line);
}

const struct demo demo_blitter = {
    .name = "blitter",
    .about = "Lines as the Amiga's blitter drew them",
    .help = "Left, Right  turn the line by hand\n"
            "Space        let it sweep again\n"
            "Up, Down     change the texture\n"
            "O            opaque: 0 bits erase",
    .start = start,
    .update = update,
    .draw = draw,
};
