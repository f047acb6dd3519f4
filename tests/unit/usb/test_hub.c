/* The fake controller checks the route string and the translator of every transfer. */
#include "tests/unit/usb/scene.h"

static const struct fake_slot *slot_with(const struct fake_xhci *xhci,
                                         const struct fake_device *device)
{
    const struct fake_slot *slot = xhci->slots;

    while (slot->address != device->address)
        slot++;
    return slot;
}

TEST(a_keyboard_behind_a_hub_works_within_a_second)
{
    const int speeds[][2] = {{FULL, LOW}, {FULL, FULL}, {HIGH, LOW}, {HIGH, FULL}, {HIGH, HIGH}};

    for (int i = 0; i < COUNT_OF(speeds); i++) {
        struct fake_xhci *xhci = scene_start();
        struct fake_device *hub = fake_plug(&xhci->ports[2], fake_hub(speeds[i][0], 4));
        struct fake_device *keyboard = fake_plug(&hub->ports[4], fake_keyboard(speeds[i][1]));

        fake_plug(&xhci->ports[1], fake_stick());
        assert_in_range(scene_expect_keyboard(keyboard, "2.4"), 0, 1000);
        fake_unplug(&hub->ports[4]);
        assert_in_range(scene_expect_keyboard(fake_plug(&hub->ports[1], keyboard), "2.1"), 0, 500);
    }
}

TEST(so_does_one_behind_two)
{
    struct fake_device *outer = fake_plug(&scene_start()->ports[1], fake_hub(HIGH, 4));
    struct fake_device *inner = fake_plug(&outer->ports[4], fake_hub(FULL, 4));

    assert_in_range(scene_expect_keyboard(fake_plug(&inner->ports[4], fake_keyboard(LOW)), "1.4.4"),
                    0, 1000);
}

TEST(the_route_has_five_tiers_and_the_nearest_high_speed_hub_translates)
{
    struct fake_xhci *xhci = scene_start();
    struct fake_port *port = &xhci->ports[7];
    struct fake_device *hubs[6];

    for (int i = 0; i < 5; i++) {
        hubs[i] = fake_plug(port, fake_hub(i < 3 ? HIGH : FULL, 7));
        port = &hubs[i]->ports[2 + i];
    }
    struct fake_device *keyboard = fake_plug(port, fake_keyboard(LOW));
    hubs[5] = fake_plug(&hubs[4]->ports[1], fake_hub(FULL, 4));
    scene_expect_keyboard(keyboard, "7.2.3.4.5.6");

    const uint32_t *context = slot_with(xhci, keyboard)->context;
    assert_int_equal(field(context[0], 0, 20), 0x65432);
    assert_int_equal(field(context[1], 16, 8), 7);
    assert_int_equal(context[2], 4 << 8 | (slot_with(xhci, hubs[2]) - xhci->slots));
    pc_run_until(GAVE_UP_AT "7.2.3.4.5.1: hubs nested too deep");

    fake_unplug(&hubs[0]->ports[2]);
    pc_run(1000);
    assert_int_equal(fake_xhci_slots_in_use(xhci), 1);
    assert_int_equal(pc_facts("keyboard:") + pc_facts(GAVE_UP_AT), 0);
}

TEST(ports_beyond_fifteen_work)
{
    struct fake_device *hub = fake_plug(&scene_start()->ports[1], fake_hub(HIGH, 20));

    pc_run(2000);
    scene_expect_keyboard(fake_plug(&hub->ports[18], fake_keyboard(LOW)), "1.18");
}

TEST(a_hub_full_of_keyboards_works)
{
    struct fake_device *hub = fake_plug(&scene_start()->ports[1], fake_hub(HIGH, 14));

    for (int port = 1; port <= hub->port_count; port++)
        fake_plug(&hub->ports[port], fake_keyboard(1 + port % 3));
    pc_run(4000);
    assert_int_equal(pc_facts("keyboard:"), hub->port_count);
    for (int port = 1; port <= hub->port_count; port++)
        scene_type(hub->ports[port].device);
}

TEST(a_connection_that_shows_no_change_is_found)
{
    struct fake_device *hub = fake_plug(&scene_start()->ports[1], fake_hub(FULL, 4));
    struct fake_device *keyboard = fake_plug(&hub->ports[1], fake_keyboard(LOW));

    while (!hub->ports[1].connected && pc.now < MS(2000))
        pc_run(1);
    hub->ports[1].changes = 0;
    scene_expect_keyboard(keyboard, "1.1");
}

TEST(power_returns_after_over_current)
{
    for (int whole_hub = 0; whole_hub <= 1; whole_hub++) {
        struct fake_device *hub = fake_plug(&scene_start()->ports[1], fake_hub(HIGH, 4));
        struct fake_device *keyboard = fake_plug(&hub->ports[3], fake_keyboard(LOW));

        scene_expect_keyboard(keyboard, "1.3");
        fake_port_power(&hub->ports[3], false, 0);
        hub->ports[3].changes = whole_hub ? 0 : CHANGE_OVER_CURRENT;
        hub->hub_changes = whole_hub ? 3 : 0;
        pc_run(100);
        scene_expect_keyboard(keyboard, "1.3");
        assert_int_equal(hub->hub_changes | hub->ports[3].changes, 0);
    }
}

TEST(a_hub_that_fails_is_started_again_with_its_devices)
{
    struct fake_xhci *xhci = scene_start();
    struct fake_device *hub = fake_plug(&xhci->ports[1], fake_hub(HIGH, 4));
    struct fake_device *keyboard = fake_plug(&hub->ports[3], fake_keyboard(LOW));

    scene_expect_keyboard(keyboard, "1.3");
    hub->endpoints[1].fault = REPLY_STALL;
    pc_run(100);
    scene_expect_keyboard(keyboard, "1.3");
    assert_int_equal(pc_said("keyboard: usb"), 2);
    assert_int_equal(fake_xhci_slots_in_use(xhci), 2);
}

TEST(a_faulty_hub_is_given_up)
{
    const struct {
        int request, reply;
        const char *line;
    } faults[] = {
        {ASK_HUB_DESCRIPTOR, 0, GAVE_UP_AT "1: bad descriptor"},
        {ASK_PORT_STATUS, REPLY_STALL, GAVE_UP_AT "1: it stalls"},
        {ASK_PORT_STATUS, REPLY_NAK, GAVE_UP_AT "1: no answer"},
        {ASK_CLEAR_PORT_FEATURE, REPLY_STALL, GAVE_UP_AT "1: it stalls"},
        {ASK_SET_PORT_FEATURE, REPLY_NAK, GAVE_UP_AT "1: no answer"},
    };

    for (int i = 0; i < COUNT_OF(faults); i++) {
        struct fake_xhci *xhci = scene_start();
        struct fake_device *hub = fake_plug(&xhci->ports[1], fake_hub(HIGH, 4));

        fake_plug(&hub->ports[1], fake_keyboard(LOW));
        fake_fault(hub, faults[i].request, faults[i].reply, ALWAYS);
        scene_expect_keyboard(fake_plug(&xhci->ports[2], fake_keyboard(LOW)), "2");
        pc_run_until(faults[i].line);
        assert_int_equal(fake_xhci_slots_in_use(xhci), 1);
    }
}
