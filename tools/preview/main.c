/* retrace-preview: the show on the host, under the sanitizers and within reach of gdb. */
#include <err.h>
#include <getopt.h>
#include <sanitizer/asan_interface.h>
#include <stdio.h>
#include <stdlib.h>

#include "lib/string.h"
#include "player/playlist.h"
#include "tools/preview/host.h"
#include "tools/preview/record.h"
#include "tools/preview/window.h"

static const char usage[] =
    "Usage: retrace-preview [FLAG...] [OPTION...]\n"
    "Runs the show in a window, or with --screenshot or --gif into files.\n"
    "The options are the kernel's, such as demo=fade seed=1 freeze=100 overlay=off.\n"
    "\n"
    "  --screenshot OUT.png  write the last tick's picture\n"
    "  --gif OUT.gif         write an animation, through ffmpeg\n"
    "  --ticks N             stop after N ticks (default: at freeze=, or after 5 seconds)\n"
    "  --from N              begin the animation at tick N (default 0)\n"
    "  --every N             put every Nth tick in the animation (default 3, at least 2)\n"
    "  --keys SCRIPT         press keys at given ticks: \"10:tab 20-90:left 100:shift+tab\"\n"
    "  --list                print each demo's name, caption and keys, with tabs between\n"
    "  --help                print this\n";

/* Leak checks would only report the display's libraries, and they cannot run under gdb. */
const char *__asan_default_options(void)
{
    return "detect_leaks=0:handle_abort=1";
}

static int read_number(const char *flag, const char *text, int least)
{
    char *end;
    long number = strtol(text, &end, 10);

    if (end == text || *end || number < least || number > INT32_MAX)
        errx(EXIT_FAILURE, "%s needs a whole number of at least %d, not '%s'", flag, least, text);
    return (int)number;
}

static void list_demos(void)
{
    for (int i = 0; i < playlist_length; i++) {
        const struct demo *demo = playlist[i];

        printf("%s\t%s", demo->name, demo->about ? demo->about : "");
        for (const char *line = demo->help; line && *line; line = string_next_line(line))
            printf("\t%.*s", string_line_length(line), line);
        putchar('\n');
    }
}

/* Leaves `optind` at the first of the kernel's options. */
static void read_flags(int argc, char **argv, struct recording *recording)
{
    static const struct option flags[] = {
        {"screenshot", required_argument, NULL, 's'},
        {"gif", required_argument, NULL, 'g'},
        {"ticks", required_argument, NULL, 't'},
        {"from", required_argument, NULL, 'f'},
        {"every", required_argument, NULL, 'e'},
        {"keys", required_argument, NULL, 'k'},
        {"list", no_argument, NULL, 'l'},
        {"help", no_argument, NULL, 'h'},
        {0},
    };

    for (int flag; (flag = getopt_long(argc, argv, "h", flags, NULL)) != -1;) {
        if (flag == 's') {
            recording->screenshot = optarg;
        } else if (flag == 'g') {
            recording->gif = optarg;
        } else if (flag == 't') {
            recording->ticks = read_number("--ticks", optarg, 0);
        } else if (flag == 'f') {
            recording->from = read_number("--from", optarg, 0);
        } else if (flag == 'e') {
            /* Browsers slow a GIF right down if it has more than 50 frames a second. */
            recording->every = read_number("--every", optarg, 2);
        } else if (flag == 'k') {
            script_add(&preview.script, optarg);
        } else if (flag == 'l') {
            list_demos();
            exit(EXIT_SUCCESS);
        } else {
            fputs(usage, flag == 'h' ? stdout : stderr);
            exit(flag == 'h' ? EXIT_SUCCESS : EXIT_FAILURE);
        }
    }
}

int main(int argc, char **argv)
{
    struct recording recording = {.ticks = -1, .every = 3};

    read_flags(argc, argv, &recording);
    for (int i = optind; i < argc; i++)
        string_append(preview.command_line, sizeof preview.command_line, i > optind ? " %s" : "%s",
                      argv[i]);
    if (recording.screenshot || recording.gif)
        record(&recording);
    else
        window_run();
    return EXIT_SUCCESS;
}
