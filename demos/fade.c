/* A day and a night pass over a lake, and not one pixel changes. A pixel is only an index into the
 * DAC's 256 colours, so each time of day is a palette, and a fade blends one into the next.
 *
 * The stars are there at noon too, in the colour of the sky. */
#include "demos/demo.h"
#include "demos/fade/daylight.h"
#include "demos/fade/lake.h"

enum { STEPS = 1 + TIMES_OF_DAY }; /* black, then each time of day */
enum { HOLD_TICKS = 96, GAUGE_TICKS = 2 * TICKS_PER_SECOND, GLINT_TICKS = 6 };

static struct palette *palettes;
static int step; /* the fade is from palettes[step] to the next */
static int fade_ticks, held_ticks, speed, gauge_until;

/* palette_fade gives each colour as from + (to - from) * position / FADE_END. Colour cycling, which
 * moves a range of entries round, makes the waves glint. */
static void set_palette(const struct stage *stage)
{
    int position = held_ticks > 0 ? FADE_END : palette_fade_position(fade_ticks, speed);

    palette_fade(stage->palette, &palettes[step], &palettes[(step + 1) % STEPS], position);
    palette_cycle(stage->palette, GLINT, GLINT + GLINTS - 1, stage->tick / GLINT_TICKS);
    daylight_gauge(stage->palette, speed, stage->tick < gauge_until);
}

static void start(const struct stage *stage)
{
    lake_paint(stage);
    palettes = arena_take(stage->memory, STEPS * sizeof *palettes);
    for (int i = 1; i < STEPS; i++)
        daylight_palette(&palettes[i], i - 1);
    step = fade_ticks = held_ticks = gauge_until = 0;
    speed = FADE_SLOWEST;
    set_palette(stage);
}

static void read_keys(const struct stage *stage)
{
    int faster = keys_plus_minus(stage->keys) + key_typed(stage->keys, KEY_UP) -
                 key_typed(stage->keys, KEY_DOWN);

    if (faster) {
        int wanted = int_clamp(faster > 0 ? speed * 2 : speed / 2, FADE_SLOWEST, FADE_FASTEST);

        fade_ticks = fade_ticks * speed / wanted; /* so that the fade goes on from where it is */
        speed = wanted;
        gauge_until = stage->tick + GAUGE_TICKS;
    }
}

static void update(const struct stage *stage)
{
    read_keys(stage);

    /* However fast the fades, each palette is held a while, so the screen never strobes. */
    if (held_ticks == 0 && palette_fade_position(fade_ticks, speed) < FADE_END) {
        fade_ticks++;
    } else if (++held_ticks == HOLD_TICKS) {
        step = (step + 1) % STEPS;
        fade_ticks = held_ticks = 0;
    }
    set_palette(stage);
}

const struct demo demo_fade = {
    .name = "fade",
    .about = "Only the palette changes",
    .help = "Up, +    faster fades\n"
            "Down, -  slower fades",
    .start = start,
    .update = update,
};
