#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): asks for pipe2 and asprintf */
#include "tools/preview/record.h"

#include <SDL_image.h>
#include <err.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tools/preview/host.h"
#include "tools/preview/surface.h"

enum { DEFAULT_TICKS = 5 * TICKS_PER_SECOND };

static const struct recording *recording;
static pid_t ffmpeg;
static FILE *ffmpeg_input;

/* Each frame gets a palette of its own, so the colours are exact through fades. */
static void start_ffmpeg(const char *path, int every)
{
    char size[20], rate[20], *output;
    int ends[2];

    snprintf(size, sizeof size, "%dx%d", SCREEN_WIDTH, SCREEN_HEIGHT);
    snprintf(rate, sizeof rate, "%d/%d", TICKS_PER_SECOND, every);
    if (asprintf(&output, "file:%s", path) < 0 || pipe2(ends, O_CLOEXEC) < 0)
        err(EXIT_FAILURE, "cannot start ffmpeg");

    /* clang-format off */
    char *command[] = {
        "ffmpeg", "-v", "error", "-y",
        "-f", "rawvideo", "-pixel_format", "rgb24", "-video_size", size, "-framerate", rate,
        "-i", "pipe:",
        "-vf", "split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1:dither=none",
        "-f", "gif", output, NULL,
    };
    /* clang-format on */
    posix_spawn_file_actions_t actions;

    ffmpeg_input = fdopen(ends[1], "w");
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
    if (posix_spawnp(&ffmpeg, command[0], &actions, NULL, command, environ))
        errx(EXIT_FAILURE, "a GIF needs ffmpeg, which is missing: 'make setup-dev' installs it");
    posix_spawn_file_actions_destroy(&actions);
    close(ends[0]);
    free(output);

    /* If ffmpeg gives up, its exit status says so. */
    signal(SIGPIPE, SIG_IGN);
}

static void finish_ffmpeg(const char *path)
{
    int status;

    fclose(ffmpeg_input);
    if (waitpid(ffmpeg, &status, 0) < 0 || status != 0)
        errx(EXIT_FAILURE, "ffmpeg could not write %s", path);
}

/* 0 or less once the recording is over. A freeze may end it sooner than this says. */
static int ticks_left(void)
{
    const struct player *player = show_player();
    int64_t end = preview.script.last_tick;

    if (recording->ticks >= 0)
        end = recording->ticks;
    else if (player->settings.freeze == NO_FREEZE)
        end = int_max(end, int_min(recording->from, INT32_MAX - DEFAULT_TICKS) + DEFAULT_TICKS);
    else if (player->state != PLAYER_FROZEN) /* a script that ends in a pause never freezes */
        end += player->settings.freeze + 1LL;
    return (int)(end - preview.tick < INT32_MAX ? end - preview.tick : INT32_MAX);
}

/* The recording's time is its ticks. */
static uint64_t now(void)
{
    return preview.tick * 1000000ULL / TICKS_PER_SECOND;
}

/* Never waits: skips to the next tick whose picture is wanted. */
static int skip_ahead(void)
{
    int since = preview.tick - recording->from;
    int to_gif_frame = since < 0 ? -since : recording->every - since % recording->every;

    return int_min(ticks_left(), recording->gif ? to_gif_frame : INT32_MAX);
}

static size_t present(const struct frame *frame)
{
    int since = preview.tick - recording->from;
    bool in_gif = recording->gif && since >= 0 && since % recording->every == 0;

    preview.done = ticks_left() <= 0;
    if (!in_gif && !preview.done)
        return 0;

    SDL_Surface *picture = surface_to_rgb(surface_of_frame(frame));
    if (in_gif && !ffmpeg_input)
        start_ffmpeg(recording->gif, recording->every);
    if (in_gif)
        fwrite(picture->pixels, (size_t)picture->pitch, (size_t)picture->h, ffmpeg_input);
    if (preview.done && recording->screenshot && IMG_SavePNG(picture, recording->screenshot) < 0)
        errx(EXIT_FAILURE, "cannot write %s: %s", recording->screenshot, SDL_GetError());
    SDL_FreeSurface(picture);
    return 0;
}

void record(const struct recording *wanted)
{
    recording = wanted;
    preview_run((struct host){.now = now, .wait = skip_ahead, .present = present});
    if (ffmpeg_input)
        finish_ffmpeg(recording->gif);
    else if (recording->gif)
        errx(EXIT_FAILURE, "--from %d is after the last tick, %d", recording->from, preview.tick);
}
