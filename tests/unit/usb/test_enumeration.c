#include "lib/math/random.h"
#include "tests/unit/usb/scene.h"

TEST(every_speed_and_packet_size_works_within_a_second)
{
    const int cases[][2] = {{LOW, 8}, {FULL, 8}, {FULL, 16}, {FULL, 32}, {FULL, 64}, {HIGH, 64}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct fake_device *keyboard =
            fake_plug(&scene_start()->ports[3], fake_keyboard(cases[i][0]));

        keyboard->descriptor[7] = cases[i][1];
        assert_in_range(scene_expect_keyboard(keyboard, "3"), 100, 1000);
        assert_int_equal(keyboard->resets, 1);
        assert_true(keyboard->boot_protocol && keyboard->idle);
    }
}

TEST(delays_hold_however_often_it_is_polled)
{
    const int frames_ms[] = {1, 3, 33, 200, 1500};

    for (int i = 0; i < COUNT_OF(frames_ms); i++) {
        struct fake_device *hub = fake_plug(&scene_start()->ports[1], fake_hub(HIGH, 4));
        struct fake_device *keyboard = fake_plug(&hub->ports[4], fake_keyboard(FULL));

        pc.frame_ms = frames_ms[i];
        pc_run(50 * pc.frame_ms);
        scene_expect_keyboard(keyboard, "1.4");
        assert_int_equal(hub->resets + keyboard->resets, 2);
    }
}

TEST(delays_hold_when_the_clock_passes_32_bits)
{
    for (int before_ms = 0; before_ms < 400; before_ms += 7) {
        struct fake_device *keyboard = fake_plug(&scene_start()->ports[1], fake_keyboard(LOW));

        pc.now = (1ULL << (31 + before_ms % 2)) - MS(before_ms);
        assert_in_range(scene_expect_keyboard(keyboard, "1"), 100, 500);
        assert_int_equal(keyboard->resets, 1);
    }
}

TEST(other_devices_stay_unconfigured_and_delay_a_keyboard_little)
{
    struct fake_xhci *xhci = scene_start();

    for (int port = 1; port <= 5; port++)
        fake_plug(&xhci->ports[port], fake_stick());
    assert_in_range(scene_expect_keyboard(fake_plug(&xhci->ports[6], fake_keyboard(LOW)), "6"), 0,
                    1000);
    for (int port = 1; port <= 5; port++)
        assert_false(xhci->ports[port].device->configured);
    assert_int_equal(pc_said("is no keyboard or hub"), 5);
}

TEST(a_late_port_reset_is_waited_for)
{
    struct fake_xhci *xhci = scene_start();
    struct fake_device *hub = fake_plug(&xhci->ports[1], fake_hub(FULL, 4));
    struct fake_device *keyboard = fake_plug(&hub->ports[2], fake_keyboard(LOW));

    xhci->ports[1].reset_delay_ms = hub->ports[2].reset_delay_ms = 300;
    scene_expect_keyboard(keyboard, "1.2");
    assert_int_equal(hub->resets + keyboard->resets, 2);
}

TEST(a_port_that_never_resets_is_given_up)
{
    struct fake_xhci *xhci = scene_start();

    xhci->ports[1].reset_delay_ms = ALWAYS;
    fake_plug(&xhci->ports[1], fake_keyboard(LOW));
    scene_expect_keyboard(fake_plug(&xhci->ports[2], fake_keyboard(LOW)), "2");
    pc_run_until(GAVE_UP_AT "1: reset failed");
}

TEST(a_device_that_wants_windows_order_gets_it)
{
    struct fake_device *keyboard = fake_plug(&scene_start()->ports[1], fake_keyboard(FULL));

    keyboard->needs_greeting = true;
    assert_in_range(scene_expect_keyboard(keyboard, "1"), 0, 1000);
}

static const struct fault {
    int request, reply;
    const char *line;
} faults[] = {
    {ASK_SET_ADDRESS, REPLY_SILENCE, GAVE_UP_AT "1.1: takes no address"},
    {ASK_SET_ADDRESS, REPLY_NAK, GAVE_UP_AT "1.1: takes no address"},
    {ASK_DESCRIPTOR, REPLY_STALL, GAVE_UP_AT "1.1: it stalls"},
    {ASK_DESCRIPTOR, REPLY_NAK, GAVE_UP_AT "1.1: no answer"},
    {ASK_DESCRIPTOR, REPLY_SILENCE, GAVE_UP_AT "1.1: transfer error"},
    {ASK_DESCRIPTOR, 0, GAVE_UP_AT "1.1: bad descriptor"},
    {ASK_SET_CONFIGURATION, REPLY_STALL, GAVE_UP_AT "1.1: it stalls"},
    {ASK_SET_PROTOCOL, REPLY_SILENCE, GAVE_UP_AT "1.1: transfer error"},
};

TEST(a_faulty_device_is_given_up_and_the_others_work)
{
    for (const struct fault *fault = faults; fault < faults + COUNT_OF(faults); fault++) {
        struct fake_xhci *xhci = scene_start();
        struct fake_device *hub = fake_plug(&xhci->ports[1], fake_hub(HIGH, 4));
        struct fake_device *bad = fake_plug(&hub->ports[1], fake_keyboard(FULL));

        fake_fault(bad, fault->request, fault->reply, ALWAYS);
        scene_expect_keyboard(fake_plug(&hub->ports[2], fake_keyboard(LOW)), "1.2");
        pc_run_until(fault->line);
        assert_int_equal(fake_xhci_slots_in_use(xhci), 2);
        assert_false(hub->ports[1].enabled);
        if (fault->request == ASK_DESCRIPTOR)
            assert_int_equal(hub->buffers_cleared > 0,
                             fault->reply == REPLY_NAK || fault->reply == REPLY_SILENCE);

        /* The line goes with the device, and the port works again. */
        pc_run(2000);
        assert_int_equal(pc_said("gave up"), 1);
        fake_unplug(&hub->ports[1]);
        scene_expect_keyboard(fake_plug(&hub->ports[1], fake_keyboard(LOW)), "1.1");
        assert_int_equal(pc_facts(GAVE_UP_AT), 0);
    }
}

TEST(a_passing_fault_is_overcome)
{
    for (const struct fault *fault = faults; fault < faults + COUNT_OF(faults); fault++) {
        if (fault->reply == REPLY_NAK)
            continue;
        struct fake_device *keyboard = fake_plug(&scene_start()->ports[1], fake_keyboard(FULL));

        fake_fault(keyboard, fault->request, fault->reply, 2);
        scene_expect_keyboard(keyboard, "1");
        assert_int_equal(pc_said("gave up"), 0);
    }
}

TEST(a_keyboard_is_found_late_in_a_long_configuration)
{
    struct fake_device *device = fake_plug(&scene_start()->ports[1], fake_device(HIGH, 64));
    const uint8_t vendor[200] = {sizeof vendor, 0xFF};

    for (int i = 0; i < 24; i++) {
        fake_add_bytes(device, vendor, sizeof vendor);
        if (i == 18) {
            fake_add_interface(device, 5, 0, BOOT_KEYBOARD);
            fake_add_endpoint(device, 5, 1, 512);
        }
    }
    scene_expect_keyboard(device, "1");
    assert_int_equal(device->boot_protocol, BIT(5));
}

TEST(running_out_of_slots_or_memory_costs_only_the_last_device)
{
    for (int memory = 0; memory <= 1; memory++) {
        struct fake_xhci *xhci = scene_start();
        struct fake_device *first = fake_plug(&xhci->ports[1], fake_keyboard(LOW));

        xhci->slot_count = memory ? FAKE_SLOTS : 1;
        scene_expect_keyboard(first, "1");
        if (memory)
            pc.arena.size = pc.arena.used;
        fake_plug(&xhci->ports[2], fake_keyboard(LOW));
        pc_run_until(memory ? GAVE_UP_AT "2: out of memory" : GAVE_UP_AT "2: no free slot");
        scene_type(first);

        fake_unplug(&xhci->ports[1]);
        fake_unplug(&xhci->ports[2]);
        pc_run(200);
        scene_expect_keyboard(fake_plug(&xhci->ports[2], first), "2");
    }
}

/* Long enough to go round every ring many times. */
TEST(hundreds_of_replugs_leak_nothing)
{
    struct fake_xhci *xhci = scene_start();
    struct fake_device *hub = fake_hub(HIGH, 2), *keyboard = fake_keyboard(LOW);
    size_t used = 0;

    fake_plug(&hub->ports[2], keyboard);
    for (int i = 0; i < 300; i++) {
        fake_plug(&xhci->ports[1], i % 3 ? keyboard : hub);
        assert_in_range(scene_expect_keyboard(keyboard, i % 3 ? "1" : "1.2"), 0, 1000);
        HOLD(keyboard, 1, KEY_LEFT);
        pc_run(30);
        assert_int_equal(pc.down[KEY_LEFT] + pc.down[KEY_LEFT_CTRL], 2);
        fake_unplug(&xhci->ports[1]);
        pc_run(30);
        assert_int_equal(pc.down[KEY_LEFT] + pc.down[KEY_LEFT_CTRL] + pc_facts("keyboard:"), 0);
        if (i == 3)
            used = pc.arena.used;
    }
    pc_run(500);
    assert_int_equal(pc.arena.used, used);
    assert_int_equal(fake_xhci_slots_in_use(xhci), 0);
    assert_int_equal(pc_said("gave up"), 0);
}

TEST(plugs_may_be_pulled_at_any_moment)
{
    struct random random = random_seeded(6);
    struct fake_xhci *xhci = scene_start();
    struct fake_device *outer = fake_hub(HIGH, 3), *inner = fake_hub(FULL, 2);
    struct fake_port *ports[] = {&xhci->ports[1], &outer->ports[2], &inner->ports[1],
                                 &outer->ports[3], &xhci->ports[2]};
    struct fake_device *devices[] = {outer, inner, fake_keyboard(LOW), fake_keyboard(FULL),
                                     fake_keyboard(HIGH)};

    for (int i = 0; i < COUNT_OF(ports); i++)
        fake_plug(ports[i], devices[i]);
    pc_run(3000);

    size_t used = pc.arena.used;
    for (int round = 0; round < 40; round++) {
        for (int pull = 0; pull < 10; pull++) {
            int i = random_between(&random, 0, COUNT_OF(ports) - 1);

            fake_unplug(ports[i]);
            pc_run(random_between(&random, 0, 1) * random_between(&random, 0, 100));
            for (i = 0; i < COUNT_OF(ports); i++)
                fake_plug(ports[i], devices[i]);
            pc_run(random_between(&random, 0, 600));
        }
        pc_run(3000);
        scene_expect_keyboard(devices[2], "1.2.1");
        scene_expect_keyboard(devices[3], "1.3");
        scene_expect_keyboard(devices[4], "2");
        assert_int_equal(fake_xhci_slots_in_use(xhci), COUNT_OF(devices));
    }
    assert_int_equal(pc.arena.used, used);
}

TEST(random_descriptors_end_in_a_verdict)
{
    struct random random = random_seeded(1);

    for (int i = 0; i < 150; i++) {
        struct fake_xhci *xhci = scene_start();
        struct fake_device *odd = fake_plug(&xhci->ports[1], fake_keyboard(1 + i % 3));

        odd->arbitrary = true;
        fake_add_interface(odd, 1, 0, i % 4 ? BOOT_KEYBOARD : HUB);
        fake_add_endpoint(odd, 1, 2, 8);
        for (int n = random_between(&random, 1, 8); n > 0; n--)
            odd->configuration[random_between(&random, 0, odd->configuration_size - 1)] =
                random_bits(&random) >> random_between(&random, 24, 31);
        scene_expect_keyboard(fake_plug(&xhci->ports[2], fake_keyboard(LOW)), "2");
        pc_run(1200);
        assert_int_equal(pc_facts(KEYBOARD_AT "1") + pc_facts(GAVE_UP_AT "1") +
                             pc_said("port 1 is no keyboard"),
                         1);
    }
}
