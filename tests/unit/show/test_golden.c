/* Each demo against its pictures in tests/golden/, which `make golden` renews. A demo in
 * RUNNING_ORDER must have them. Any other is compared only if it has. */
#include <SDL_image.h>
#include <glob.h>
#include <sys/stat.h>
#include <unistd.h>

#include "player/playlist.h"
#include "tests/unit/show/harness.h"
#include "tools/preview/surface.h"

#define GOLDEN "tests/golden"
#define FAILURES "build/golden"
#define SLIDES "assets/slides/"

static const int golden_ticks[] = {150, 800};

static void leave(SDL_Surface *surface, const char *picture, const char *kind)
{
    char path[200];

    snprintf(path, sizeof path, FAILURES "/%s-%s.png", picture, kind);
    mkdir(FAILURES, 0777);
    assert_int_equal(IMG_SavePNG(surface, path), 0);
}

static void compare(SDL_Surface *expected, SDL_Surface *actual, const char *picture)
{
    static const struct rgb red = {255, 0, 0};
    struct rgb *want = expected->pixels, *got = actual->pixels;
    int wrong = 0;

    assert_true(expected->w == actual->w && expected->h == actual->h);
    if (memcmp(want, got, (size_t)actual->pitch * actual->h) == 0)
        return;
    leave(expected, picture, "expected");
    leave(actual, picture, "actual");
    for (int i = 0; i < actual->w * actual->h; i++) {
        bool differs = memcmp(&want[i], &got[i], sizeof *got) != 0;

        wrong += differs;
        got[i] = differs ? red : (struct rgb){got[i].r / 4, got[i].g / 4, got[i].b / 4};
    }
    leave(actual, picture, "difference");
    fail_msg("%d pixels differ: see " FAILURES "/%s-*.png. If that is meant, run 'make golden'",
             wrong, picture);
}

/* Users drop their own pictures among the slides, and that must not fail the tests. */
static bool slides_are_ours(void)
{
    static const char *const ours[] = {"1-lake.png", "2-lighthouse.png", "3-canyon.png",
                                       "4-planet.png", "5-viaduct.png"};
    glob_t found = {0};
    bool same = glob(SLIDES "*", 0, NULL, &found) == 0 && found.gl_pathc == COUNT_OF(ours);

    for (int i = 0; same && i < COUNT_OF(ours); i++)
        same = strcmp(found.gl_pathv[i] + strlen(SLIDES), ours[i]) == 0;
    globfree(&found);
    return same;
}

static void matches_its_golden_pictures(void **state)
{
    const char *demo = *state;

    harness_start(demo, 1);
    for (int i = 0; i < COUNT_OF(golden_ticks); i++) {
        char picture[100], path[200];

        snprintf(picture, sizeof picture, "%s-%d", demo, golden_ticks[i]);
        snprintf(path, sizeof path, GOLDEN "/%s.png", picture);
        if (!getenv("RENEW_GOLDEN") && access(path, F_OK) != 0)
            fail_msg("%s is missing: bring it back, or run 'make golden DEMOS=%s'", path, demo);
        harness_run(golden_ticks[i] - harness.runner.stage.tick);

        SDL_Surface *actual = surface_of_frame(harness_draw());
        if (getenv("RENEW_GOLDEN"))
            assert_int_equal(IMG_SavePNG(actual, path), 0);

        SDL_Surface *expected = surface_to_rgb(IMG_Load(path));
        actual = surface_to_rgb(actual);
        compare(expected, actual, picture);
        SDL_FreeSurface(expected);
        SDL_FreeSurface(actual);
    }
}

static void add_test(const char *demo)
{
    if (strcmp(demo, "slideshow") == 0 && !slides_are_ours())
        puts("NOTE: " SLIDES " has changed, so the slideshow's golden pictures were not compared");
    else
        harness_add(demo, "matches_its_golden_pictures", matches_its_golden_pictures);
}

__attribute__((constructor)) static void add_tests(void)
{
    for (int i = 0; make_word("RUNNING_ORDER", i); i++)
        add_test(make_word("RUNNING_ORDER", i));
    for (int i = 0; i < playlist_length; i++) {
        const char *demo = playlist[i]->name;
        char path[200];

        snprintf(path, sizeof path, GOLDEN "/%s-%d.png", demo, golden_ticks[0]);
        if (!make_has_word("RUNNING_ORDER", demo) &&
            (getenv("RENEW_GOLDEN") || access(path, F_OK) == 0))
            add_test(demo);
    }
}
