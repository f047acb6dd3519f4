#include <string.h>

#include "lib/input/key_names.h"
#include "lib/input/keys.h"
#include "lib/math/random.h"
#include "tests/unit/support/unit.h"

static struct keyboard keyboard;
static struct keys keys;

static void begin(void)
{
    memset(&keyboard, 0, sizeof keyboard);
    memset(&keys, 0, sizeof keys);
}

static void tap(enum key key)
{
    keyboard_press(&keyboard, key);
    keyboard_release(&keyboard, key);
}

static enum key tick(void)
{
    keys_next_tick(&keys, &keyboard);
    return keys.press.key;
}

TEST(taps_between_ticks_each_get_a_tick_in_order)
{
    const enum key taps[] = {KEY_A, KEY_A, KEY_B, KEY_A};

    begin();
    for (int i = 0; i < COUNT_OF(taps); i++)
        tap(taps[i]);
    for (int i = 0; i < COUNT_OF(taps); i++) {
        assert_int_equal(tick(), taps[i]);
        assert_true(key_pressed(&keys, taps[i]) && key_held(&keys, taps[i]));
        assert_int_equal(key_typed(&keys, KEY_B), taps[i] == KEY_B);
    }
    assert_int_equal(tick(), KEY_NONE);
    assert_false(key_held(&keys, KEY_A) || key_pressed(&keys, KEY_NONE));
}

TEST(a_press_keeps_the_modifiers_that_it_had)
{
    begin();
    keyboard_press(&keyboard, KEY_RIGHT_SHIFT);
    tap(KEY_TAB);
    keyboard_release(&keyboard, KEY_RIGHT_SHIFT);
    tap(KEY_TAB);
    keyboard_press(&keyboard, KEY_LEFT_CTRL);
    tick();
    assert_int_equal(tick(), KEY_TAB);
    assert_int_equal(keys.press.modifiers, MODIFIER_SHIFT);
    assert_int_equal(tick(), KEY_TAB);
    assert_int_equal(keys.press.modifiers, 0);
}

TEST(a_key_is_not_held_before_it_is_pressed)
{
    begin();
    tap(KEY_B);
    tap(KEY_A);
    keyboard_press(&keyboard, KEY_B);
    tick();
    assert_int_equal(tick(), KEY_A);
    assert_false(key_held(&keys, KEY_B));
}

TEST(a_held_key_repeats_after_a_quarter_of_a_second)
{
    int typed[3] = {0};

    begin();
    keyboard_press(&keyboard, KEY_UP);
    for (int i = 0; i < 18 + 70; i++) {
        tick();
        assert_true(key_held(&keys, KEY_UP));
        assert_int_equal(key_pressed(&keys, KEY_UP), i == 0);
        typed[i == 0 ? 0 : i < 18 ? 1 : 2] += key_typed(&keys, KEY_UP);
    }
    assert_memory_equal(typed, ((int[]){1, 0, 35}), sizeof typed);
}

TEST(two_keyboards_hold_a_key_until_both_let_go)
{
    begin();
    keyboard_release(&keyboard, KEY_A);
    keyboard_press(&keyboard, KEY_A);
    tap(KEY_A);
    while (tick() != KEY_NONE) {
    }
    assert_true(key_held(&keys, KEY_A));
    keyboard_release(&keyboard, KEY_A);
    assert_false(key_held(&keys, KEY_A));
}

TEST(no_key_sticks_when_the_queue_overflows)
{
    struct random random = random_seeded(1);
    int presses = 0;

    begin();
    keyboard.queued = keyboard.taken = UINT32_MAX - 10;
    for (int i = 0; i < 1000; i++)
        tap(random_between(&random, -5, KEY_COUNT + 5));
    while (tick() != KEY_NONE)
        presses++;
    assert_int_equal(presses, KEYBOARD_QUEUE);
    for (int key = -5; key < KEY_COUNT + 5; key++)
        assert_false(key_held(&keys, key));
}

TEST(only_a_yes_counts_as_use)
{
    begin();
    keyboard_press(&keyboard, KEY_A);
    tick();
    assert_false(key_held(&keys, KEY_B) || keys_plus_minus(&keys) || keys.used);
    keys.muted = true;
    assert_false(key_held(&keys, KEY_A) || keys_any_pressed(&keys) || keys.used);
    tick();
    assert_true(key_held(&keys, KEY_A) && keys.used);
}

TEST(a_swallowed_key_stays_hidden_while_it_is_down)
{
    begin();
    keyboard_press(&keyboard, KEY_A);
    tick();
    keys_swallow(&keys);
    for (int i = 0; i < 30; i++, tick())
        assert_false(key_held(&keys, KEY_A) || key_typed(&keys, KEY_A));
}

TEST(directions_follow_the_keypad)
{
    const enum key cursor_keys[] = {KEY_END,   KEY_DOWN, KEY_PAGE_DOWN, KEY_LEFT,   KEY_PAD_5,
                                    KEY_RIGHT, KEY_HOME, KEY_UP,        KEY_PAGE_UP};

    begin();
    for (int i = 0; i < 18; i++) {
        tap(i < 9 ? cursor_keys[i] : (enum key)(KEY_PAD_1 + i - 9));
        tick();

        struct direction way = keys_direction(&keys, key_typed);
        assert_int_equal(way.x, i % 3 - 1);
        assert_int_equal(way.y, 1 - i % 9 / 3);
    }
    keyboard_press(&keyboard, KEY_LEFT);
    keyboard_press(&keyboard, KEY_PAGE_UP);
    tick();
    tick();

    struct direction way = keys_direction(&keys, key_held);
    assert_true(way.x == 0 && way.y == -1);
}

TEST(plus_and_minus_are_on_both_sides)
{
    const enum key signs[] = {KEY_EQUALS, KEY_MINUS, KEY_PAD_PLUS, KEY_PAD_MINUS};

    begin();
    for (int i = 0; i < COUNT_OF(signs); i++) {
        tap(signs[i]);
        tick();
        assert_int_equal(keys_plus_minus(&keys), i % 2 ? -1 : 1);
    }
}

/* The numbers are those of the HID Usage Tables, page 7. */
TEST(names_go_both_ways)
{
    assert_int_equal(key_named("Z", 1), 0x1D);
    assert_int_equal(key_named("F12+", 3), 0x45);
    assert_int_equal(key_named("pgdn", 4), 0x4E);
    assert_int_equal(key_named("padperiod", 9), 0x63);
    assert_int_equal(key_named("rightgui", 8), 0xE7);
    assert_int_equal(key_named("", 0), KEY_NONE);
    for (int key = -1; key <= KEY_COUNT; key++)
        if (key_name(key))
            assert_int_equal(key_named(key_name(key), (int)strlen(key_name(key))), key);
}
