#include <string.h>

#include "drivers/report.h"
#include "tests/unit/pc/fake_pc.h"
#include "tests/unit/support/unit.h"

static const char *page(void)
{
    static char text[REPORT_FACTS * REPORT_FACT_BYTES];

    text[0] = '\0';
    report_page(text, sizeof text);
    return text;
}

TEST(facts_go_to_both_places_and_events_to_com1)
{
    pc_boot((struct pc_model){0});
    report_fact("one: %d", 1);
    report_event("two: %d", 2);
    report_fact("three: %d", 3);
    report_fact("one: %d", 1);
    pc_assert_said("one: 1\r\ntwo: 2\r\nthree: 3\r\none: 1\r\n");
    assert_string_equal(strstr(page(), "one"), "one: 1\nthree: 3\n");

    report_withdraw("one: %d", 1);
    report_withdraw("never said");
    assert_null(strstr(page(), "one"));
    assert_non_null(strstr(page(), "three"));
}

TEST(a_full_page_keeps_the_first_facts_and_the_latest)
{
    pc_boot((struct pc_model){0});
    for (int i = 0; i < 100; i++)
        report_fact("device: %d", i);
    assert_non_null(strstr(page(), "clock: "));
    assert_non_null(strstr(page(), "device: 99\n"));
}

TEST(a_missing_or_stuck_port_is_not_waited_for)
{
    for (enum health health = MISSING; health <= STUCK; health++) {
        pc_boot((struct pc_model){.uart = health});
        uint64_t start = pc.now;
        report_event("nobody hears this");
        assert_true(pc.now - start < MS);
    }
}
