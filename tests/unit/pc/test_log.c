#include <string.h>

#include "drivers/platform/log.h"
#include "tests/unit/pc/fake_pc.h"
#include "tests/unit/support/unit.h"

static const char *page(void)
{
    static char text[LOG_FACTS * LOG_LINE_BYTES];

    text[0] = '\0';
    log_append_facts(text, sizeof text);
    return text;
}

TEST(facts_go_to_both_places_and_events_to_com1)
{
    pc_boot((struct pc_model){0});
    log_status(&pc, "one: %d", 1);
    log_line("two: %d", 2);
    log_fact("three: %d", 3);
    log_status(&pc, "one: %d", 4);
    pc_assert_said("one: 1\r\ntwo: 2\r\nthree: 3\r\none: 4\r\n");
    assert_string_equal(strstr(page(), "three"), "three: 3\none: 4\n");
    assert_null(strstr(page(), "one: 1"));

    log_forget(&pc);
    log_forget("never a subject");
    assert_null(strstr(page(), "one"));
    assert_non_null(strstr(page(), "three"));
}

TEST(a_full_page_keeps_the_first_facts_and_the_latest)
{
    pc_boot((struct pc_model){0});
    for (int i = 0; i < 100; i++)
        log_fact("device: %d", i);
    assert_non_null(strstr(page(), "clock: "));
    assert_non_null(strstr(page(), "device: 99\n"));
}

TEST(a_missing_or_stuck_port_is_not_waited_for)
{
    for (enum health health = MISSING; health <= STUCK; health++) {
        pc_boot((struct pc_model){.uart = health});
        uint64_t start = pc.now;
        log_line("nobody hears this");
        assert_true(pc.now - start < MS);
    }
}
