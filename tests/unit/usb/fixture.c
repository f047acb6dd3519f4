#include "tests/unit/usb/fixture.h"

#include <stdio.h>
#include <stdlib.h>

struct fake_xhci *xhci;

struct fake_port *port_at(const char *place)
{
    char *rest;
    struct fake_port *port = &xhci->ports[strtol(place, &rest, 10)];

    while (*rest) {
        if (!port->device)
            port->device = fake_hub(HIGH, 4);
        port = &port->device->ports[strtol(rest + 1, &rest, 10)];
    }
    return port;
}

struct fake_device *plug(const char *place, struct fake_device *device)
{
    return port_at(place)->device = device;
}

struct fake_device *start_with(const char *place, struct fake_device *device)
{
    pc_reset();
    xhci = fake_xhci_add(AT(0, 0x14, 0));
    return plug(place, device);
}

int expect_keyboard(const char *place)
{
    char fact[sizeof pc.facts[0]];

    snprintf(fact, sizeof fact, KEYBOARD_AT "%s", place);
    int elapsed = pc_run_until(fact);
    expect_tap(port_at(place)->device);
    return elapsed;
}

void expect_tap(struct fake_device *keyboard)
{
    pc.press_count = 0;
    HOLD(keyboard, 0, KEY_T);
    HOLD(keyboard, 0, KEY_NONE);
    pc_run(2 * pc.frame_ms + 16);
    assert_int_equal(pc.press_count, 1);
    assert_int_equal(pc.presses[0], KEY_T);
    assert_int_equal(pc.down[KEY_T], 0);
    pc.press_count = 0;
}
