#include "tests/unit/usb/scene.h"

enum { CLASS_EHCI = 0x0C0320, CLASS_LPC = 0x060100 };

static struct fake_device *plug_keyboard(struct fake_xhci *xhci)
{
    return fake_plug(&xhci->ports[1], fake_keyboard(LOW));
}

TEST(both_context_sizes_work_with_any_scratchpads)
{
    const int counts[] = {0, 1, 31, 34, 128};

    for (int i = 0; i < 2 * COUNT_OF(counts); i++) {
        struct fake_xhci *xhci = scene_start();

        xhci->context_size = i % 2 ? 64 : 32;
        xhci->scratchpads = counts[i / 2];
        xhci->page_size = i == 4 ? 16384 : 4096;
        scene_expect_keyboard(plug_keyboard(xhci), "1");
    }
}

TEST(controllers_are_found_behind_bridges_and_on_other_root_buses)
{
    pc_reset();
    fake_pci_add(AT(0, 2, 0), CLASS_LPC, 0)->config[CONFIG_HEADER] = HEADER_MULTI_FUNCTION;
    fake_pci_add_bridge(AT(0, 2, 4), 3, 9);
    fake_pci_add_bridge(AT(3, 0, 0), 7, 7);
    const unsigned places[] = {AT(0, 2, 7), AT(7, 0, 0), AT(0xFF, 31, 0)};
    struct fake_device *keyboards[COUNT_OF(places)];

    for (int i = 0; i < COUNT_OF(places); i++)
        keyboards[i] = plug_keyboard(fake_xhci_add(places[i]));
    pc_run(1000);
    assert_int_equal(pc_said("usb: xhci"), 3);
    assert_true(pc_facts("keyboard: usb 00:02.7 port 1") && pc_facts("keyboard: usb 07:00.0") &&
                pc_facts("keyboard: usb ff:1f.0"));
    for (int i = 0; i < COUNT_OF(places); i++)
        scene_type(keyboards[i]);
}

TEST(other_kinds_of_controller_are_left_alone)
{
    pc_reset();
    const struct fake_function *ehci = fake_pci_add(AT(0, 0x1D, 0), CLASS_EHCI, 0xF0000000);

    pc_run(500);
    assert_string_equal(pc.com1, "usb: no xhci controller\n");
    assert_false(fake_pci_allows(ehci, COMMAND_MEMORY));
}

TEST(a_sleeping_controller_is_woken_and_gets_its_address_back)
{
    struct fake_xhci *xhci = scene_start();
    uint64_t address = fake_pci_bar(xhci->function);

    pc.frame_ms = 1;
    xhci->function->config[CONFIG_POWER_CONTROL] = POWER_D3;
    scene_expect_keyboard(plug_keyboard(xhci), "1");
    assert_int_equal(fake_pci_bar(xhci->function), address);
}

TEST(ports_are_taken_from_ehci_only_where_it_shares_them)
{
    for (int shared = 0; shared <= 1; shared++) {
        uint32_t *config = scene_start()->function->config;

        config[CONFIG_IDENTITY] = shared ? INTEL_8_SERIES : INTEL_100_SERIES;
        config[CONFIG_USB2_ROUTABLE] = 0x3FFF;
        config[CONFIG_USB3_ROUTABLE] = 0x0F;
        pc_run_until("usb: xhci 00:14.0");
        assert_int_equal(config[CONFIG_USB2_ROUTED], shared ? 0x3FFF : 0);
        assert_int_equal(config[CONFIG_USB3_ROUTED], shared ? 0x0F : 0);
    }
}

TEST(slow_firmware_and_slow_resets_are_waited_for)
{
    struct fake_xhci *xhci = scene_start();

    xhci->firmware_ms = 300;
    xhci->reset_ms = 120;
    scene_expect_keyboard(plug_keyboard(xhci), "1");
}

TEST(no_port_is_reset_until_even_stubborn_firmware_is_out)
{
    struct fake_xhci *xhci = scene_start();

    fake_xhci_add(AT(0xF0, 0, 0))->firmware_ms = ALWAYS;
    assert_in_range(scene_expect_keyboard(plug_keyboard(xhci), "1"), 1000, 1500);
    assert_int_equal(pc_facts("usb: xhci f0:00.0"), 1);
}

TEST(a_broken_controller_costs_only_its_own_ports)
{
    const char *lines[] = {
        "usb: gave up on 01:00.0: no answer",
        "usb: gave up on 01:00.0: reset failed",
        "usb: gave up on 01:00.0: out of memory",
        "usb: gave up on 01:00.0: registers out of reach",
        "usb: gave up on 01:00.0: registers out of reach",
    };

    for (int fault = 0; fault < COUNT_OF(lines); fault++) {
        struct fake_xhci *good = scene_start(), *bad = fake_xhci_add(AT(1, 0, 0));

        good->function->config[CONFIG_BAR_HIGH] = 0;
        good->function->config[CONFIG_BAR_LOW] |= 0xF0000000;
        bad->legacy = 0;
        bad->reads_all_ones = fault == 0;
        bad->never_halts = fault == 1;
        bad->scratchpads = fault == 2 ? 1023 : 0;
        pc.without_pae = fault == 3;
        if (fault == 4)
            bad->function->config[CONFIG_BAR_LOW] = bad->function->config[CONFIG_BAR_HIGH] = 0;

        assert_in_range(scene_expect_keyboard(plug_keyboard(good), "1"), 0, 1000);
        pc_run(2000);
        assert_int_equal(pc_facts(lines[fault]), 1);
        assert_int_equal(pc_said("gave up"), 1);
    }
}

TEST(a_controller_that_vanishes_releases_its_keys)
{
    struct fake_xhci *xhci = scene_start();
    struct fake_device *hub = fake_plug(&xhci->ports[1], fake_hub(HIGH, 4));
    struct fake_device *keyboard = fake_plug(&hub->ports[1], fake_keyboard(LOW));

    scene_expect_keyboard(keyboard, "1.1");
    HOLD(keyboard, 0, KEY_UP);
    pc_run(50);
    xhci->reads_all_ones = true;
    assert_in_range(pc_run_until("usb: gave up on 00:14.0: it has stopped"), 0, 1000);
    assert_int_equal(pc.down[KEY_UP], 0);
    assert_int_equal(pc_facts("keyboard:"), 0);
}

TEST(a_controller_may_vanish_at_any_moment)
{
    for (int moment = 0; moment < 500; moment += 14) {
        struct fake_xhci *xhci = scene_start();

        plug_keyboard(xhci);
        pc_run(moment);
        xhci->reads_all_ones = true;
        xhci->legacy = 0;
        pc_run_until("usb: gave up on 00:14.0: ");
        assert_int_equal(pc_facts("keyboard:") + pc_facts(GAVE_UP_AT), 0);
    }
}

TEST(a_command_that_hangs_is_aborted_and_never_runs)
{
    struct fake_xhci *xhci = scene_start();
    struct fake_device *keyboard = plug_keyboard(xhci);

    xhci->commands_hang = true;
    while (!xhci->aborts && pc.now < MS(2000))
        pc_run(1);
    xhci->commands_hang = false;
    scene_expect_keyboard(keyboard, "1");
    assert_int_equal(xhci->aborts, 1);
    assert_int_equal(fake_xhci_slots_in_use(xhci), 1);
}

TEST(an_abort_may_take_five_seconds)
{
    struct fake_xhci *xhci = scene_start();
    struct fake_device *keyboard = plug_keyboard(xhci);

    xhci->commands_hang = xhci->abort_hangs = true;
    while (!xhci->aborting && pc.now < MS(2000))
        pc_run(1);
    pc_run(4900);
    xhci->commands_hang = xhci->abort_hangs = false;
    scene_expect_keyboard(keyboard, "1");
    assert_int_equal(pc_said("gave up"), 0);
}

TEST(a_controller_that_cannot_abort_is_given_up)
{
    struct fake_xhci *xhci = scene_start();

    xhci->commands_hang = xhci->abort_hangs = true;
    plug_keyboard(xhci);
    pc_run_until("usb: gave up on 00:14.0: no answer");
    assert_int_equal(pc_said("gave up"), 1);
}

TEST(a_change_that_comes_while_another_is_cleared_is_not_missed)
{
    struct fake_xhci *xhci = scene_start();
    struct fake_device *keyboard = fake_keyboard(LOW);

    pc_run(500);
    xhci->ports[1].changes = CHANGE_OVER_CURRENT;
    xhci->slips_in = keyboard;
    scene_expect_keyboard(keyboard, "1");
}

TEST(usb3_ports_are_left_alone)
{
    struct fake_xhci *xhci = scene_start();
    const struct fake_device *stick = fake_plug(&xhci->ports[FAKE_ROOT_PORTS], fake_stick());

    pc_run(1000);
    assert_int_equal(stick->resets, 0);
    assert_string_equal(pc.com1, "usb: xhci 00:14.0\n");
}

TEST(an_idle_poll_leaves_the_hardware_alone)
{
    struct fake_xhci *xhci = scene_start();
    struct fake_device *hub = fake_plug(&xhci->ports[2], fake_hub(HIGH, 4));

    fake_plug(&xhci->ports[1], fake_stick());
    scene_expect_keyboard(fake_plug(&hub->ports[1], fake_keyboard(LOW)), "2.1");
    pc.register_accesses = pc.port_accesses = 0;
    pc_run(640 * pc.frame_ms);
    assert_int_equal(pc.register_accesses, 10);
    assert_int_equal(pc.port_accesses, 0);
}
