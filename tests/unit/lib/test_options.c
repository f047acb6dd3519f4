#include <string.h>

#include "lib/math/random.h"
#include "lib/options.h"
#include "tests/unit/support/unit.h"

static struct options options;
static uint32_t seed;
static int simd;

static const char *errors_of(const char *line)
{
    options_init(&options, line);
    seed = options_number(&options, "seed", 99, UINT32_MAX);
    simd = options_choice(&options, "simd", 2, CHOICES("off", "sse2", "avx2"));
    options_number(&options, "volume", 0, 100);
    options_finish(&options);
    return options.errors;
}

TEST(the_last_value_is_read_in_any_case)
{
    assert_string_equal(errors_of(" \t\r\n"), "");
    assert_true(seed == 99 && simd == 2);
    assert_string_equal(errors_of("seed=007  SIMD=Off\tSeed=4294967295 simd=SSE2\r\n"), "");
    assert_true(seed == UINT32_MAX && simd == 1);
}

TEST(errors_name_the_word_and_what_is_allowed)
{
    static const char *const cases[][2] = {
        {"volume=soon", "volume=soon: use volume=N, from 0 to 100\n"},
        {"volume=1.5", "volume=1.5: use volume=N, from 0 to 100\n"},
        {"volume=101", "volume=101: use volume=N, from 0 to 100\n"},
        {"seed=-1", "seed=-1: use seed=N, from 0 to 4294967295\n"},
        {"seed=4294967296", "seed=4294967296: use seed=N, from 0 to 4294967295\n"},
        {"seed=", "seed=: use seed=N, from 0 to 4294967295\n"},
        {"Simd", "Simd: use simd=off, sse2 or avx2\n"},
        {"simd=mmx", "simd=mmx: use simd=off, sse2 or avx2\n"},
        {"seed.1", "seed.1: unknown; the options are seed, simd, volume\n"},
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(errors_of(cases[i][0]), cases[i][1]);
        assert_true(seed == 99 && simd == 2);
    }
}

TEST(too_many_errors_end_in_one_line)
{
    assert_string_equal(strstr(errors_of("a b c d e f g h simd=1 seed=5"), "\nand"),
                        "\nand 4 more\n");
    assert_int_equal(seed, 5);
}

TEST(a_line_that_is_too_long_says_so_and_no_word_is_cut)
{
    for (int length = OPTIONS_LINE_MAX - 1; length < OPTIONS_LINE_MAX + 12; length++) {
        char line[2 * OPTIONS_LINE_MAX] = "simd=off";
        bool fits = length <= OPTIONS_LINE_MAX;

        memset(line + 8, ' ', length - 16);
        memcpy(line + length - 8, "seed=123", 9);
        assert_string_equal(errors_of(line),
                            fits ? "" : "too long: only the first 1023 characters count\n");
        assert_true(simd == 0 && seed == (fits ? 123 : 99));
    }
}

TEST(any_bytes_leave_whole_lines)
{
    const char *pieces[] = {"simd", "seed", "=", " ", " ", "9999999", "/", "%s", "\xFF"};
    struct random random = random_seeded(1);

    for (int round = 0; round < 2000; round++) {
        char line[3000], *end = line;

        for (int i = random_between(&random, 0, 400); i >= 0; i--) {
            const char *piece = pieces[random_between(&random, 0, COUNT_OF(pieces) - 1)];
            memcpy(end, piece, strlen(piece) + 1);
            end += strlen(piece);
        }

        size_t length = strlen(errors_of(line));
        assert_true(length == 0 || options.errors[length - 1] == '\n');
    }
}
