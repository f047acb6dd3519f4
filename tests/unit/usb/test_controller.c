#include "tests/unit/usb/fixture.h"

TEST(both_context_sizes_work_with_any_scratchpads)
{
    const int counts[] = {0, 1, 31, 34, 128};

    for (int i = 0; i < 2 * COUNT_OF(counts); i++) {
        start_with("1", fake_keyboard(LOW));
        xhci->context_size = i % 2 ? 64 : 32;
        xhci->scratchpads = counts[i / 2];
        xhci->page_size = i == 4 ? 16384 : 4096;
        expect_keyboard("1");
    }
}

TEST(a_sleeping_controller_is_woken_and_gets_its_address_back)
{
    start_with("1", fake_keyboard(LOW));
    uint64_t address = fake_pci_bar(xhci->function);

    pc.frame_ms = 1;
    xhci->function->config[CONFIG_POWER_CONTROL] = POWER_D3;
    expect_keyboard("1");
    assert_int_equal(fake_pci_bar(xhci->function), address);
}

TEST(ports_are_taken_from_ehci_only_where_it_shares_them)
{
    for (int shared = 0; shared <= 1; shared++) {
        start_with("1", NULL);
        uint32_t *config = xhci->function->config;

        config[CONFIG_IDENTITY] = shared ? INTEL_8_SERIES : INTEL_100_SERIES;
        config[CONFIG_USB2_ROUTABLE] = 0x3FFF;
        config[CONFIG_USB3_ROUTABLE] = 0x0F;
        pc_run_until("usb: xhci 00:14.0");
        assert_int_equal(config[CONFIG_USB2_ROUTED], shared ? 0x3FFF : 0);
        assert_int_equal(config[CONFIG_USB3_ROUTED], shared ? 0x0F : 0);
    }
}

TEST(no_port_is_reset_until_slow_and_even_stubborn_firmware_is_out)
{
    start_with("1", fake_keyboard(LOW));
    xhci->firmware_ms = 300;
    xhci->reset_ms = 120;
    fake_xhci_add(AT(0xF0, 0, 0))->firmware_ms = ALWAYS;
    assert_in_range(expect_keyboard("1"), 1000, 1500);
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
        start_with("1", fake_keyboard(LOW));
        xhci->function->config[CONFIG_BAR_HIGH] = 0;
        xhci->function->config[CONFIG_BAR_LOW] |= 0xF0000000;

        struct fake_xhci *bad = fake_xhci_add(AT(1, 0, 0));
        bad->legacy = 0;
        bad->reads_all_ones = fault == 0;
        bad->never_halts = fault == 1;
        bad->scratchpads = fault == 2 ? 1023 : 0;
        pc.without_pae = fault == 3;
        if (fault == 4)
            bad->function->config[CONFIG_BAR_LOW] = bad->function->config[CONFIG_BAR_HIGH] = 0;

        assert_in_range(expect_keyboard("1"), 0, 1000);
        pc_run(2000);
        assert_int_equal(pc_facts(lines[fault]), 1);
        assert_int_equal(pc_said("gave up"), 1);
    }
}

TEST(a_controller_that_vanishes_releases_its_keys)
{
    struct fake_device *keyboard = start_with("1.1", fake_keyboard(LOW));

    expect_keyboard("1.1");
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
        start_with("1", fake_keyboard(LOW));
        pc_run(moment);
        xhci->reads_all_ones = true;
        xhci->legacy = 0;
        pc_run_until("usb: gave up on 00:14.0: ");
        assert_int_equal(pc_facts("keyboard:") + pc_facts(GAVE_UP_AT), 0);
    }
}

TEST(a_command_that_hangs_is_aborted_however_slowly_and_never_runs)
{
    for (int abort_ms = 0; abort_ms <= 4900; abort_ms += 4900) {
        start_with("1", fake_keyboard(LOW));
        xhci->commands_hang = true;
        xhci->abort_ms = abort_ms;
        while (!xhci->aborts && pc.now < MS(7000))
            pc_run(1);
        xhci->commands_hang = false;
        expect_keyboard("1");
        assert_true(xhci->aborts == 1 && pc_said("gave up") == 0);
        assert_int_equal(xhci->slots_in_use, 1);
    }
}

TEST(a_controller_that_cannot_abort_is_given_up)
{
    start_with("1", fake_keyboard(LOW));
    xhci->commands_hang = true;
    xhci->abort_ms = ALWAYS;
    pc_run_until("usb: gave up on 00:14.0: no answer");
    assert_int_equal(pc_said("gave up"), 1);
}

TEST(a_change_that_comes_while_another_is_cleared_is_not_missed)
{
    start_with("1", NULL);
    pc_run(500);
    xhci->ports[1].changes = CHANGE_OVER_CURRENT;
    xhci->slips_in = fake_keyboard(LOW);
    expect_keyboard("1");
}

TEST(usb3_ports_are_left_alone)
{
    const struct fake_device *stick = start_with("10", fake_stick());

    pc_run(1000);
    assert_int_equal(stick->resets, 0);
    assert_string_equal(pc.com1, "usb: xhci 00:14.0\n");
}

TEST(an_idle_poll_leaves_the_hardware_alone)
{
    start_with("1", fake_stick());
    plug("2.1", fake_keyboard(LOW));
    expect_keyboard("2.1");
    pc.register_accesses = pc.port_accesses = 0;
    pc_run(640 * pc.frame_ms);
    assert_int_equal(pc.register_accesses, 10);
    assert_int_equal(pc.port_accesses, 0);
}
