/* Every picture in assets/slides, unpacked as its turn comes and joined by fades and wipes.
 *
 * A wipe shows two pictures at once, and there is only one palette. So they take turns at its two
 * ends, which leaves flat art room to spare. A photo needs all 256 entries: there the old picture
 * fades out first, and the wipe opens on the dark. */
#include "assets/slides.h"
#include "demos/demo.h"
#include "demos/slideshow/wipe.h"
#include "lib/gfx/gfx.h"

enum { SLIDE_TICKS = 3 * TICKS_PER_SECOND, FADE_TICKS = 28, WIPE_TICKS = 64, SLIDES_A_TURN = 5 };

/* NULL is a plain fade. */
static wipe_function *const wipes[] = {NULL, wipe_iris, wipe_blinds, NULL, wipe_tiles, wipe_comb};

static struct slide {
    struct bitmap pixels; /* the whole screen */
    struct palette palette;
    int first_color, color_count;
    int darkest;
} slides[2], *old, *shown;

static int number;   /* of the shown slide, in art_slides */
static int effect;   /* that brings it, in wipes */
static int age;      /* ticks since that effect began */
static bool overlap; /* no fading, since the two slides share the palette */
static bool held;

/* Centres picture `number` on its darkest colour. The packer gives black to any that is small. */
static void unpack(const struct stage *stage, struct slide *slide)
{
    const struct picture *picture = &art_slides[number];
    struct arena scratch = *stage->memory; /* a copy, so what it gives out is free again after */
    struct bitmap image = picture_load(picture, &scratch, &slide->palette);

    slide->first_color = 0;
    slide->color_count = picture_header(picture).color_count;
    for (int i = slide->color_count; i < PALETTE_SIZE; i++)
        slide->palette.colors[i] = slide->palette.colors[0];
    slide->darkest = palette_nearest(&slide->palette, palette_black.colors[0]);
    gfx_clear(&slide->pixels, slide->darkest);
    gfx_blit(&image, &slide->pixels, 0, 0, (SCREEN_WIDTH - image.width) / 2,
             (SCREEN_HEIGHT - image.height) / 2, image.width, image.height);
}

/* No index passes 255, so four can be raised in one addition. */
static HOT void move_to_top_of_palette(struct slide *slide)
{
    int shift = PALETTE_SIZE - slide->color_count;
    uint8_t *pixels = slide->pixels.pixels;

    for (int i = 0; i < SCREEN_WIDTH * SCREEN_HEIGHT; i += sizeof(quad))
        quad_store(pixels + i, quad_load(pixels + i) + QUAD(shift));
    palette_cycle(&slide->palette, 0, PALETTE_SIZE - 1, shift);
    slide->first_color = shift;
    slide->darkest += shift;
}

static void move_on(const struct stage *stage, int step)
{
    struct slide *spare = old;

    old = shown;
    shown = spare;
    number = (number + step + art_slides_count) % art_slides_count;
    effect = (effect + 1) % COUNT_OF(wipes);
    age = 0;
    unpack(stage, shown);

    overlap = wipes[effect] && old->color_count + shown->color_count <= PALETTE_SIZE;
    if (!overlap)
        return;
    if (old->first_color == 0)
        move_to_top_of_palette(shown);
    mem_copy(shown->palette.colors + old->first_color, old->palette.colors + old->first_color,
             old->color_count * sizeof(struct rgb));
}

static void start(const struct stage *stage)
{
    for (int i = 0; i < COUNT_OF(slides); i++)
        slides[i].pixels = bitmap_create(stage->memory, SCREEN_WIDTH, SCREEN_HEIGHT);
    old = &slides[0];
    shown = &slides[1];
    effect = age = 0;
    overlap = true; /* the player fades the first one in */
    held = false;

    /* With more slides than one turn of the show has time for, each turn begins somewhere else. */
    number = 0;
    if (art_slides_count > SLIDES_A_TURN)
        number = random_between(stage->random, 0, art_slides_count - 1);
    if (art_slides_count > 0)
        unpack(stage, shown);
}

static void update(const struct stage *stage)
{
    if (art_slides_count < 2)
        return;

    int step = keys_direction(stage->keys, key_pressed).x;

    held ^= key_pressed(stage->keys, KEY_SPACE);
    age = int_min(age + 1, SLIDE_TICKS);
    if (step || (age == SLIDE_TICKS && !held))
        move_on(stage, step ? step : 1);
}

static void show_whole(struct bitmap *screen, const struct slide *slide)
{
    gfx_blit(&slide->pixels, screen, 0, 0, 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT);
}

static void draw_no_slides_hint(const struct stage *stage)
{
    enum { INK = 1 };

    stage->palette->colors[INK] = (struct rgb){50, 54, 63};
    gfx_text_centered(stage->screen, SCREEN_WIDTH / 2, SCREEN_HEIGHT / 2 - TEXT_LINE_HEIGHT, INK,
                      "Put your pictures in assets/slides\nand run make again.");
}

static void draw(const struct stage *stage)
{
    if (art_slides_count == 0) {
        draw_no_slides_hint(stage);
        return;
    }
    if (!overlap && age < FADE_TICKS) {
        palette_fade(stage->palette, &old->palette, &palette_black, FADE_END * age / FADE_TICKS);
        show_whole(stage->screen, old);
        return;
    }

    int since = overlap ? age : age - FADE_TICKS;
    int brightness = overlap ? FADE_END : FADE_END * since / FADE_TICKS;

    palette_fade(stage->palette, &palette_black, &shown->palette, brightness);
    if (!wipes[effect] || since >= WIPE_TICKS) {
        show_whole(stage->screen, shown);
        return;
    }
    if (overlap)
        show_whole(stage->screen, old);
    else
        gfx_clear(stage->screen, shown->darkest);
    wipes[effect](stage->screen, &shown->pixels, ease_ramp(since, 0, WIPE_TICKS));
}

const struct demo demo_slideshow = {
    .name = "slideshow",
    .about = "Packed pictures, fades and wipes",
    .help = "Left Right  previous, next picture\n"
            "Space  stay on this one, or go on\n",
    .start = start,
    .update = update,
    .draw = draw,
};
