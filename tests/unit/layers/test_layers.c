/* No include may point the wrong way. docs/architecture.md has the layers. */
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier): asks for nftw */
#include <ftw.h>
#include <stdio.h>
#include <string.h>

#include "lib/util.h"
#include "tests/unit/support/unit.h"

/* The first row that a file's path begins with decides. assets/ is the art's generated headers. */
static const struct layer {
    const char *folder;
    const char *may_include[7];
} layers[] = {
    {"lib/", {"lib/"}},
    {"demos/", {"demos/", "lib/", "assets/"}},
    {"player/", {"player/", "demos/demo.h", "lib/"}},
    {"boot/", {"boot/", "lib/"}},
    {"drivers/cpu/", {"drivers/cpu/", "drivers/platform/physical.h", "boot/", "lib/"}},
    {"drivers/", {"drivers/", "boot/", "lib/"}},
    {"kernel/", {"kernel/", "drivers/", "boot/", "player/", "demos/demo.h", "lib/"}},
    {"tools/", {"tools/", "player/", "demos/demo.h", "lib/"}},
    {"tests/", {""}},
    {"bench/", {""}},
    {"assets/", {""}},
};

static int files_read, faults;

static bool begins(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static const struct layer *layer_of(const char *path)
{
    for (int i = 0; i < COUNT_OF(layers); i++)
        if (begins(path, layers[i].folder))
            return &layers[i];
    return NULL;
}

static bool line_is_allowed(const char *path, const char *line)
{
    const struct layer *layer = layer_of(path);
    char header[200];

    if (sscanf(line, " # include %*1[\"<]%199[^\">]", header) != 1)
        return true;
    if (strstr(header, ".."))
        return false;
    for (int i = 0; i < COUNT_OF(layer->may_include) && layer->may_include[i]; i++)
        if (begins(header, layer->may_include[i]))
            return true;
    return !layer_of(header);
}

static int check_file(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    const char *suffix = strrchr(path, '.');
    char line[1000];

    (void)status, (void)walk;
    if (kind != FTW_F || !suffix || strlen(suffix) != 2 || !strchr("chS", suffix[1]))
        return 0;

    FILE *file = fopen(path, "r");
    assert_non_null(file);
    for (int number = 1; fgets(line, sizeof line, file); number++)
        if (!line_is_allowed(path, line)) {
            print_error("%s:%d: its layer may not %s", path, number, line);
            faults++;
        }
    files_read++;
    return fclose(file);
}

TEST(wrong_includes_are_seen)
{
    assert_false(line_is_allowed("lib/a.c", "#include \"demos/demo.h\""));
    assert_false(line_is_allowed("demos/a.c", "  #  include <drivers/cpu/io.h>"));
    assert_false(line_is_allowed("demos/a.c", "#include\"../kernel/loop.h\""));
    assert_false(line_is_allowed("player/a.c", "#include \"assets/ship.h\""));
    assert_false(line_is_allowed("drivers/cpu/a.c", "#include \"drivers/usb/usb.h\""));
    assert_false(line_is_allowed("kernel/a.c", "#include \"tests/unit/support/unit.h\""));
    assert_true(line_is_allowed("demos/a.c", "#include \"assets/ship.h\""));
    assert_true(line_is_allowed("lib/a.c", "#include <stdint.h>"));
}

TEST(the_tree_has_none)
{
    const char *folders[] = {"lib", "demos", "player", "boot", "drivers", "kernel", "tools"};

    for (int i = 0; i < COUNT_OF(folders); i++) {
        files_read = 0;
        nftw(folders[i], check_file, 16, FTW_PHYS);
        if (!files_read)
            fail_msg("no source in %s/", folders[i]);
    }
    assert_int_equal(faults, 0);
}
