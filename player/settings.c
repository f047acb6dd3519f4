#include "player/settings.h"

enum { DEFAULT_SECONDS = 15, MOST_SECONDS = 1000000 };

struct settings settings_read(struct options *options, const struct demo *const *demos,
                              int demo_count, uint32_t seed, struct arena *arena)
{
    const char **names = arena_take(arena, (demo_count + 1U) * sizeof *names);
    const char *const *off_on = CHOICES("off", "on");
    struct settings settings = {.errors = options->errors};

    for (int i = 0; i < demo_count; i++)
        names[i] = demos[i]->name;
    settings.first_demo = options_choice(options, "demo", 0, names);
    settings.seconds = (int)options_number(options, "seconds", DEFAULT_SECONDS, MOST_SECONDS);
    settings.seed = options_number(options, "seed", seed, UINT32_MAX);
    settings.freeze = (int)options_number(options, "freeze", NO_FREEZE, INT32_MAX);
    settings.overlay = options_choice(options, "overlay", true, off_on);
    settings.stats = options_choice(options, "stats", false, off_on);
    settings.info = options_choice(options, "info", false, off_on);
    options_finish(options);
    return settings;
}
