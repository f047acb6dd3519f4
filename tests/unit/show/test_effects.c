/* What the generic tests cannot know of the table effects and the solids. */
#include "tests/unit/show/harness.h"

enum { SETTLING_TICKS = 100 };

static uint64_t picture_after_holding(const char *name, enum key key)
{
    harness_start(name, 1);
    if (key != KEY_NONE)
        keyboard_press(&harness.keyboard, key);
    harness_run(SETTLING_TICKS);
    return frame_hash(harness_draw());
}

static void assert_keys_act(const char *name, enum key first, enum key second)
{
    uint64_t alone = picture_after_holding(name, KEY_NONE);

    assert_int_equal(picture_after_holding(name, KEY_Z), alone);
    assert_int_not_equal(picture_after_holding(name, KEY_SPACE), alone);
    assert_int_not_equal(picture_after_holding(name, first), alone);
    assert_int_not_equal(picture_after_holding(name, second), alone);
}

TEST(the_keys_in_the_help_act)
{
    assert_keys_act("plasma", KEY_EQUALS, KEY_MINUS);
    assert_keys_act("fire", KEY_LEFT, KEY_DOWN);
    assert_keys_act("tunnel", KEY_LEFT, KEY_UP);
    assert_keys_act("rotozoom", KEY_RIGHT, KEY_UP);
    assert_keys_act("vectors", KEY_RIGHT, KEY_DOWN);
}

/* Heat that wrapped round below 0 would flare up in the cold upper quarter. */
TEST(a_low_fire_leaves_the_sky_black)
{
    int lit = 0;

    harness_start("fire", 1);
    harness_run(SETTLING_TICKS);
    keyboard_press(&harness.keyboard, KEY_DOWN);
    harness_run(270);

    const uint8_t *pixels = harness_draw()->pixels->pixels;
    for (int i = 0; i < SCREEN_WIDTH * SCREEN_HEIGHT / 4; i++)
        lit += pixels[i] != 0;
    assert_int_equal(lit, 0);
}

TEST(nothing_overflows_after_months)
{
    const char *const names[] = {"plasma", "fire", "tunnel", "rotozoom", "vectors"};

    for (int i = 0; i < COUNT_OF(names); i++) {
        harness_start(names[i], 1);
        uint64_t last = 0;

        for (int late = INT32_MAX - 10; late > 1000; late -= late / 3) {
            harness.runner.stage.tick = late;
            harness_run(1);

            uint64_t hash = frame_hash(harness_draw());
            assert_int_not_equal(hash, last);
            last = hash;
        }
    }
}
