/* The host's snprintf is the oracle. */
#include <stdio.h>
#include <string.h>

#include "lib/format.h"
#include "lib/math/random.h"
#include "tests/unit/support/unit.h"

/* With the buffer cut to `size`. Not PRINTF_LIKE, since the patterns are made up as we go. */
static void assert_like_libc(size_t size, const char *pattern, ...)
{
    char ours[100], theirs[100];
    va_list arguments, same;

    va_start(arguments, pattern);
    va_copy(same, arguments);
    int length = format_list(ours, size, pattern, arguments);
    int uncut = vsnprintf(theirs, size, pattern, same);
    va_end(arguments);
    va_end(same);
    if (length != int_min(uncut, (int)size - 1) || memcmp(ours, theirs, length + 1) != 0)
        fail_msg("\"%s\" gives \"%s\", not \"%s\"", pattern, ours, theirs);
}

#define PICK(...)      \
    ((const char *[]){ \
        __VA_ARGS__})[random_between(&random, 0, COUNT_OF(((const char *[]){__VA_ARGS__})) - 1)]

/* The %s after each conversion shows whether the right arguments were taken. */
TEST(every_conversion_matches_libc)
{
    struct random random = random_seeded(1);

    for (int i = 0; i < 100000; i++) {
        char letter = "diuoxXcsp"[i % 9], pattern[40] = "<%", *next = pattern + 2;
        bool number = strchr("diuoxX", letter);
        const char *length = number ? PICK("", "hh", "h", "l", "ll", "j", "z", "t") : "";
        int width = random_between(&random, -30, 30), precision = random_between(&random, -3, 25);
        size_t size = i % 5 ? 100 : random_between(&random, 1, 20);
        uint64_t value = (uint64_t)random_bits(&random) << 32 | random_bits(&random);

        value = i % 7 ? value >> random_between(&random, 0, 63) : 1ULL << (i / 7 % 8 * 8 + 7);
        value = i % 2 ? value : -value;
        for (int flags = random_between(&random, 0, 4); flags > 0; flags--)
            *next++ = number ? *PICK("-", "0", "+", " ", "#") : '-';
        if (strchr("cp", letter))
            precision = -1;
        sprintf(next, "*.*%s%c>%%s%%%%", length, letter);
        if (letter == 's')
            assert_like_libc(size, pattern, width, precision, PICK("", "a", "mode 13h"), "next");
        else if (letter == 'p')
            assert_like_libc(size, pattern, width, precision, (void *)(uintptr_t)value, "next");
        else if (*length == 'j' || strcmp(length, "ll") == 0)
            assert_like_libc(size, pattern, width, precision, value, "next");
        else if (*length && *length != 'h')
            assert_like_libc(size, pattern, width, precision, (long)value, "next");
        else
            assert_like_libc(size, pattern, width, precision, (int)value, "next");
    }
}

TEST(widths_in_the_pattern_and_null_pointers_match_libc)
{
    assert_like_libc(100, "%#x %s|%5i|%-12d|%05d|%.3d|%.d|%08.3X", 0x13, "mode", 1, 2, -3, 4, 0,
                     10);
    assert_like_libc(100, "%6s|%.2s|%.s|%s|%7p", "bc", "fgh", "i", NULL, NULL);
}

TEST(what_we_cannot_do_is_copied_and_takes_no_argument)
{
    const char *const rests[] = {"%f %s", "%-8.2Lg %s", "%n%s",  "%hhn%s", "%ls",
                                 "%lc%s", "%2$s",       "%'d%s", "%m%s",   "%"};

    for (int i = 0; i < COUNT_OF(rests); i++) {
        char pattern[20], out[20];

        sprintf(pattern, "%%d%s", rests[i]);
        format_text(out, sizeof out, pattern, 7, 1, 1); /* as pointers, these would crash */
        assert_int_equal(out[0], '7');
        assert_string_equal(out + 1, rests[i]);
    }
}

TEST(absurd_sizes_are_cut_to_fit)
{
    const char *const patterns[] = {"%*d", "%99999999999999999999d", "%.99999999999999999999d"};
    const char *const results[] = {"7  ", "   ", "-00"};
    char out[4] = "xyz";

    assert_int_equal(format_text(out, 0, "%d", 12345), 0);
    assert_string_equal(out, "xyz");
    for (int i = 0; i < COUNT_OF(patterns); i++) {
        assert_int_equal(format_text(out, sizeof out, patterns[i], INT32_MIN, 7), 3);
        assert_string_equal(out, results[i]);
    }
}
