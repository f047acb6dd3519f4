/* Lesson 11: the whole show. It is itself a demo, which plays the other four in turn. Each has ten
 * seconds, or until Tab is pressed. */
#include "lessons/04-retrace/retrace.h"
#include "lessons/05-keyboard/keyboard.h"
#include "lessons/06-starfield/demo.h"
#include "lessons/07-fade/fade.h"

enum { TICKS_EACH = 10 * 70 };

static const struct demo *const playlist[] = {&starfield, &sunset, &sprites, &whirls};
static int playing, ticks;
static bool tab_was_held;

/* The DAC can be read, so this needs no help from the demo. */
static void fade_out(void)
{
    struct color palette[256];

    for (int i = 0; i < 256; i++)
        palette[i] = get_color(i);
    for (int position = 4; position <= 64; position += 4) {
        wait_for_retrace(70);
        fade(palette, all_black, position);
    }
}

static void start(void)
{
    playlist[playing]->start();
    ticks = 0;
}

static void tick(void)
{
    bool tab_pressed = key_held[KEY_TAB] && !tab_was_held;

    tab_was_held = key_held[KEY_TAB];
    playlist[playing]->tick();
    if (++ticks == TICKS_EACH || tab_pressed) {
        fade_out();
        playing = (playing + 1) % COUNT_OF(playlist);
        start();
    }
}

void kernel_main(void)
{
    run_demo(&(struct demo){start, tick});
}
