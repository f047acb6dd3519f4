/* The player's time: cycling, fades, captions, pause, freeze and catching up. */
#include <string.h>

#include "tests/unit/show/audience.h"
#include "tests/unit/show/harness.h"

enum { SECOND = TICKS_PER_SECOND };

static const struct frame *draw(void)
{
    return player_draw(audience.player);
}

static int white(void)
{
    return draw()->palette->colors[200].g;
}

TEST(the_show_goes_round_and_logs_it)
{
    audience_begin(3, "seconds=2 demo=D1");
    audience_wait(2 * SECOND - 1);
    assert_string_equal(audience_demo(), "d1");
    audience_wait(1 + 2 * SECOND);
    assert_string_equal(audience.log, "demos: d0 d1 d2\ndemo: d1\ndemo: d2\ndemo: d0\n");
}

TEST(no_seconds_or_no_other_demo_stays)
{
    for (int count = 1; count <= 2; count++) {
        audience_begin(count, count == 1 ? "seconds=1" : "seconds=0");
        audience_wait(100 * SECOND);
        assert_int_equal(audience.stage->tick, 100 * SECOND);
        assert_int_equal(white(), CHANNEL_MAX);
    }
}

TEST(the_first_picture_is_bright_and_later_ones_fade)
{
    int last = CHANNEL_MAX, darkest = CHANNEL_MAX;

    audience_begin(2, "seconds=2");
    for (int tick = 0; tick < 3 * SECOND; tick++, audience_wait(1)) {
        assert_in_range(int_abs(white() - last), 0, 4);
        last = white();
        darkest = int_min(darkest, last);
    }
    assert_in_range(darkest, 0, 2);
    assert_int_equal(last, CHANNEL_MAX);
}

TEST(overlay_off_is_the_demos_own_picture)
{
    audience_begin(2, "seconds=1 overlay=off");
    for (int tick = 0; tick < 3 * SECOND; tick++, audience_wait(1)) {
        assert_ptr_equal(draw()->pixels, audience.stage->screen);
        assert_memory_equal(draw()->palette, audience.stage->palette, sizeof(struct palette));
    }
}

TEST(a_caption_goes_on_a_copy_for_three_seconds)
{
    audience_begin(2, "");
    audience_wait(3 * SECOND - 1);
    assert_true(audience_reads("d0") && audience_reads("A made-up demo"));
    assert_memory_equal(draw()->pixels->pixels, audience.stage->screen->pixels, 176 * SCREEN_WIDTH);
    assert_null(memchr(bitmap_row(audience.stage->screen, 176), 200, 24 * SCREEN_WIDTH));
    audience_wait(1);
    assert_ptr_equal(draw()->pixels, audience.stage->screen);
}

TEST(a_caption_comes_back_after_a_panel_and_after_q)
{
    audience_begin(2, "");
    assert_true(audience_reads("F1 help"));
    audience_tap(KEY_F1);
    assert_false(audience_reads("F1 help"));
    audience_tap(KEY_F1);
    assert_true(audience_reads("F1 help"));
    audience_tap(KEY_Q);
    assert_false(audience_reads("F1 help"));
    audience_tap(KEY_Q);
    audience_wait(SECOND);
    assert_true(audience_reads("F1 help"));
}

TEST(a_caption_in_cga_has_four_colors)
{
    audience_begin(2, "demo=d1");
    assert_true(audience_reads("A made-up demo"));

    const struct frame *frame = draw();
    assert_int_equal(frame->mode, VIDEO_CGA_4);
    for (int i = 0; i < SCREEN_WIDTH * SCREEN_HEIGHT; i++)
        assert_true(frame->pixels->pixels[i] < 4);
}

TEST(a_caption_waits_for_a_palette_that_starts_black)
{
    audience_begin(4, "demo=d3");
    audience_wait(50);
    assert_true(audience_reads("A made-up demo"));
}

TEST(tab_goes_both_ways_round)
{
    audience_begin(3, "");
    audience_tap(KEY_LEFT_SHIFT, KEY_TAB);
    assert_string_equal(audience_demo(), "d2");
    audience_tap(KEY_TAB, KEY_TAB);
    assert_string_equal(audience_demo(), "d1");
}

TEST(a_used_key_holds_the_show_for_a_minute)
{
    audience_begin(2, "seconds=1");
    audience_wait(SECOND - 5);
    audience_tap(KEY_SPACE);
    audience_wait(60 * SECOND);
    assert_string_equal(audience_demo(), "d0");
    assert_int_equal(white(), CHANNEL_MAX);
    audience_wait(SECOND / 2);
    assert_string_equal(audience_demo(), "d1");

    audience_tap(KEY_Z);
    audience_wait(SECOND);
    assert_string_equal(audience_demo(), "d0");
}

TEST(the_shows_keys_never_reach_the_demo)
{
    audience_begin(2, "");
    audience.watches_all_keys = true;
    audience_tap(KEY_P, KEY_P, KEY_TAB);
    audience_tap(KEY_ESC, KEY_DOWN, KEY_ENTER);
    audience_tap(KEY_F2, KEY_SPACE, KEY_F2);
    audience_tap(KEY_Q, KEY_SPACE);
    assert_int_equal(audience.keys_seen, 0);
    audience_tap(KEY_ENTER, KEY_F1, KEY_SPACE);
    assert_int_equal(audience.keys_seen, 2);
}

TEST(pause_stands_still)
{
    audience_begin(3, "demo=d2");
    audience_wait(4 * SECOND);
    audience_tap(KEY_P);

    uint64_t hash = frame_hash(draw());
    audience_wait(100 * SECOND);
    assert_int_equal(frame_hash(draw()), hash);
    assert_true(audience_reads("paused"));
    audience_tap(KEY_P);
    assert_int_equal(audience.stage->tick, 4 * SECOND + 1);
}

TEST(q_says_goodbye_until_any_key)
{
    audience_begin(2, "demo=d1");
    audience_tap(KEY_Q, KEY_LEFT_ALT);
    audience_wait(100 * SECOND);
    assert_int_equal(draw()->mode, VIDEO_TEXT);
    assert_true(strstr(draw()->text, "goodbye") && audience_reads("goodbye"));
    audience_tap(KEY_Q);
    assert_int_equal(draw()->mode, VIDEO_CGA_4);
    assert_string_equal(audience.log, "demos: d0 d1\ndemo: d1\ndemo: d1\n");
}

TEST(ctrl_alt_del_works_in_every_state)
{
    const enum key before[] = {KEY_A, KEY_Q, KEY_P, KEY_ESC};

    for (int i = 0; i < 2 * COUNT_OF(before); i++) {
        audience_begin(2, i % 2 ? "freeze=0" : "");
        audience_tap(KEY_LEFT_CTRL, KEY_DELETE);
        audience_tap(before[i / 2]);
        assert_false(player_wants_reboot(audience.player));
        audience_tap(KEY_RIGHT_CTRL, KEY_LEFT_ALT, i % 2 ? KEY_DELETE : KEY_PAD_PERIOD);
        assert_true(player_wants_reboot(audience.player));
    }
}

TEST(catching_up_is_bounded)
{
    audience_begin(2, "");
    assert_int_equal(player_advance(audience.player, -1), 0);
    assert_int_equal(player_advance(audience.player, INT32_MAX), PLAYER_CATCH_UP_TICKS);
    assert_int_equal(audience.stage->tick, PLAYER_CATCH_UP_TICKS);

    audience.slow_tick = PLAYER_CATCH_UP_TICKS + 3;
    assert_int_equal(player_advance(audience.player, 10), 3);
    assert_int_equal(player_advance(audience.player, 10), 10);
}

TEST(freeze_runs_exactly_its_ticks_however_they_come)
{
    uint64_t first = 0;

    for (int step = 1; step < 100; step += 7) {
        audience_begin(3, "freeze=100 demo=d2");
        audience_tap(KEY_SPACE, KEY_P, KEY_P);
        while (!player_frozen(audience.player))
            player_advance(audience.player, step);
        audience_tap(KEY_SPACE, KEY_F1, KEY_F1);
        assert_int_equal(audience.stage->tick, 100);
        assert_int_equal(audience.keys_seen, 1);
        first = first ? first : frame_hash(draw());
        assert_int_equal(frame_hash(draw()), first);
    }
}

TEST(tab_ends_a_freeze_and_the_next_demo_freezes_too)
{
    const char *lines[] = {"freeze=0", "freeze=1", "freeze=30"};

    for (int i = 0; i < COUNT_OF(lines); i++) {
        audience_begin(2, lines[i]);
        player_advance(audience.player, SECOND);

        int frozen_at = audience.stage->tick;
        keyboard_press(&audience.keyboard, KEY_TAB);
        player_advance(audience.player, SECOND);
        assert_false(player_frozen(audience.player));
        player_advance(audience.player, SECOND);
        assert_true(player_frozen(audience.player));
        assert_string_equal(audience_demo(), "d1");
        assert_int_equal(audience.stage->tick, frozen_at);
    }
}

static uint64_t hash_of_mashed_show(uint32_t seed, int draw_every)
{
    static const enum key show_keys[] = {KEY_TAB, KEY_ESC, KEY_F1, KEY_F2, KEY_P, KEY_Q, KEY_ENTER};
    struct random random = random_seeded(seed);
    uint64_t hash = 0;

    audience_begin(4, "seconds=1 demo=d2 oops");
    for (int tick = 1; tick <= 300; tick++) {
        if (random_between(&random, 0, 30) == 0)
            audience_tap(show_keys[random_between(&random, 0, COUNT_OF(show_keys) - 1)]);
        keyboard_mash(&audience.keyboard, &random);
        audience_wait(1);
        if (tick % draw_every == 0)
            draw();
        if (tick % 25 == 0)
            hash = hash * 31 + frame_hash(draw());
    }
    return hash;
}

TEST(skipped_draws_change_nothing_under_random_keys)
{
    for (uint32_t seed = 0; seed < 6; seed++)
        assert_int_equal(hash_of_mashed_show(seed, 3), hash_of_mashed_show(seed, 25));
}
