#include "player/show.h"

#include "lib/format.h"
#include "lib/string.h"

enum { SECOND_US = 1000000, TICK_US = SECOND_US / TICKS_PER_SECOND };
enum { NAMES_BYTES = 4096, FACTS_BYTES = 12 * 1024 };

/* Where updates alone take all the time, catching up only makes the next frame later still. Past
 * this much of it, the show slows down instead. */
enum { CATCH_UP_US = 5 * TICK_US };

static struct show {
    const struct host *host;
    struct player player;
    bool frozen_is_logged;
    uint64_t second_ends;
    struct totals {
        int ticks, frames;
        uint64_t video_bytes;
    } this_second, last_second;
    char facts[FACTS_BYTES];
} show;

static PRINTF_LIKE(1, 2) void say(const char *pattern, ...)
{
    char line[OPTIONS_ERROR_BYTES];
    va_list arguments;

    va_start(arguments, pattern);
    format_list(line, sizeof line, pattern, arguments);
    va_end(arguments);
    show.host->log(line);
}

static void say_demo(const struct demo *demo)
{
    say("demo: %s", demo->name);
    show.frozen_is_logged = false;
}

static const char *facts(void)
{
    const struct settings *settings = &show.player.settings;

    format_text(show.facts, sizeof show.facts, "frames a second: %d\n", show.last_second.frames);
    show.host->append_facts(show.facts, sizeof show.facts);
    string_append(show.facts, sizeof show.facts, "seed: %u\n%s", (unsigned)settings->seed,
                  settings->errors);
    return show.facts;
}

void show_start(const struct host *host, struct options *options, struct arena *arena,
                uint32_t seed)
{
    char names[NAMES_BYTES] = "demos:";

    mem_set(&show, 0, sizeof show);
    show.host = host;
    for (int i = 0; i < host->demo_count; i++) {
        runner_check(host->demos[i]);
        string_append(names, sizeof names, " %s", host->demos[i]->name);
    }
    show.player = (struct player){
        .demos = host->demos,
        .demo_count = host->demo_count,
        .settings = settings_read(options, host->demos, host->demo_count, seed, arena),
        .keyboard = host->keyboard,
        .on_start = say_demo,
        .facts = facts,
    };
    host->log(names);
    say("seed: %u", (unsigned)show.player.settings.seed);
    for (const char *error = options->errors; *error; error = string_next_line(error))
        say("option: %.*s", string_line_length(error), error);

    /* Half a tick late, so that no frame falls on the border between two seconds. */
    show.second_ends = host->now() + SECOND_US + TICK_US / 2;
    player_start(&show.player, arena);
}

static bool just_frozen(void)
{
    return show.player.state == PLAYER_FROZEN && !show.frozen_is_logged;
}

/* Returns how many it ran. A freeze ends them, so that its picture is presented and logged. */
static int run_ticks(int due)
{
    struct player *player = &show.player;
    uint64_t deadline = show.host->now() + CATCH_UP_US;
    int ran = 0;

    while (ran < int_min(due, SHOW_CATCH_UP_TICKS) && !just_frozen()) {
        if (player->state == PLAYER_REBOOT || (ran > 0 && show.host->now() > deadline))
            break;
        if (player_must_draw(player))
            player_draw(player);
        show.host->poll();
        player_tick(player);
        ran++;
    }
    return ran;
}

static void count_frame(int ticks, size_t video_bytes)
{
    uint64_t now = show.host->now();

    if (now >= show.second_ends) {
        const struct totals *totals = &show.last_second;

        show.second_ends += ((now - show.second_ends) / SECOND_US + 1) * SECOND_US;
        show.last_second = show.this_second;
        show.this_second = (struct totals){0};
        if (show.player.settings.stats)
            say("stats: demo=%s ticks=%d frames=%d vram_bytes=%llu", show.player.runner.demo->name,
                totals->ticks, totals->frames, (unsigned long long)totals->video_bytes);
    }
    show.this_second.ticks += ticks;
    show.this_second.frames++;
    show.this_second.video_bytes += video_bytes;
}

bool show_frame(void)
{
    /* The frame is drawn ahead of its time, so that the retrace is spent on presenting it. */
    struct frame frame = player_draw(&show.player);
    int due = show.host->wait();
    size_t video_bytes = show.host->present(&frame);

    if (just_frozen())
        say("frozen: %d", show.player.settings.freeze);
    show.frozen_is_logged = show.player.state == PLAYER_FROZEN;
    count_frame(run_ticks(due), video_bytes);
    return show.player.state != PLAYER_REBOOT;
}

const struct player *show_player(void)
{
    return &show.player;
}
