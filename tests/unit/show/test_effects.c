/* What the generic tests cannot know of the table effects and the solids. */
#include "tests/unit/show/rehearsal.h"

enum { SETTLING_TICKS = 100 };

static uint64_t picture_after_holding(const char *name, enum key key)
{
    struct rehearsal *rehearsal = rehearsal_start(rehearsal_find(name), 1);

    if (key != KEY_NONE)
        keyboard_press(&rehearsal->keyboard, key);
    rehearsal_run(rehearsal, SETTLING_TICKS);

    struct frame frame = rehearsal_draw(rehearsal);
    return frame_hash(&frame);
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
    struct rehearsal *rehearsal = rehearsal_start(rehearsal_find("fire"), 1);
    int lit = 0;

    rehearsal_run(rehearsal, SETTLING_TICKS);
    keyboard_press(&rehearsal->keyboard, KEY_DOWN);
    rehearsal_run(rehearsal, 270);

    const uint8_t *pixels = rehearsal_draw(rehearsal).pixels->pixels;
    for (int i = 0; i < SCREEN_WIDTH * SCREEN_HEIGHT / 4; i++)
        lit += pixels[i] != 0;
    assert_int_equal(lit, 0);
}

TEST(nothing_overflows_after_months)
{
    const char *const names[] = {"plasma", "fire", "tunnel", "rotozoom", "vectors"};

    for (int i = 0; i < COUNT_OF(names); i++) {
        struct rehearsal *rehearsal = rehearsal_start(rehearsal_find(names[i]), 1);
        uint64_t last = 0;

        for (int late = INT32_MAX - 10; late > 1000; late -= late / 3) {
            rehearsal->runner.stage.tick = late;
            rehearsal_run(rehearsal, 1);

            struct frame frame = rehearsal_draw(rehearsal);
            assert_int_not_equal(frame_hash(&frame), last);
            last = frame_hash(&frame);
        }
    }
}
