#include "drivers/input/ps2.h"
#include "drivers/reboot.h"
#include "tests/unit/pc/fake_pc.h"
#include "tests/unit/support/unit.h"

#define SEND(...) i8042_send((const int[]){__VA_ARGS__}, COUNT_OF(((const int[]){__VA_ARGS__})))

static struct keyboard keyboard;

static void next_frame(void)
{
    pc_work(14 * MS);
    ps2_poll();
}

static void boot_ps2(struct pc_model model)
{
    pc_boot(model);
    keyboard = (struct keyboard){0};
    assert_true(ps2_start(&keyboard));
    next_frame();
}

static void assert_only_press(enum key key)
{
    struct key_press press = keyboard_take(&keyboard);

    assert_int_equal(press.key, key);
    assert_int_equal(press.modifiers, 0);
    assert_int_equal(keyboard_take(&keyboard).key, KEY_NONE);
}

static void assert_none_down(void)
{
    assert_memory_equal(keyboard.down, (const uint8_t[KEY_COUNT]){0}, KEY_COUNT);
}

TEST(an_arrow_tap_of_eight_slow_bytes_arrives_within_a_frame)
{
    const struct pc_model models[] = {{0}, {.no_keyboard_irq = true}, {.pic = MISSING}};

    for (int i = 0; i < COUNT_OF(models); i++) {
        boot_ps2(models[i]);
        SEND(0xE0, 0x2A, 0xE0, 0x4B, 0xE0, 0xCB, 0xE0, 0xAA); /* with Num Lock's made-up Shift */
        next_frame();
        assert_only_press(KEY_LEFT);
        assert_none_down();
    }
}

TEST(keys_have_their_usb_numbers)
{
    /* Prefix, set 1 code and usage, from Microsoft's USB HID to PS/2 translation table. */
    const int keys[][3] = {
        {0, 0x01, 0x29},    {0, 0x0B, 0x27},    {0, 0x0F, 0x2B},    {0, 0x10, 0x14},
        {0, 0x1C, 0x28},    {0, 0x1E, 0x04},    {0, 0x29, 0x35},    {0, 0x2C, 0x1D},
        {0, 0x35, 0x38},    {0, 0x39, 0x2C},    {0, 0x44, 0x43},    {0, 0x47, 0x5F},
        {0, 0x4E, 0x57},    {0, 0x53, 0x63},    {0, 0x58, 0x45},    {0xE0, 0x1C, 0x58},
        {0xE0, 0x47, 0x4A}, {0xE0, 0x4D, 0x4F}, {0xE0, 0x51, 0x4E}, {0xE0, 0x53, 0x4C},
    };

    boot_ps2((struct pc_model){0});
    for (int i = 0; i < COUNT_OF(keys); i++) {
        SEND(keys[i][0], keys[i][1], keys[i][0], keys[i][1] | 0x80);
        next_frame();
        assert_only_press(keys[i][2]);
    }
    assert_none_down();
}

TEST(a_held_key_is_one_press_until_it_is_released)
{
    boot_ps2((struct pc_model){0});
    SEND(0x39, 0x39, 0x39);
    next_frame();
    assert_only_press(KEY_SPACE);
    assert_int_equal(keyboard.down[KEY_SPACE], 1);
    SEND(0xB9, 0xB9);
    next_frame();
    assert_none_down();
}

TEST(the_pause_key_is_neither_ctrl_nor_num_lock)
{
    boot_ps2((struct pc_model){0});
    SEND(0xE1, 0x1D, 0x45, 0xE1, 0x9D, 0xC5);
    next_frame();
    assert_only_press(KEY_PAUSE);
    assert_none_down();
}

TEST(mouse_bytes_type_nothing)
{
    boot_ps2((struct pc_model){0});
    SEND(0xE0, FROM_MOUSE | 0x08, FROM_MOUSE | 0x10, FROM_MOUSE | 0x01, 0x48);
    next_frame();
    assert_only_press(KEY_UP);
}

TEST(the_enter_key_of_the_boot_menu_is_not_taken_for_the_configuration)
{
    for (uint64_t wait = 0; wait < 2 * MS; wait += 100 * US) {
        pc_boot((struct pc_model){0});
        SEND(0x9C, 0x9C);
        pc_work(wait);
        assert_true(ps2_start(&keyboard));
        assert_int_equal(i8042_configuration, 0x45);
    }
}

TEST(a_missing_or_dead_controller_costs_little_time)
{
    for (enum health health = MISSING; health <= STUCK; health++) {
        pc_boot((struct pc_model){.i8042 = health});
        uint64_t start = pc.now;
        assert_false(ps2_start(&keyboard));
        assert_true(pc.now - start < 150 * MS);

        start = pc.now;
        ps2_poll();
        assert_true(pc.now - start < 10 * US);
    }
}

static void reset_through_acpi(void)
{
    struct acpi acpi = pc_acpi();

    acpi_reset(&acpi);
}

static void reboot_now(void)
{
    reboot(reset_through_acpi);
}

TEST(reboot_tries_acpi_the_chipset_the_controller_and_a_triple_fault)
{
    pc_boot((struct pc_model){0});
    pc_expect_triple_fault(reboot_now);
    assert_string_equal(pc.resets, "ack");

    pc_boot((struct pc_model){.i8042 = MISSING});
    pc_expect_triple_fault(reboot_now);
    assert_string_equal(pc.resets, "ac");
}
