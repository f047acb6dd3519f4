/* The player's panels, read back from the pixels. */
#include "lib/string.h"
#include "tests/unit/show/fake_host.h"
#include "tests/unit/support/unit.h"

enum { SECOND = TICKS_PER_SECOND };

TEST(the_menu_scrolls_and_starts_a_demo)
{
    host_begin(FAKE_DEMOS, "");
    host_tap(KEY_ESC);
    assert_true(host_reads("d10") && !host_reads("d29"));
    host_tap(KEY_UP);
    assert_true(host_reads("d29") && !host_reads("d10"));
    host_tap(KEY_HOME, KEY_DOWN, KEY_PAD_2);
    assert_string_equal(host_demo(), "d0");
    host_tap(KEY_ENTER);
    assert_string_equal(host_demo(), "d2");
    assert_false(host_reads("d10"));
}

TEST(a_held_arrow_stops_at_the_menus_end)
{
    host_begin(5, "");
    host_tap(KEY_ESC);
    keyboard_press(&host.keyboard, KEY_DOWN);
    host_wait(2 * SECOND);
    host_tap(KEY_PAD_ENTER);
    assert_string_equal(host_demo(), "d4");
}

TEST(the_show_waits_for_a_reader)
{
    host_begin(2, "seconds=1");
    host_tap(KEY_F1);
    host_wait(100 * SECOND);
    assert_true(host_reads("Ctrl+Alt+Del") && host_reads("jump"));
    assert_string_equal(host_demo(), "d0");
    host_tap(KEY_ESC);
    host_wait(SECOND);
    assert_string_equal(host_demo(), "d1");
}

TEST(a_panel_is_legible_on_black_and_in_cga)
{
    host_begin(4, "demo=d3 info=on");
    assert_true(host_reads("display:"));
    host_begin(4, "demo=d1 info=on");
    assert_true(host_reads("display:"));
    assert_int_equal(host_screen()->mode, VIDEO_VGA_256);
    host_tap(KEY_F2);
    assert_int_equal(host_screen()->mode, VIDEO_CGA_4);
}

TEST(reserving_leaves_a_full_picture_its_colors)
{
    host_begin(4, "demo=d2");
    host_tap(KEY_F1);
    for (int round = 0; round < 10; round++, host_wait(7)) {
        const struct frame *frame = host_screen();
        const struct stage *stage = host.stage;

        for (int i = 0; i < 20 * SCREEN_WIDTH; i++) {
            struct rgb shown = frame->palette->colors[frame->pixels->pixels[i]];
            struct rgb meant = stage->palette->colors[stage->screen->pixels[i]];
            assert_true(rgb_distance(shown, meant) <= 9);
        }
    }
}

TEST(long_facts_wrap_and_lose_nothing)
{
    host_begin(1, "info=on");
    host.facts = "usb: a keyboard behind two hubs that stalled twice\n"
                 "0123456789012345678901234567890123456789ABC\n\nthe last\n";
    assert_true(host_reads("a keyboard behind two hubs that") && host_reads("stalled twice"));
    assert_true(host_reads("01234567890123456789012345678901234567") && host_reads("89ABC"));
    assert_true(host_reads("the last"));
}

TEST(many_facts_turn_by_themselves_until_scrolled)
{
    char facts[400] = "";

    for (int i = 10; i < 40; i++)
        string_append(facts, sizeof facts, "fact %d\n", i);
    host_begin(1, "info=on");
    host.facts = facts;
    assert_true(host_reads("fact 10") && !host_reads("fact 39"));
    host_wait(6 * SECOND);
    assert_true(host_reads("fact 39"));
    host_wait(6 * SECOND);
    host_tap(KEY_DOWN);
    host_wait(6 * SECOND);
    assert_true(host_reads("fact 10") && !host_reads("frames"));
    host_tap(KEY_END);
    host.facts = "all gone\n";
    assert_true(host_reads("all gone"));
}

TEST(bad_options_are_named_in_the_log_and_on_the_screen)
{
    host_begin(2, "demo=nope stats=maybe overlay=off");
    assert_string_equal(host.log, "demos: d0 d1\nseed: 1\n"
                                  "option: demo=nope: use demo=d0 or d1\n"
                                  "option: stats=maybe: use stats=off or on\n"
                                  "demo: d0\n");
    host_wait(11 * SECOND);
    assert_true(host_reads("demo=nope") && host_reads("stats=maybe"));
    host_wait(SECOND);
    assert_ptr_equal(host_screen()->pixels, host.stage->screen);
    host_tap(KEY_F2);
    assert_true(host_reads("demo=nope"));
}
