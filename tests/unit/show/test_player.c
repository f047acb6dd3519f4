/* The player's time: cycling, fades, captions, pause, freeze and catching up. */
#include <string.h>

#include "lib/format.h"
#include "tests/unit/show/fake_host.h"
#include "tests/unit/show/harness.h"

enum { SECOND = TICKS_PER_SECOND };

static int white(void)
{
    return host_screen()->palette->colors[200].g;
}

TEST(the_show_goes_round_and_logs_it)
{
    host_begin(3, "seconds=2 demo=D1");
    host_wait(2 * SECOND - 1);
    assert_string_equal(host_demo(), "d1");
    host_wait(1 + 2 * SECOND);
    assert_string_equal(host.log, "demos: d0 d1 d2\nseed: 1\ndemo: d1\ndemo: d2\ndemo: d0\n");
}

TEST(the_settings_are_read_and_have_their_defaults)
{
    const struct settings *settings = &show_player()->settings;

    host_begin(2, "");
    assert_true(settings->seconds == 15 && settings->seed == 1 && settings->freeze == NO_FREEZE);
    assert_true(settings->overlay && !settings->stats && !settings->info);
    host_begin(2, "seconds=1000000 seed=4294967295 freeze=2147483647");
    assert_true(settings->seconds == 1000000 && settings->seed == UINT32_MAX);
    assert_int_equal(settings->freeze, INT32_MAX);
    host_begin(2, "seconds=1000001 freeze=2147483648");
    assert_true(settings->seconds == 15 && settings->freeze == NO_FREEZE);
}

TEST(no_seconds_or_no_other_demo_stays)
{
    for (int count = 1; count <= 2; count++) {
        host_begin(count, count == 1 ? "seconds=1" : "seconds=0");
        host_wait(100 * SECOND);
        assert_int_equal(host.stage->tick, 100 * SECOND);
        assert_int_equal(white(), CHANNEL_MAX);
    }
}

TEST(the_first_picture_is_bright_and_later_ones_fade)
{
    int last = CHANNEL_MAX, darkest = CHANNEL_MAX;

    host_begin(2, "seconds=2");
    for (int tick = 0; tick < 3 * SECOND; tick++, host_wait(1)) {
        assert_in_range(int_abs(white() - last), 0, 4);
        last = white();
        darkest = int_min(darkest, last);
    }
    assert_in_range(darkest, 0, 2);
    assert_int_equal(last, CHANNEL_MAX);
}

TEST(overlay_off_is_the_demos_own_picture)
{
    host_begin(2, "seconds=1 overlay=off");
    for (int tick = 0; tick < 3 * SECOND; tick++, host_wait(1)) {
        assert_ptr_equal(host_screen()->pixels, host.stage->screen);
        assert_memory_equal(host_screen()->palette, host.stage->palette, sizeof(struct palette));
    }
}

TEST(a_caption_goes_on_a_copy_for_three_seconds)
{
    host_begin(2, "");
    host_wait(3 * SECOND - 1);
    assert_true(host_reads("d0") && host_reads("A made-up demo"));
    assert_memory_equal(host_screen()->pixels->pixels, host.stage->screen->pixels,
                        176 * SCREEN_WIDTH);
    assert_null(memchr(bitmap_row(host.stage->screen, 176), 200, 24 * SCREEN_WIDTH));
    host_wait(1);
    assert_ptr_equal(host_screen()->pixels, host.stage->screen);
}

TEST(a_caption_comes_back_after_a_panel_and_after_q)
{
    host_begin(2, "");
    assert_true(host_reads("F1 help"));
    host_tap(KEY_F1);
    assert_false(host_reads("F1 help"));
    host_tap(KEY_F1);
    assert_true(host_reads("F1 help"));
    host_tap(KEY_Q);
    assert_false(host_reads("F1 help"));
    host_tap(KEY_Q);
    host_wait(SECOND);
    assert_true(host_reads("F1 help"));
}

TEST(a_caption_in_cga_has_four_colors)
{
    host_begin(2, "demo=d1");
    assert_true(host_reads("A made-up demo"));

    const struct frame *frame = host_screen();
    assert_int_equal(frame->mode, VIDEO_CGA_4);
    for (int i = 0; i < SCREEN_WIDTH * SCREEN_HEIGHT; i++)
        assert_true(frame->pixels->pixels[i] < 4);
}

TEST(a_caption_waits_for_a_palette_that_starts_black)
{
    host_begin(4, "demo=d3");
    host_wait(50);
    assert_true(host_reads("A made-up demo"));
}

TEST(tab_goes_both_ways_round)
{
    host_begin(3, "");
    host_tap(KEY_LEFT_SHIFT, KEY_TAB);
    assert_string_equal(host_demo(), "d2");
    host_tap(KEY_TAB, KEY_TAB);
    assert_string_equal(host_demo(), "d1");
}

TEST(a_used_key_holds_the_show_for_a_minute)
{
    host_begin(2, "seconds=1");
    host_wait(SECOND - 5);
    host_tap(KEY_SPACE);
    host_wait(60 * SECOND);
    assert_string_equal(host_demo(), "d0");
    assert_int_equal(white(), CHANNEL_MAX);
    host_wait(SECOND / 2);
    assert_string_equal(host_demo(), "d1");

    host_tap(KEY_Z);
    host_wait(SECOND);
    assert_string_equal(host_demo(), "d0");
}

TEST(the_shows_keys_never_reach_the_demo)
{
    host_begin(2, "");
    host.watches_all_keys = true;
    host_tap(KEY_P, KEY_P, KEY_TAB);
    host_tap(KEY_ESC, KEY_DOWN, KEY_ENTER);
    host_tap(KEY_F2, KEY_SPACE, KEY_F2);
    host_tap(KEY_Q, KEY_SPACE);
    assert_int_equal(host.keys_seen, 0);
    host_tap(KEY_ENTER, KEY_F1, KEY_SPACE);
    assert_int_equal(host.keys_seen, 2);
}

TEST(pause_stands_still)
{
    host_begin(3, "demo=d2");
    host_wait(4 * SECOND);
    host_tap(KEY_P);

    uint64_t hash = frame_hash(host_screen());
    host_wait(100 * SECOND);
    assert_int_equal(frame_hash(host_screen()), hash);
    assert_true(host_reads("paused"));
    host_tap(KEY_P);
    assert_int_equal(host.stage->tick, 4 * SECOND + 1);
}

TEST(a_pause_shows_its_sign_in_a_fade_on_black_in_cga_and_with_no_overlay)
{
    const char *lines[] = {"seconds=2", "seconds=2 overlay=off", "demo=d3", "demo=d1", "freeze=5"};

    for (int i = 0; i < COUNT_OF(lines); i++)
        for (int tick = 0; tick <= 2 * SECOND; tick += 2 * SECOND / 4 - i % 2) {
            host_begin(4, lines[i]);
            host_wait(tick);
            host_tap(KEY_P);
            assert_true(host_reads("paused"));
            assert_int_equal(white(), host.stage->palette->colors[200].g);
        }
}

TEST(q_says_goodbye_until_any_key)
{
    host_begin(2, "demo=d1");
    host_tap(KEY_Q, KEY_LEFT_ALT);
    host_wait(100 * SECOND);
    assert_int_equal(host_screen()->mode, VIDEO_TEXT);
    assert_true(strstr(host_screen()->text, "goodbye") && host_reads("goodbye"));
    host_tap(KEY_Q);
    assert_int_equal(host_screen()->mode, VIDEO_CGA_4);
    assert_string_equal(host.log, "demos: d0 d1\nseed: 1\ndemo: d1\ndemo: d1\n");
}

TEST(ctrl_alt_del_works_in_every_state)
{
    const enum key before[] = {KEY_A, KEY_Q, KEY_P, KEY_ESC};

    for (int i = 0; i < 2 * COUNT_OF(before); i++) {
        host_begin(2, i % 2 ? "freeze=0" : "");
        host_tap(KEY_LEFT_CTRL, KEY_DELETE);
        host_tap(before[i / 2]);
        assert_false(host.rebooted);
        host_tap(KEY_RIGHT_CTRL, KEY_LEFT_ALT, i % 2 ? KEY_DELETE : KEY_PAD_PERIOD);
        assert_true(host.rebooted);
    }
}

TEST(catching_up_is_bounded_in_ticks_and_in_time)
{
    host_begin(2, "");
    assert_int_equal(host_frame(-1), 0);
    assert_int_equal(host_frame(INT32_MAX), SHOW_CATCH_UP_TICKS);
    assert_int_equal(host.stage->tick, SHOW_CATCH_UP_TICKS);

    host.tick_us = 30000;
    assert_int_equal(host_frame(10), 3);
    host.tick_us = 1000000;
    assert_int_equal(host_frame(10), 1);
}

TEST(stats_count_what_really_ran)
{
    host_begin(2, "stats=on");
    host.tick_us = 20000; /* a machine that manages only 50 */
    for (int frame = 0; frame < 60; frame++)
        host_frame(2);
    assert_non_null(strstr(host.log, "stats: demo=d0 ticks=50 frames=25 vram_bytes=125\n"));
}

TEST(freeze_runs_exactly_its_ticks_however_they_come)
{
    uint64_t first = 0;

    for (int step = 1; step < 100; step += 7) {
        host_begin(3, "freeze=100 demo=d2");
        host_tap(KEY_SPACE, KEY_P, KEY_P);
        while (!strstr(host.log, "frozen: 100"))
            host_frame(step);
        host_tap(KEY_SPACE, KEY_F1, KEY_F1);
        assert_int_equal(host.stage->tick, 100);
        assert_int_equal(host.keys_seen, 1);
        first = first ? first : frame_hash(host_screen());
        assert_int_equal(frame_hash(host_screen()), first);
    }
}

TEST(the_first_frame_is_the_one_of_freeze_0)
{
    host_begin(2, "freeze=0");
    host_frame(0);
    assert_non_null(strstr(host.log, "frozen: 0"));
}

TEST(tab_ends_a_freeze_and_the_next_demo_freezes_too)
{
    for (int ticks = 0; ticks < 100; ticks = 3 * ticks + 1) {
        char text[100];

        format_text(text, sizeof text, "freeze=%d", ticks);
        host_begin(2, text);
        host_wait(SECOND);
        host_tap(KEY_TAB);
        host_wait(2 * SECOND);
        format_text(text, sizeof text, "demo: d0\nfrozen: %d\ndemo: d1\nfrozen: %d\n", ticks,
                    ticks);
        assert_string_equal(strstr(host.log, "demo: "), text);
        assert_int_equal(host.stage->tick, ticks);
    }
}

/* Keys are queued in bursts, so that they fall on the same ticks whatever the frame rate. */
static uint64_t hash_of_mashed_show(uint32_t seed, int ticks_a_frame)
{
    static const enum key keys[] = {KEY_TAB, KEY_ESC, KEY_F1,    KEY_F2,   KEY_P,
                                    KEY_Q,   KEY_UP,  KEY_ENTER, KEY_SPACE};
    struct random random = random_seeded(seed);
    uint64_t hash = 0;

    host_begin(4, "seconds=1 demo=d2 oops");
    for (int burst = 0; burst < 16; burst++) {
        for (int i = random_between(&random, -2, 3); i > 0; i--) {
            enum key key = keys[random_between(&random, 0, COUNT_OF(keys) - 1)];

            keyboard_press(&host.keyboard, key);
            keyboard_release(&host.keyboard, key);
        }
        for (int tick = 0; tick < 20; tick += ticks_a_frame)
            host_frame(ticks_a_frame);
        hash = hash * 31 + frame_hash(host_screen());
    }
    return hash;
}

TEST(skipped_draws_change_nothing_under_random_keys)
{
    for (uint32_t seed = 0; seed < 8; seed++)
        assert_int_equal(hash_of_mashed_show(seed, 1), hash_of_mashed_show(seed, 20));
}
