#include "kernel/show.h"

#include "drivers/platform/log.h"
#include "drivers/platform/serial.h"
#include "drivers/time/clock.h"
#include "drivers/video/pacer.h"
#include "kernel/crash.h"
#include "kernel/input.h"
#include "kernel/stats.h"
#include "lib/format.h"
#include "lib/string.h"
#include "player/player.h"
#include "player/playlist.h"

/* Where updates alone take all the time, catching up only makes the next frame later still. Past
 * this much of it, the show slows down instead. */
enum { CATCH_UP_US = 5 * MICROSECONDS / TICKS_PER_SECOND };

static struct stats stats;
static uint64_t catch_up_ends;

static bool out_of_time(void)
{
    return clock_now() > catch_up_ends;
}

static void log_show_line(const char *line)
{
    /* The F2 page takes the place of the complaints when the show starts on it. */
    if (string_spells(line, string_length("option:"), "option:"))
        log_fact("%s", line);
    else
        serial_write_line(line);
}

static const char *facts_page(void)
{
    static char page[(LOG_FACTS + 1) * LOG_LINE_BYTES];

    format_text(page, sizeof page, "frames a second: %d\n", stats.last.frames);
    log_append_facts(page, sizeof page);
    return page;
}

static void report_stats(const struct player *player)
{
    log_line("stats: demo=%s ticks=%d frames=%d vram_bytes=%llu", player_demo(player)->name,
             stats.last.ticks, stats.last.frames, (unsigned long long)stats.last.video_bytes);
}

void show_run(struct arena *arena, const struct options *options, enum display display)
{
    struct pacer pacer = pacer_start(display == DISPLAY_VGA);
    struct player_setup setup = {
        playlist, playlist_length, options, &input_keyboard, log_show_line, facts_page, out_of_time,
    };
    struct player *player = player_create(arena, &setup);
    bool was_frozen = false;

    crash_watch(player);
    player_start(player);

    /* Half a tick late, so that no frame falls on the border between two seconds. */
    stats.second_ends = pacer.start + MICROSECONDS + MICROSECONDS / TICKS_PER_SECOND / 2;
    for (;;) {
        /* The frame is drawn ahead of its time, so that the retrace is spent on writing it. */
        const struct frame *frame = player_draw(player);
        input_use_spare_time(pacer_next(&pacer));
        int ticks = pacer_wait(&pacer);
        size_t written = display_show(frame);

        if (player_frozen(player) && !was_frozen)
            log_line("frozen: %d", options->freeze);
        was_frozen = player_frozen(player);

        input_poll();
        catch_up_ends = clock_now() + CATCH_UP_US;
        if (stats_count(&stats, player_advance(player, ticks), written) && options->stats)
            report_stats(player);
        if (player_wants_reboot(player))
            input_reboot();
    }
}
