#include "lib/math/random.h"
#include "tests/unit/usb/fixture.h"

TEST(every_speed_and_packet_size_works_within_a_second)
{
    const int cases[][2] = {{LOW, 8}, {FULL, 8}, {FULL, 16}, {FULL, 32}, {FULL, 64}, {HIGH, 64}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct fake_device *keyboard = start_with("3", fake_keyboard(cases[i][0]));

        keyboard->descriptor[7] = cases[i][1];
        assert_in_range(expect_keyboard("3"), 100, 1000);
        assert_int_equal(keyboard->resets, 1);
        assert_true(keyboard->boot_protocol && keyboard->idle);
    }
}

TEST(delays_hold_however_often_it_is_polled)
{
    const int frames_ms[] = {1, 3, 33, 200, 1500};

    for (int i = 0; i < COUNT_OF(frames_ms); i++) {
        const struct fake_device *keyboard = start_with("1.4", fake_keyboard(FULL));

        pc.frame_ms = frames_ms[i];
        pc_run(50 * pc.frame_ms);
        expect_keyboard("1.4");
        assert_int_equal(port_at("1")->device->resets + keyboard->resets, 2);
    }
}

TEST(delays_hold_when_the_clock_passes_32_bits)
{
    for (int before_ms = 0; before_ms < 400; before_ms += 7) {
        const struct fake_device *keyboard = start_with("1", fake_keyboard(LOW));

        pc.now = (1ULL << (31 + before_ms % 2)) - MS(before_ms);
        assert_in_range(expect_keyboard("1"), 100, 500);
        assert_int_equal(keyboard->resets, 1);
    }
}

TEST(other_devices_stay_unconfigured_and_delay_a_keyboard_little)
{
    start_with("6", fake_keyboard(LOW));
    for (int port = 1; port <= 5; port++)
        xhci->ports[port].device = fake_stick();
    assert_in_range(expect_keyboard("6"), 0, 1000);
    for (int port = 1; port <= 5; port++)
        assert_false(xhci->ports[port].device->configured);
    assert_int_equal(pc_said("is no keyboard or hub"), 5);
}

TEST(a_late_port_reset_is_waited_for)
{
    const struct fake_device *hub = start_with("1", fake_hub(FULL, 4));
    const struct fake_device *keyboard = plug("1.2", fake_keyboard(LOW));

    port_at("1")->reset_delay_ms = port_at("1.2")->reset_delay_ms = 300;
    expect_keyboard("1.2");
    assert_int_equal(hub->resets + keyboard->resets, 2);
}

TEST(a_port_that_never_resets_is_given_up)
{
    start_with("1", fake_keyboard(LOW));
    port_at("1")->reset_delay_ms = ALWAYS;
    plug("2", fake_keyboard(LOW));
    expect_keyboard("2");
    pc_run_until(GAVE_UP_AT "1: reset failed");
}

TEST(a_device_that_wants_windows_order_gets_it)
{
    start_with("1", fake_keyboard(FULL))->needs_new_scheme = true;
    assert_in_range(expect_keyboard("1"), 0, 1000);
}

static const struct fault {
    bool in_hub;
    int request, reply;
    const char *line;
} faults[] = {
    {false, REQ_SET_ADDRESS, REPLY_SILENCE, GAVE_UP_AT "1.1: takes no address"},
    {false, REQ_SET_ADDRESS, REPLY_NAK, GAVE_UP_AT "1.1: takes no address"},
    {false, REQ_DESCRIPTOR, REPLY_STALL, GAVE_UP_AT "1.1: it stalls"},
    {false, REQ_DESCRIPTOR, REPLY_NAK, GAVE_UP_AT "1.1: no answer"},
    {false, REQ_DESCRIPTOR, REPLY_SILENCE, GAVE_UP_AT "1.1: transfer error"},
    {false, REQ_DESCRIPTOR, 0, GAVE_UP_AT "1.1: bad descriptor"},
    {false, REQ_SET_CONFIGURATION, REPLY_STALL, GAVE_UP_AT "1.1: it stalls"},
    {false, REQ_SET_PROTOCOL, REPLY_SILENCE, GAVE_UP_AT "1.1: transfer error"},
    {true, REQ_HUB_DESCRIPTOR, 0, GAVE_UP_AT "1.1: bad descriptor"},
    {true, REQ_PORT_STATUS, REPLY_STALL, GAVE_UP_AT "1.1: it stalls"},
    {true, REQ_PORT_STATUS, REPLY_NAK, GAVE_UP_AT "1.1: no answer"},
    {true, REQ_CLEAR_PORT_FEATURE, REPLY_STALL, GAVE_UP_AT "1.1: it stalls"},
    {true, REQ_SET_PORT_FEATURE, REPLY_NAK, GAVE_UP_AT "1.1: no answer"},
};

/* A faulty keyboard, or a faulty hub with a keyboard at its port 1. */
static struct fake_device *faulty_device(const struct fault *fault, int times)
{
    struct fake_device *device = fault->in_hub ? fake_hub(FULL, 4) : fake_keyboard(FULL);

    device->fault = (struct fake_fault){fault->request, fault->reply, times};
    device->ports[1].device = fault->in_hub ? fake_keyboard(LOW) : NULL;
    return device;
}

TEST(a_faulty_device_is_given_up_and_the_others_work)
{
    for (const struct fault *fault = faults; fault < faults + COUNT_OF(faults); fault++) {
        const struct fake_device *bad = start_with("1.1", faulty_device(fault, ALWAYS));
        bool broken_off = fault->reply == REPLY_NAK || fault->reply == REPLY_SILENCE;

        plug("1.2", fake_keyboard(LOW));
        expect_keyboard("1.2");
        pc_run_until(fault->line);
        assert_int_equal(xhci->slots_in_use, 2);
        assert_false(port_at("1.1")->enabled);
        if (fault->request != REQ_SET_ADDRESS)
            assert_int_equal(port_at("1")->device->tt_cleared_for, broken_off ? bad->address : -1);

        /* The line goes with the device, and the port works again. */
        pc_run(2000);
        assert_int_equal(pc_said("gave up"), 1);
        fake_unplug(port_at("1.1"));
        plug("1.1", fake_keyboard(LOW));
        expect_keyboard("1.1");
        assert_int_equal(pc_facts(GAVE_UP_AT), 0);
    }
}

TEST(a_passing_fault_is_overcome)
{
    for (const struct fault *fault = faults; fault < faults + COUNT_OF(faults); fault++) {
        if (fault->reply == REPLY_NAK)
            continue;
        start_with("1", faulty_device(fault, 2));
        expect_keyboard(fault->in_hub ? "1.1" : "1");
        assert_int_equal(pc_said("gave up"), 0);
    }
}

TEST(a_keyboard_is_found_late_in_a_long_configuration)
{
    struct fake_device *device = start_with("1", fake_device(HIGH, 64));
    const uint8_t vendor[200] = {sizeof vendor, 0xFF};

    for (int i = 0; i < 24; i++) {
        fake_add_bytes(device, vendor, sizeof vendor);
        if (i == 18)
            fake_add_interface(device, 5, 0, BOOT_KEYBOARD, 1, 512);
    }
    expect_keyboard("1");
    assert_int_equal(device->boot_protocol, BIT(5));
}

TEST(running_out_of_slots_or_memory_costs_only_the_last_device)
{
    for (int memory = 0; memory <= 1; memory++) {
        start_with("1", fake_keyboard(LOW));
        xhci->slot_count = memory ? FAKE_SLOTS : 1;
        expect_keyboard("1");
        if (memory)
            pc.arena.size = pc.arena.used;
        plug("2", fake_keyboard(LOW));
        pc_run_until(memory ? GAVE_UP_AT "2: out of memory" : GAVE_UP_AT "2: no free slot");
        expect_keyboard("1");

        fake_unplug(port_at("1"));
        fake_unplug(port_at("2"));
        pc_run(200);
        plug("2", fake_keyboard(LOW));
        expect_keyboard("2");
    }
}

/* Long enough to go round every ring many times. */
TEST(hundreds_of_replugs_leak_nothing)
{
    struct fake_device *keyboard = start_with("1.2", fake_keyboard(LOW));
    struct fake_device *hub = port_at("1")->device;
    size_t used = 0;

    for (int i = 0; i < 300; i++) {
        plug("1", i % 3 ? keyboard : hub);
        assert_in_range(expect_keyboard(i % 3 ? "1" : "1.2"), 0, 1000);
        HOLD(keyboard, 1, KEY_LEFT);
        pc_run(30);
        assert_int_equal(pc.down[KEY_LEFT] + pc.down[KEY_LEFT_CTRL], 2);
        fake_unplug(port_at("1"));
        pc_run(30);
        assert_int_equal(pc.down[KEY_LEFT] + pc.down[KEY_LEFT_CTRL] + pc_facts("keyboard:"), 0);
        if (i == 3)
            used = pc.arena.used;
    }
    pc_run(500);
    assert_int_equal(pc.arena.used, used);
    assert_int_equal(xhci->slots_in_use, 0);
    assert_int_equal(pc_said("gave up"), 0);
}

TEST(plugs_may_be_pulled_at_any_moment)
{
    const char *places[] = {"1", "1.2", "1.2.1", "1.3", "2"};
    struct random random = random_seeded(6);

    start_with("1.2", fake_hub(FULL, 2));
    plug("1.2.1", fake_keyboard(LOW));
    plug("1.3", fake_keyboard(FULL));
    plug("2", fake_keyboard(HIGH));
    pc_run(3000);

    size_t used = pc.arena.used;
    for (int round = 0; round < 40; round++) {
        for (int pull = 0; pull < 10; pull++) {
            const char *place = places[random_between(&random, 0, COUNT_OF(places) - 1)];
            struct fake_device *device = fake_unplug(port_at(place));

            pc_run(random_between(&random, 0, 1) * random_between(&random, 0, 100));
            plug(place, device);
            pc_run(random_between(&random, 0, 600));
        }
        pc_run(3000);
        for (int i = 2; i < COUNT_OF(places); i++)
            expect_keyboard(places[i]);
        assert_int_equal(xhci->slots_in_use, COUNT_OF(places));
    }
    assert_int_equal(pc.arena.used, used);
}

TEST(a_device_with_random_descriptors_is_used_ignored_or_given_up)
{
    struct random random = random_seeded(1);

    for (int i = 0; i < 150; i++) {
        struct fake_device *odd = start_with("1", fake_keyboard(1 + i % 3));

        odd->arbitrary = true;
        fake_add_interface(odd, 1, 0, i % 4 ? BOOT_KEYBOARD : HUB, 2, 8);
        for (int n = random_between(&random, 1, 8); n > 0; n--)
            odd->configuration[random_between(&random, 0, odd->configuration_size - 1)] =
                random_bits(&random) >> random_between(&random, 24, 31);
        plug("2", fake_keyboard(LOW));
        expect_keyboard("2");
        pc_run(1200);
        int ignored = pc_said("port 1 is no keyboard");
        assert_int_equal(pc_facts(KEYBOARD_AT "1") + ignored + pc_facts(GAVE_UP_AT "1"), 1);
    }
}
