#include "demos/lines/board.h"

enum { TOP = 16, HEIGHT = SCREEN_HEIGHT - TOP, DIM_ROWS = 2 };

static const struct gradient_stop ramps[] = {
    {0, {5, 1, 3}},  {7, {27, 6, 9}},   {16, {60, 32, 8}},  {23, {63, 63, 50}},
    {32, {4, 1, 8}}, {39, {17, 6, 30}}, {48, {58, 20, 46}}, {55, {63, 60, 63}},
    {64, {0, 3, 9}}, {71, {2, 15, 35}}, {80, {10, 48, 58}}, {87, {60, 63, 63}},
};

static const char *const labels[STYLES] = {"Bresenham", "16.16", "Anti-aliased"};

/* Each pin goes round an ellipse of its own. */
static const struct pin {
    int period; /* negative for anticlockwise */
    int reach_x, reach_y;
} pins[PINS] = {{2600, 50, 88}, {-3600, 50, 60}, {4400, 34, 88}};

void lines_board_paint(struct bitmap *board, struct palette *palette)
{
    palette_gradient(palette, ramps, COUNT_OF(ramps));
    for (int style = 0; style < STYLES; style++) {
        int left = style * BAND_WIDTH, ramp = style * RAMP;

        gfx_rectfill(board, left, 0, left + BAND_WIDTH - 1, SCREEN_HEIGHT - 1, ramp);
        gfx_text_centered(board, left + BAND_WIDTH / 2, 5, ramp + TRAIL_SHADES, labels[style]);
    }
}

/* Takes 1 from each pixel that is not at the foot of its ramp, four pixels at a time. Adding
 * RAMP - 1 to a shade carries into the next bit unless the shade is 0. */
void lines_board_dim(struct bitmap *board, int time)
{
    uint8_t *pixels = bitmap_row(board, TOP + (unsigned)time * DIM_ROWS % HEIGHT);

    for (int i = 0; i < DIM_ROWS * SCREEN_WIDTH; i += sizeof(quad)) {
        quad four = quad_load(pixels + i), shades = four & QUAD(RAMP - 1);

        quad_store(pixels + i, four - ((shades + QUAD(RAMP - 1)) / RAMP & QUAD(1)));
    }
}

struct point lines_board_pin(int number, int time)
{
    const struct pin *pin = &pins[number];
    fixed angle = ease_angle(time, pin->period);

    return (struct point){fix_sin(angle) * pin->reach_x,
                          fix_cos(angle) * pin->reach_y + (TOP + HEIGHT / 2) * FIX_ONE};
}
