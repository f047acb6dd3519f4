#include "player/runner.h"

#include "lib/panic.h"

void runner_check(const struct demo *demo)
{
    if (!demo->name)
        panic("a demo has no .name");
    if (demo->mode != VIDEO_VGA_256 && demo->mode != VIDEO_CGA_4)
        panic("%s: .mode must be VIDEO_VGA_256 or VIDEO_CGA_4", demo->name);
}

void runner_init(struct runner *runner, struct arena *arena)
{
    runner->screen.pixels = arena_take(arena, SCREEN_WIDTH * SCREEN_HEIGHT);
    runner->memory = arena_over(arena_take(arena, DEMO_MEMORY_BYTES), DEMO_MEMORY_BYTES);
    runner->stage = (struct stage){.screen = &runner->screen,
                                   .palette = &runner->palette,
                                   .keys = &runner->keys,
                                   .random = &runner->random,
                                   .memory = &runner->memory};
}

void runner_start(struct runner *runner, const struct demo *demo, uint32_t seed)
{
    /* The last demo may have left a clip behind. */
    runner->screen = bitmap_over(runner->screen.pixels, SCREEN_WIDTH, SCREEN_HEIGHT);
    mem_set(runner->screen.pixels, 0, SCREEN_WIDTH * SCREEN_HEIGHT);
    mem_set(&runner->keys, 0, sizeof runner->keys);
    runner->palette = palette_black;
    runner->random = random_seeded(seed);
    arena_reset(&runner->memory);
    runner->stage.tick = 0;
    runner->drawn = false;
    runner->demo = demo;
    if (demo->start)
        demo->start(&runner->stage);
}

void runner_update(struct runner *runner)
{
    runner->stage.tick++;
    runner->drawn = false;
    if (runner->demo->update)
        runner->demo->update(&runner->stage);
}

void runner_draw(struct runner *runner)
{
    if (!runner->drawn && runner->demo->draw)
        runner->demo->draw(&runner->stage);
    runner->drawn = true;
}
