/* No include may point the wrong way, or round in a circle. docs/architecture.md has the layers. */
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier): asks for nftw */
#include <ftw.h>
#include <glob.h>
#include <stdio.h>
#include <string.h>

#include "lib/util.h"
#include "tests/unit/support/unit.h"

/* The first row that a path begins with is its layer. A file may include its own layer, and those
 * that the row names. No layer of the core names a part: modern, simd or usb. */
#define GFX " lib/ lib/math/ lib/color/ lib/gfx/ "
#define LIB GFX "lib/image/ lib/input/ "
#define CPU LIB "boot/ drivers/cpu/ "
#define PLATFORM CPU "drivers/platform/ "
#define DRIVERS PLATFORM "drivers/time/ drivers/video/ drivers/input/ drivers/part.h "
static const char *const layers[][2] = {
    {"lib/math/", " lib/ "},
    {"lib/input/", " lib/ "},
    {"lib/color/", " lib/ lib/math/ "},
    {"lib/gfx/raster/", GFX},
    {"lib/gfx/", GFX "lib/gfx/raster/ "},
    {"lib/image/", GFX},
    {"lib/display/", GFX},
    {"lib/simd/", GFX},
    {"lib/", ""},
    {"assets/", ""}, /* the art's generated headers */
    {"demos/demo.h", LIB},
    {"demos/", LIB "demos/demo.h assets/ "},
    {"player/overlay/", LIB "demos/demo.h "},
    {"player/", LIB "demos/demo.h player/overlay/ "},
    {"boot/", " lib/ lib/display/ "},
    {"drivers/cpu/", CPU},
    {"drivers/platform/", CPU},
    {"drivers/time/", PLATFORM},
    {"drivers/input/", PLATFORM "drivers/time/ "},
    {"drivers/video/", PLATFORM "drivers/time/ lib/display/ "},
    {"drivers/reboot", DRIVERS},
    {"drivers/part.h", DRIVERS},
    {"drivers/modern/", DRIVERS "lib/display/ "},
    {"drivers/simd/", DRIVERS},
    {"drivers/usb/xhci/", DRIVERS "drivers/usb/ "},
    {"drivers/usb/", DRIVERS},
    {"drivers/", DRIVERS}, /* a user's own part */
    {"kernel/", DRIVERS "drivers/reboot player/ "},
    {"lessons/", " lib/ drivers/cpu/ drivers/video/ "},
    {"tools/", LIB "lib/display/ demos/demo.h player/ "},
    {"tests/", ""},
};

/* NAME.c and NAME.h are one module. */
enum { MOST_MODULES = 1000 };
static char modules[MOST_MODULES][200];
static bool uses[MOST_MODULES][MOST_MODULES];
static int module_count, faults;

static const char *const *layer_of(const char *path)
{
    for (int i = 0; i < COUNT_OF(layers); i++)
        if (strncmp(path, layers[i][0], strlen(layers[i][0])) == 0)
            return layers[i];
    return NULL;
}

static int module_of(const char *path)
{
    int found = 0;

    assert_true(module_count < MOST_MODULES);
    snprintf(modules[module_count], sizeof *modules, "%.*s", (int)strlen(path) - 2, path);
    while (strcmp(modules[found], modules[module_count]) != 0)
        found++;
    module_count += found == module_count;
    return found;
}

static bool line_is_allowed(const char *path, const char *line)
{
    char header[200], word[200];

    if (sscanf(line, " # include %*1[\"<]%199[^\">]", header) != 1)
        return true;
    if (!layer_of(header))
        return !strstr(header, "..");

    int user = module_of(path), used = module_of(header);
    uses[user][used] |= user != used;
    snprintf(word, sizeof word, " %s ", layer_of(header)[0]);
    return layer_of(header) == layer_of(path) || strstr(layer_of(path)[1], word);
}

static int check_file(const char *path, const struct stat *status, int kind, struct FTW *at)
{
    const char *suffix = strrchr(path, '.');
    char line[1000];

    (void)status, (void)at;
    if (kind != FTW_F || strstr(path, "/.") || !suffix || !strchr("chS", suffix[1]) || suffix[2])
        return 0;

    FILE *file = fopen(path, "r");
    assert_non_null(file);
    for (int number = 1; fgets(line, sizeof line, file); number++)
        if (!line_is_allowed(path, line)) {
            print_error("%s:%d: its layer may not %s", path, number, line);
            faults++;
        }
    return fclose(file);
}

/* Warshall's algorithm: afterwards `uses` says what each module reaches, directly or not. */
static int count_circles(void)
{
    int count = 0;

    for (int via = 0; via < module_count; via++)
        for (int from = 0; from < module_count; from++)
            for (int to = 0; uses[from][via] && to < module_count; to++)
                uses[from][to] |= uses[via][to];
    for (int i = 0; i < module_count; count += uses[i][i], i++)
        if (uses[i][i])
            print_error("%s is in a circle of includes\n", modules[i]);
    return count;
}

TEST(the_tree_has_no_wrong_include_and_no_circle)
{
    const char *top[] = {"lib", "demos", "player", "boot", "drivers", "kernel", "lessons", "tools"};

    for (int i = 0; i < COUNT_OF(top); i++)
        assert_int_equal(nftw(top[i], check_file, 16, FTW_PHYS), 0);
    assert_int_equal(faults + count_circles(), 0);
}

TEST(wrong_includes_and_circles_are_seen)
{
    assert_false(line_is_allowed("lib/a.c", "#include \"lib/gfx/line.h\""));
    assert_false(line_is_allowed("demos/a.c", "  #  include <lib/gfx/raster/span.h>"));
    assert_false(line_is_allowed("demos/a.c", "#include\"../kernel/loop.h\""));
    assert_false(line_is_allowed("kernel/a.c", "#include \"drivers/usb/usb.h\""));
    assert_false(line_is_allowed("drivers/usb/a.c", "#include \"drivers/usb/xhci/ring.h\""));
    assert_false(line_is_allowed("kernel/a.c", "#include \"tests/unit/support/unit.h\""));
    assert_true(line_is_allowed("demos/a.c", "#include \"demos/b.h\""));
    assert_true(line_is_allowed("demos/b.c", "#include \"demos/a.h\""));
    assert_int_equal(count_circles(), 2);
}

TEST(no_folder_of_the_library_has_over_40_files)
{
    glob_t folders, files;

    assert_int_equal(glob("lib/*/", 0, NULL, &folders), 0);
    for (size_t i = 0; i < folders.gl_pathc; i++) {
        char pattern[200];

        snprintf(pattern, sizeof pattern, "%s*.[ch]", folders.gl_pathv[i]);
        assert_int_equal(glob(pattern, 0, NULL, &files), 0);
        assert_in_range(files.gl_pathc, 1, 40);
        globfree(&files);
    }
    globfree(&folders);
}
