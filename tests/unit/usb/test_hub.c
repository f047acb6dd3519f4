/* The fake controller checks the route string and the translator of every transfer. */
#include "tests/unit/usb/fixture.h"

TEST(a_keyboard_behind_a_hub_works_within_a_second)
{
    const int speeds[][2] = {{FULL, LOW}, {FULL, FULL}, {HIGH, LOW}, {HIGH, FULL}, {HIGH, HIGH}};

    for (int i = 0; i < COUNT_OF(speeds); i++) {
        start_with("1", fake_stick());
        plug("2", fake_hub(speeds[i][0], 4));
        plug("2.4", fake_keyboard(speeds[i][1]));
        assert_in_range(expect_keyboard("2.4"), 0, 1000);
        plug("2.1", fake_unplug(port_at("2.4")));
        assert_in_range(expect_keyboard("2.1"), 0, 500);
    }
}

TEST(so_does_one_behind_two)
{
    start_with("1.4", fake_hub(FULL, 4));
    plug("1.4.4", fake_keyboard(LOW));
    assert_in_range(expect_keyboard("1.4.4"), 0, 1000);
}

TEST(the_route_has_five_tiers_and_the_nearest_high_speed_hub_translates)
{
    const struct fake_device *translator = start_with("7.2.3", fake_hub(HIGH, 7));

    plug("7.2.3.4", fake_hub(FULL, 7));
    plug("7.2.3.4.5", fake_hub(FULL, 7));
    plug("7.2.3.4.5.1", fake_hub(FULL, 4));
    const struct fake_device *keyboard = plug("7.2.3.4.5.6", fake_keyboard(LOW));
    expect_keyboard("7.2.3.4.5.6");

    const uint32_t *context = xhci->slots[SLOT_OF(keyboard)].context;
    assert_int_equal(field(context[0], 0, 20), 0x65432);
    assert_int_equal(field(context[1], 16, 8), 7);
    assert_int_equal(context[2], 4 << 8 | SLOT_OF(translator));
    pc_run_until(GAVE_UP_AT "7.2.3.4.5.1: hubs nested too deep");

    fake_unplug(port_at("7.2"));
    pc_run(1000);
    assert_int_equal(xhci->slots_in_use, 1);
    assert_int_equal(pc_facts("keyboard:") + pc_facts(GAVE_UP_AT), 0);
}

TEST(ports_beyond_fifteen_work)
{
    start_with("1", fake_hub(HIGH, 20));
    pc_run(2000);
    plug("1.18", fake_keyboard(LOW));
    expect_keyboard("1.18");
}

TEST(a_hub_full_of_keyboards_works)
{
    struct fake_device *hub = start_with("1", fake_hub(HIGH, 14));

    for (int port = 1; port <= hub->port_count; port++)
        hub->ports[port].device = fake_keyboard(1 + port % 3);
    pc_run(4000);
    assert_int_equal(pc_facts("keyboard:"), hub->port_count);
    for (int port = 1; port <= hub->port_count; port++)
        expect_tap(hub->ports[port].device);
}

TEST(a_connection_that_shows_no_change_is_found)
{
    start_with("1", fake_hub(FULL, 4));
    plug("1.1", fake_keyboard(LOW));
    while (!port_at("1.1")->connected && pc.now < MS(2000))
        pc_run(1);
    port_at("1.1")->changes = 0;
    expect_keyboard("1.1");
}

TEST(power_returns_after_over_current)
{
    for (int whole_hub = 0; whole_hub <= 1; whole_hub++) {
        struct fake_device *hub = start_with("1", fake_hub(HIGH, 4));

        plug("1.3", fake_keyboard(LOW));
        expect_keyboard("1.3");
        fake_port_power(&hub->ports[3], false, 0);
        hub->ports[3].changes = whole_hub ? 0 : CHANGE_OVER_CURRENT;
        hub->hub_changes = whole_hub ? 3 : 0;
        pc_run(100);
        expect_keyboard("1.3");
        assert_int_equal(hub->hub_changes | hub->ports[3].changes, 0);
    }
}

TEST(a_hub_that_fails_is_started_again_with_its_devices)
{
    start_with("1.3", fake_keyboard(LOW));
    expect_keyboard("1.3");
    port_at("1")->device->endpoints[1].fault = REPLY_STALL;
    pc_run(100);
    expect_keyboard("1.3");
    assert_int_equal(pc_said("keyboard: usb"), 2);
    assert_int_equal(xhci->slots_in_use, 2);
}
