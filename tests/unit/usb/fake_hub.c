/* USB 2.0, chapter 11.24. */
#include <string.h>

#include "tests/unit/usb/fake_device.h"

enum { HUB_DESCRIPTOR = 0x29, POWER_MS = 100, RESET_MS = 20, SINGLE_TT = 1, MULTI_TT = 2 };
enum { PORT_ENABLE = 1, PORT_RESET = 4, PORT_POWER = 8, C_PORT_CONNECTION = 16, C_PORT_RESET = 20 };

struct fake_device *fake_hub(enum fake_speed speed, int port_count)
{
    struct fake_device *hub = fake_device(speed, 64);

    hub->port_count = port_count;
    hub->think_time = speed == HIGH ? 2 : 0;
    hub->tt_cleared_for = -1;
    fake_add_interface(hub, 0, 0, HUB | (speed == HIGH ? SINGLE_TT : 0), 1, port_count / 8 + 1);

    /* It offers a translator for each port, but has them only after a SET_INTERFACE. */
    if (speed == HIGH) {
        hub->descriptor[6] = MULTI_TT;
        fake_add_interface(hub, 0, 1, HUB | MULTI_TT, 1, port_count / 8 + 1);
    }
    return hub;
}

static uint32_t port_status(const struct fake_port *port)
{
    bool resetting = port->reset_ends && pc.now >= port->reset_starts;
    bool low = port->connected && port->device->speed == LOW;
    bool high = port->enabled && port->device->speed == HIGH;

    return port->connected | port->enabled << 1 | resetting << 4 | port->powered << 8 | low << 9 |
           high << 10 | port->changes << 16;
}

static int port_request(struct fake_device *hub, struct setup setup, uint8_t *data)
{
    REQUIRE(setup.index >= 1 && setup.index <= hub->port_count);
    struct fake_port *port = &hub->ports[setup.index];

    if (setup.request == REQ_PORT_STATUS) {
        REQUIRE(setup.value == 0 && setup.length == 4);
        return fake_reply(setup, data, &(uint32_t){port_status(port)}, 4);
    }
    REQUIRE(setup.length == 0);
    if (setup.request == REQ_SET_PORT_FEATURE) {
        REQUIRE(setup.value == PORT_POWER || setup.value == PORT_RESET);
        if (setup.value == PORT_POWER)
            fake_port_power(port, true, POWER_MS);
        else
            fake_port_reset(port, RESET_MS);
        return 0;
    }
    REQUIRE(setup.request == REQ_CLEAR_PORT_FEATURE);
    if (setup.value == PORT_ENABLE) {
        port->enabled = false;
    } else {
        REQUIRE(setup.value >= C_PORT_CONNECTION && setup.value <= C_PORT_RESET);
        port->changes &= ~BIT(setup.value - C_PORT_CONNECTION);
    }
    return 0;
}

int fake_hub_request(struct fake_device *hub, struct setup setup, uint8_t *data)
{
    const uint8_t descriptor[] = {
        9, HUB_DESCRIPTOR, hub->port_count, hub->think_time << 5 | 1, 0, POWER_MS / 2, 0, 0, 0,
    };

    switch (setup.request) {
    case REQ_HUB_DESCRIPTOR:
        REQUIRE(setup.value == HUB_DESCRIPTOR << 8);
        return fake_reply(setup, data, descriptor, sizeof descriptor);
    case REQ_CLEAR_HUB_FEATURE:
        REQUIRE(setup.value <= 1 && setup.index == 0);
        hub->hub_changes &= ~BIT(setup.value);
        return 0;
    case REQ_CLEAR_TT_BUFFER:
        /* Endpoint 0, of the control type, in its only translator. */
        REQUIRE(hub->speed == HIGH && setup.index == 1 && (setup.value & 0x780F) == 0);
        hub->tt_cleared_for = setup.value >> 4 & 0x7F;
        return 0;
    default:
        return port_request(hub, setup, data);
    }
}

int fake_hub_poll(const struct fake_device *hub, uint8_t *report)
{
    uint32_t changed = hub->hub_changes != 0;

    for (int i = 1; i <= hub->port_count; i++)
        changed |= hub->ports[i].changes ? BIT(i) : 0;
    memcpy(report, &changed, sizeof changed);
    return changed ? hub->port_count / 8 + 1 : REPLY_NAK;
}
