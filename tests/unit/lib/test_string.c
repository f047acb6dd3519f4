#include "lib/string.h"
#include "tests/unit/support/unit.h"

TEST(strings_are_compared_whole)
{
    assert_true(string_equal("", "") && string_equal("fire", "fire"));
    assert_false(string_equal("fire", "fir") || string_equal("fir", "fire"));
    assert_true(string_spells("FiRe=1", 4, "fire"));
    assert_false(string_spells("fire", 3, "fire") || string_spells("fires", 5, "fire"));
    assert_false(string_spells("@[", 2, "`{"));
}

TEST(lines_end_at_a_newline_or_the_end)
{
    assert_int_equal(string_length("ab\nc"), 4);
    assert_int_equal(string_line_length("ab\nc"), 2);
    assert_string_equal(string_next_line("ab\n\nc"), "\nc");
    assert_string_equal(string_next_line("ab"), "");
}

TEST(appending_stops_at_the_buffers_end)
{
    char buffer[6] = "ab";

    string_append(buffer, sizeof buffer, "%d", 12345);
    string_append(buffer, sizeof buffer, "more");
    assert_string_equal(buffer, "ab123");
}
