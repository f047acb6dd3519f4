#include "tests/unit/show/harness.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "lib/gfx/gfx.h"
#include "player/playlist.h"

struct harness harness;

const char *make_word(const char *variable, int number)
{
    static char word[100];
    const char *list = getenv(variable);

    if (!list)
        errx(EXIT_FAILURE, "%s is not set: run the demos' tests with 'make check'", variable);
    for (int length; sscanf(list, "%99s%n", word, &length) == 1; list += length)
        if (number-- == 0)
            return word;
    return NULL;
}

bool make_has_word(const char *variable, const char *word)
{
    for (int i = 0; make_word(variable, i); i++)
        if (strcmp(make_word(variable, i), word) == 0)
            return true;
    return false;
}

void harness_start(const char *name, uint32_t seed)
{
    static uint8_t memory[2 * DEMO_MEMORY_BYTES];
    char path[100];

    if (!harness.runner.demo) {
        struct arena arena = arena_over(memory, sizeof memory);

        arena_reset(&arena);
        runner_init(&harness.runner, &arena);
    }
    memset(&harness.keyboard, 0, sizeof harness.keyboard);
    for (int i = 0; i < playlist_length; i++) {
        if (strcmp(playlist[i]->name, name) == 0) {
            runner_start(&harness.runner, playlist[i], seed);
            return;
        }
    }
    snprintf(path, sizeof path, "demos/%s.c", name);
    if (access(path, F_OK) != 0)
        fail_msg("%s is gone: bring it back, or change its name in the tests too", path);
    if (make_has_word("DEMOS", name))
        fail_msg("%s must say .name = \"%s\", as the file is named", path, name);
    skip();
}

void harness_run(int ticks)
{
    for (int i = 0; i < ticks; i++) {
        keys_next_tick(&harness.runner.keys, &harness.keyboard);
        runner_update(&harness.runner);
    }
}

void harness_tap(enum key key)
{
    keyboard_press(&harness.keyboard, key);
    keyboard_release(&harness.keyboard, key);
    harness_run(1);
}

const struct frame *harness_draw(void)
{
    static struct frame frame;
    struct runner *runner = &harness.runner;

    runner_draw(runner);
    for (int i = 0; i < PALETTE_SIZE; i++) {
        struct rgb color = runner->palette.colors[i];
        if ((color.r | color.g | color.b) > CHANNEL_MAX)
            fail_msg("tick %d: colour %d is %d, %d, %d, but the DAC takes 0 to 63",
                     runner->stage.tick, i, color.r, color.g, color.b);
    }
    for (int i = 0; runner->demo->mode == VIDEO_CGA_4 && i < SCREEN_WIDTH * SCREEN_HEIGHT; i++)
        if (runner->screen.pixels[i] > 3)
            fail_msg("tick %d: CGA has no index %d", runner->stage.tick, runner->screen.pixels[i]);
    frame = (struct frame){&runner->screen, &runner->palette, runner->demo->mode, NULL};
    return &frame;
}

/* If it is, then drawing it there again changes nothing. */
bool harness_shows_text(int x, int y, int color, const char *text)
{
    static uint8_t pixels[SCREEN_WIDTH * SCREEN_HEIGHT];
    struct bitmap copy = bitmap_over(pixels, SCREEN_WIDTH, SCREEN_HEIGHT);

    memcpy(pixels, harness_draw()->pixels->pixels, sizeof pixels);
    gfx_text(&copy, x, y, color, text);
    return memcmp(pixels, harness.runner.screen.pixels, sizeof pixels) == 0;
}

void harness_add(const char *demo, const char *title, CMUnitTestFunction test)
{
    struct {
        char name[200], demo[100];
    } *kept = malloc(sizeof *kept);

    snprintf(kept->name, sizeof kept->name, "%s: %s", demo, title);
    snprintf(kept->demo, sizeof kept->demo, "%s", demo);
    unit_add(kept->name, test, kept->demo);
}

/* FNV-1a by words, with a shift to bring the high bits down. `size` is a multiple of 8. */
static uint64_t hash_more(uint64_t hash, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i += sizeof hash) {
        uint64_t word;

        memcpy(&word, (const uint8_t *)bytes + i, sizeof word);
        hash = (hash ^ word) * 0x100000001B3ULL;
        hash ^= hash >> 32;
    }
    return hash;
}

uint64_t frame_hash(const struct frame *frame)
{
    return hash_more(hash_more(frame->mode, frame->palette, sizeof *frame->palette),
                     frame->pixels->pixels, SCREEN_WIDTH * SCREEN_HEIGHT);
}

void keyboard_mash(struct keyboard *keyboard, struct random *random)
{
    static const enum key favorites[] = {KEY_LEFT,  KEY_RIGHT, KEY_UP,    KEY_DOWN,
                                         KEY_SPACE, KEY_ENTER, KEY_MINUS, KEY_EQUALS};

    if (random_between(random, 0, 2))
        return;

    enum key key = random_between(random, 0, 2)
                       ? (enum key)random_between(random, KEY_A, KEY_MENU)
                       : favorites[random_between(random, 0, COUNT_OF(favorites) - 1)];
    if (!keyboard->down[key])
        keyboard_press(keyboard, key);
    if (random_between(random, 0, 3))
        keyboard_release(keyboard, key);
}
