#include <string.h>

#include "lib/math/random.h"
#include "lib/options.h"
#include "tests/unit/support/unit.h"

enum { BOOT_SEED = 99 };

static struct options parse(const char *line)
{
    struct options options;

    options_parse(&options, line, BOOT_SEED);
    return options;
}

static void assert_defaults(struct options options)
{
    assert_string_equal(options.demo, "");
    assert_int_equal(options.seconds, 15);
    assert_int_equal(options.seed, BOOT_SEED);
    assert_int_equal(options.freeze, OPTIONS_NO_FREEZE);
    assert_true(options.overlay && !options.stats && !options.info);
    assert_int_equal(options.usb, USB_AUTO);
    assert_int_equal(options.simd, SIMD_AVX2);
}

TEST(an_empty_line_gives_the_defaults)
{
    struct options options = parse(" \t\r\n");

    assert_defaults(options);
    assert_string_equal(options.complaints, "");
}

TEST(every_option_is_read_in_any_case)
{
    struct options options = parse("demo=starfield  DEMO=Fade\tSeconds=0 seed=4294967295 freeze=007"
                                   " overlay=OFF stats=On info=on usb=off simd=SSE2\r\n");

    assert_string_equal(options.complaints, "");
    assert_string_equal(options.demo, "fade");
    assert_int_equal(options.seconds, 0);
    assert_int_equal(options.seed, UINT32_MAX);
    assert_int_equal(options.freeze, 7);
    assert_true(!options.overlay && options.stats && options.info);
    assert_int_equal(options.usb, USB_OFF);
    assert_int_equal(options.simd, SIMD_SSE2);
}

TEST(a_leading_path_is_no_option)
{
    const char *lines[] = {
        "build/retrace.elf seed=1",
        "RETRACE.ELF seed=1",
        "/home/me/my old demo kit/retrace.elf seed=1",
        "my demos/the kernel.elf seed=1",
        "/tmp/a=b/c d/kernel seed=1",
        "C:\\Program Files\\kernel seed=1",
        "/home/zo\xC3\xAB/kernel.bin seed=1",
    };

    for (int i = 0; i < COUNT_OF(lines); i++) {
        struct options options = parse(lines[i]);
        assert_string_equal(options.complaints, "");
        assert_int_equal(options.seed, 1);
    }
}

TEST(complaints_name_the_word_and_what_is_allowed)
{
    static const char *const cases[][2] = {
        {"seconds=soon", "seconds=soon: use seconds=N, from 0 to 1000000\n"},
        {"seconds=1.5", "seconds=1.5: use seconds=N, from 0 to 1000000\n"},
        {"seconds=1000001", "seconds=1000001: use seconds=N, from 0 to 1000000\n"},
        {"freeze=-1", "freeze=-1: use freeze=N, from 0 to 2147483647\n"},
        {"seed=4294967296", "seed=4294967296: use seed=N, from 0 to 4294967295\n"},
        {"seed=", "seed=: use seed=N, from 0 to 4294967295\n"},
        {"Stats", "Stats: use stats=on or off\n"},
        {"simd=mmx", "simd=mmx: use simd=off, sse2 or avx2\n"},
        {"demo=", "demo=: use demo=NAME\n"},
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct options options = parse(cases[i][0]);
        assert_string_equal(options.complaints, cases[i][1]);
        assert_defaults(options);
    }
}

TEST(an_unknown_word_is_not_taken_for_a_path)
{
    const char *lines[] = {"fade", "speed=1.5", "a b/retrace.elf /help", "seed=1 retrace.elf"};

    for (int i = 0; i < COUNT_OF(lines); i++) {
        struct options options = parse(lines[i]);
        assert_non_null(strstr(options.complaints, ": unknown; the options are demo, seconds, "));
        assert_string_equal(strchr(options.complaints, '\n'), "\n");
    }
}

TEST(too_many_complaints_end_in_one_line)
{
    struct options options = parse("a b c d e f g h i j k l m n o p usb=1 seed=5");

    assert_int_equal(options.seed, 5);
    assert_string_equal(strstr(options.complaints, "\nand"), "\nand 12 more\n");
}

TEST(any_bytes_leave_whole_lines)
{
    const char *pieces[] = {"demo", "seed", "=", " ", " ", "9999999", "/", ".elf", "%s", "\xFF"};
    struct random random = random_seeded(1);

    for (int round = 0; round < 2000; round++) {
        char line[1000], *end = line;

        for (int i = random_between(&random, 0, 100); i >= 0; i--) {
            const char *piece = pieces[random_between(&random, 0, COUNT_OF(pieces) - 1)];
            memcpy(end, piece, strlen(piece) + 1);
            end += strlen(piece);
        }

        struct options options = parse(line);
        size_t length = strlen(options.complaints);
        assert_true(length == 0 || options.complaints[length - 1] == '\n');
        assert_true(strlen(options.demo) < sizeof options.demo);
    }
}
