/* The player's panels, read back from the pixels. */
#include "lib/string.h"
#include "tests/unit/show/audience.h"
#include "tests/unit/support/unit.h"

enum { SECOND = TICKS_PER_SECOND };

TEST(the_menu_scrolls_and_starts_a_demo)
{
    audience_begin(FAKE_DEMOS, "");
    audience_tap(KEY_ESC);
    assert_true(audience_reads("d10") && !audience_reads("d29"));
    audience_tap(KEY_UP);
    assert_true(audience_reads("d29") && !audience_reads("d10"));
    audience_tap(KEY_HOME, KEY_DOWN, KEY_PAD_2);
    assert_string_equal(audience_demo(), "d0");
    audience_tap(KEY_ENTER);
    assert_string_equal(audience_demo(), "d2");
    assert_false(audience_reads("d10"));
}

TEST(a_held_arrow_stops_at_the_menus_end)
{
    audience_begin(5, "");
    audience_tap(KEY_ESC);
    keyboard_press(&audience.keyboard, KEY_DOWN);
    audience_wait(2 * SECOND);
    audience_tap(KEY_PAD_ENTER);
    assert_string_equal(audience_demo(), "d4");
}

TEST(the_show_waits_for_a_reader)
{
    audience_begin(2, "seconds=1");
    audience_tap(KEY_F1);
    audience_wait(100 * SECOND);
    assert_true(audience_reads("Ctrl+Alt+Del") && audience_reads("jump"));
    assert_string_equal(audience_demo(), "d0");
    audience_tap(KEY_ESC);
    audience_wait(SECOND);
    assert_string_equal(audience_demo(), "d1");
}

TEST(a_panel_is_legible_on_black_and_in_cga)
{
    audience_begin(4, "demo=d3 info=on");
    assert_true(audience_reads("display:"));
    audience_begin(4, "demo=d1 info=on");
    assert_true(audience_reads("display:"));
    assert_int_equal(player_draw(audience.player)->mode, VIDEO_VGA_256);
    audience_tap(KEY_F2);
    assert_int_equal(player_draw(audience.player)->mode, VIDEO_CGA_4);
}

TEST(borrowing_leaves_a_full_picture_its_colors)
{
    audience_begin(4, "demo=d2");
    audience_tap(KEY_F1);
    for (int round = 0; round < 10; round++, audience_wait(7)) {
        const struct frame *frame = player_draw(audience.player);
        const struct stage *stage = audience.stage;

        for (int i = 0; i < 20 * SCREEN_WIDTH; i++) {
            struct rgb shown = frame->palette->colors[frame->pixels->pixels[i]];
            struct rgb meant = stage->palette->colors[stage->screen->pixels[i]];
            assert_true(rgb_distance(shown, meant) <= 9);
        }
    }
}

TEST(long_facts_wrap_and_lose_nothing)
{
    audience_begin(1, "info=on");
    audience.facts = "usb: a keyboard behind two hubs that stalled twice\n"
                     "0123456789012345678901234567890123456789ABC\n\nno newline";
    assert_true(audience_reads("a keyboard behind two hubs that") &&
                audience_reads("stalled twice"));
    assert_true(audience_reads("01234567890123456789012345678901234567") &&
                audience_reads("89ABC"));
    assert_true(audience_reads("no newline"));
}

TEST(many_facts_turn_by_themselves_until_scrolled)
{
    char facts[400] = "";

    for (int i = 10; i < 40; i++)
        string_append(facts, sizeof facts, "fact %d\n", i);
    audience_begin(1, "info=on");
    audience.facts = facts;
    assert_true(audience_reads("fact 10") && !audience_reads("fact 39"));
    audience_wait(6 * SECOND);
    assert_true(audience_reads("fact 39"));
    audience_wait(6 * SECOND);
    audience_tap(KEY_DOWN);
    audience_wait(6 * SECOND);
    assert_true(audience_reads("fact 11") && !audience_reads("fact 10"));
    audience_tap(KEY_END);
    audience.facts = "all gone\n";
    assert_true(audience_reads("all gone"));
}

TEST(bad_options_are_named_in_the_log_and_on_the_screen)
{
    audience_begin(2, "demo=nope usb=maybe overlay=off");
    assert_string_equal(audience.log, "demos: d0 d1\n"
                                      "option: demo=nope: use one of the demos: d0 d1\n"
                                      "option: usb=maybe: use usb=on, off or auto\n"
                                      "demo: d0\n");
    audience_wait(11 * SECOND);
    assert_true(audience_reads("demo=nope") && audience_reads("usb=maybe"));
    audience_wait(SECOND);
    assert_ptr_equal(player_draw(audience.player)->pixels, audience.stage->screen);
}
