#include <stdio.h>

#include "lib/format.h"
#include "tests/unit/support/unit.h"

/* The host's snprintf is the oracle. */
#define ASSERT_LIKE_LIBC(...)                                           \
    do {                                                                \
        char ours[100], theirs[100];                                    \
        assert_int_equal(format_text(ours, sizeof ours, __VA_ARGS__),   \
                         snprintf(theirs, sizeof theirs, __VA_ARGS__)); \
        assert_string_equal(ours, theirs);                              \
    } while (0)

TEST(numbers_match_libc)
{
    const int values[] = {0, 1, -1, 9, 10, -42, 65535, INT32_MAX, INT32_MIN};

    for (int i = 0; i < COUNT_OF(values); i++) {
        int n = values[i];
        ASSERT_LIKE_LIBC("%d|%5i|%-5d|%05d|%+d|%*d", n, n, n, n, n, -4, n);
        ASSERT_LIKE_LIBC("%u|%x|%08X|%zu|%ld", n, n, n, (size_t)n, (long)n);
    }
    ASSERT_LIKE_LIBC("%lld %llu %llx", (long long)INT64_MIN, ~0ULL, 0x7000000000ULL);
}

TEST(text_matches_libc)
{
    ASSERT_LIKE_LIBC("%s|%6s|%-6s|%.2s|%.*s|%c|100%%", "a", "bc", "de", "fgh", 0, "ij", 'k');
}

TEST(output_is_cut_to_fit)
{
    char out[4] = "xyz";

    assert_int_equal(format_text(out, 0, "%d", 12345), 0);
    assert_string_equal(out, "xyz");
    assert_int_equal(format_text(out, sizeof out, "%d", 12345), 3);
    assert_string_equal(out, "123");
}
