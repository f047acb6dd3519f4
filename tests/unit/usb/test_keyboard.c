#include "tests/unit/usb/fixture.h"

enum { LEFT_SHIFT = BIT(1), RIGHT_GUI = BIT(7), ROLLOVER = 1, TICK_MS = 14 };

static struct fake_device *ready_keyboard(enum fake_speed speed)
{
    struct fake_device *keyboard = start_with("1", fake_keyboard(speed));

    expect_keyboard("1");
    return keyboard;
}

static void expect_presses(const uint8_t *keys, int count)
{
    pc_run(200);
    assert_int_equal(pc.press_count, count);
    assert_memory_equal(pc.presses, keys, count);
    pc.press_count = 0;
}
#define EXPECT_PRESSES(...) expect_presses((uint8_t[]){__VA_ARGS__}, sizeof(uint8_t[]){__VA_ARGS__})

TEST(a_key_arrives_within_two_ticks)
{
    struct fake_device *keyboard = ready_keyboard(LOW);

    for (int phase = 0; phase < 600; phase++) {
        HOLD(keyboard, 0, phase % 2 ? KEY_NONE : KEY_A);
        pc_run(2 * TICK_MS);
        assert_int_equal(pc.down[KEY_A], phase % 2 == 0);
        pc_run(phase % 5);
    }
}

TEST(modifiers_come_before_the_keys_of_their_report)
{
    HOLD(ready_keyboard(LOW), LEFT_SHIFT | RIGHT_GUI, KEY_TAB);
    EXPECT_PRESSES(KEY_RIGHT_GUI, KEY_LEFT_SHIFT, KEY_TAB);
}

TEST(keys_may_move_within_a_report_or_stand_twice)
{
    struct fake_device *keyboard = ready_keyboard(FULL);

    HOLD(keyboard, 0, 0, 0, 0, 0, 0, KEY_A);
    HOLD(keyboard, 0, KEY_B, KEY_A, KEY_B);
    HOLD(keyboard, LEFT_SHIFT, KEY_LEFT_SHIFT, 0, 0, KEY_B);
    EXPECT_PRESSES(KEY_A, KEY_B, KEY_LEFT_SHIFT);
    assert_true(!pc.down[KEY_A] && pc.down[KEY_B] == 1 && pc.down[KEY_LEFT_SHIFT] == 1);
}

TEST(rollover_and_empty_reports_change_nothing)
{
    struct fake_device *keyboard = ready_keyboard(FULL);

    HOLD(keyboard, 0, KEY_A);
    for (int error = ROLLOVER; error < KEY_A; error++)
        HOLD(keyboard, 0, error, error, error, error, error, error);
    fake_send(keyboard, 1, (uint8_t[1]){0}, 0);
    HOLD(keyboard, 0, KEY_A, KEY_B);
    EXPECT_PRESSES(KEY_A, KEY_B);
}

TEST(only_a_reports_first_eight_bytes_count_and_only_those_sent)
{
    struct fake_device *device = start_with("1", fake_device(FULL, 8));

    fake_add_interface(device, 0, 0, BOOT_KEYBOARD, 1, 64);
    expect_keyboard("1");
    for (int i = 0; i < 20; i++)
        fake_send(device, 1, (uint8_t[64]){[2] = KEY_A, [7] = KEY_B, [8] = KEY_C}, 64);
    fake_send(device, 1, (uint8_t[]){0, 0, KEY_A}, 3);
    EXPECT_PRESSES(KEY_B, KEY_A);
    assert_true(pc.down[KEY_A] && !pc.down[KEY_B]);
}

TEST(taps_within_one_long_frame_all_arrive_after_it)
{
    struct fake_device *keyboard = ready_keyboard(LOW);

    pc.frame_ms = 190;
    for (int key = KEY_A; key <= KEY_H; key++) {
        HOLD(keyboard, 0, key);
        HOLD(keyboard, 0, KEY_NONE);
    }
    EXPECT_PRESSES(KEY_A, KEY_B, KEY_C, KEY_D, KEY_E, KEY_F, KEY_G, KEY_H);
}

TEST(a_keyboard_that_repeats_every_millisecond_presses_once)
{
    struct fake_device *keyboard = ready_keyboard(HIGH);

    keyboard->chatters = true;
    pc.frame_ms = 50;
    HOLD(keyboard, 0, KEY_A);
    pc_run(1000);
    HOLD(keyboard, 0, KEY_B);
    EXPECT_PRESSES(KEY_A, KEY_B);
}

/* It takes 16 rounds for the device's memory to lie in every way across a 64 KiB boundary. */
TEST(a_composite_device_gives_its_keyboards_and_not_its_mouse)
{
    const int replies[] = {REPLY_STALL, REPLY_NAK, REPLY_SILENCE};

    for (int i = 0; i < 16; i++) {
        struct fake_device *device = start_with("1", fake_device(FULL, 32));

        pc.arena.used = i * 4096;
        fake_add_interface(device, 0, 0, BOOT_MOUSE, 2, 16);
        fake_add_interface(device, 1, 0, BOOT_KEYBOARD, 15, 16);
        fake_add_interface(device, 2, 0, BOOT_KEYBOARD, 3, 16);
        fake_add_interface(device, 3, 0, BOOT_KEYBOARD, 1, 64);
        /* The second keyboard is set up only if endpoint 0 recovers from the first's refusal. */
        device->fault = (struct fake_fault){REQ_SET_IDLE, replies[i % COUNT_OF(replies)], ALWAYS};
        expect_keyboard("1");
        assert_int_equal(device->boot_protocol, BIT(1) | BIT(2) | BIT(3));
        assert_int_equal(device->resets, 1);

        fake_send(device, 2, (uint8_t[]){0, 0, KEY_M}, 3);
        fake_send(device, 15, (uint8_t[8]){0, 0, KEY_K}, 8);
        EXPECT_PRESSES(KEY_K);
        for (int tap = 0; tap < 8; tap++)
            expect_tap(device);
        assert_int_equal(pc.down[KEY_K], 1);
    }
}

TEST(a_refused_set_protocol_is_no_fault)
{
    struct fake_device *keyboard = start_with("1", fake_keyboard(LOW));

    keyboard->fault = (struct fake_fault){REQ_SET_PROTOCOL, REPLY_STALL, ALWAYS};
    expect_keyboard("1");
    assert_true(keyboard->idle);
}

TEST(unplugging_one_keyboard_releases_only_its_keys)
{
    HOLD(start_with("1", fake_keyboard(LOW)), 0, KEY_UP, KEY_B);
    HOLD(plug("2", fake_keyboard(LOW)), 0, KEY_UP, KEY_C);
    pc_run(1000);
    assert_true(pc.down[KEY_UP] == 2 && pc.down[KEY_B] && pc.down[KEY_C]);
    fake_unplug(port_at("1"));
    pc_run(2 * TICK_MS);
    assert_true(pc.down[KEY_UP] == 1 && !pc.down[KEY_B] && pc.down[KEY_C]);
}

static void break_endpoint(struct fake_device *keyboard, int reply)
{
    HOLD(keyboard, 0, KEY_UP);
    pc_run(2 * TICK_MS);
    keyboard->endpoints[1].fault = reply;
    pc_run(2 * TICK_MS);
    assert_int_equal(pc.down[KEY_UP], 0);
}

TEST(rare_errors_are_survived_for_ever)
{
    struct fake_device *keyboard = ready_keyboard(LOW);

    for (int i = 0; i < 6; i++) {
        pc_run(11000);
        break_endpoint(keyboard, i % 2 ? REPLY_STALL : REPLY_SILENCE);
        assert_in_range(expect_keyboard("1"), 1, 1000);
    }
}

TEST(constant_errors_are_given_up_on)
{
    struct fake_device *keyboard = ready_keyboard(LOW);

    for (int i = 0; i < 3; i++) {
        expect_keyboard("1");
        break_endpoint(keyboard, REPLY_STALL);
    }
    pc_run_until(GAVE_UP_AT "1: it stalls");
    assert_int_equal(pc_facts("keyboard:"), 0);
}
