#include "tests/unit/usb/fake_device.h"

#include <string.h>

enum { DEVICE = 1, CONFIGURATION = 2, INTERFACE = 4, ENDPOINT = 5, HID = 0x21 };
enum { IN = 0x80, BULK = 2, INTERRUPT = 3, MASS_STORAGE = 8, CONFIGURATION_VALUE = 7 };

#define ADD(device, ...) \
    fake_add_bytes(device, (uint8_t[]){__VA_ARGS__}, sizeof(uint8_t[]){__VA_ARGS__})

struct fake_device *fake_device(enum fake_speed speed, int packet_size)
{
    static struct fake_device devices[32]; /* more than any test has at once */
    static int made;
    struct fake_device *device = memset(&devices[made++ % COUNT_OF(devices)], 0, sizeof *device);

    device->speed = speed;
    memcpy(device->descriptor, (uint8_t[]){18, DEVICE, 0, 2, 0, 0, 0, packet_size}, 8);
    ADD(device, 9, CONFIGURATION, 0, 0, 1, CONFIGURATION_VALUE, 0, 0x80, 50);
    return device;
}

void fake_add_bytes(struct fake_device *device, const uint8_t *bytes, int size)
{
    memcpy(device->configuration + device->configuration_size, bytes, size);
    device->configuration_size += size;
    device->configuration[2] = device->configuration_size;
    device->configuration[3] = device->configuration_size >> 8;
}

void fake_add_interface(struct fake_device *device, int number, int alternate, int class_code,
                        int endpoint, int packet_size)
{
    /* At high speed 4 means 1 ms, and 12 means 256 ms. */
    int coded =
        device->speed == HIGH ? (device->port_count ? 12 : 4) : (device->port_count ? 255 : 10);

    ADD(device, 9, INTERFACE, number, alternate, 1, class_code >> 16, class_code >> 8, class_code,
        0);
    if (class_code >> 16 == BOOT_KEYBOARD >> 16)
        ADD(device, 9, HID, 0x11, 1, 0, 1, 0x22, 63, 0);
    ADD(device, 7, ENDPOINT, IN | endpoint, INTERRUPT, packet_size, packet_size >> 8, coded);
    device->endpoints[endpoint].packet_size = packet_size;
    device->endpoints[endpoint].interval_ms = device->speed == HIGH ? 1 << (coded - 4) : coded;
}

struct fake_device *fake_keyboard(enum fake_speed speed)
{
    struct fake_device *device = fake_device(speed, speed == LOW ? 8 : 64);

    fake_add_interface(device, 0, 0, BOOT_KEYBOARD, 1, 8);
    return device;
}

struct fake_device *fake_stick(void)
{
    struct fake_device *device = fake_device(HIGH, 64);

    ADD(device, 9, INTERFACE, 0, 0, 2, MASS_STORAGE, 6, 0x50, 0);
    ADD(device, 7, ENDPOINT, IN | 1, BULK, 0, 2, 0, 7, ENDPOINT, 2, BULK, 0, 2, 0);
    return device;
}

void fake_send(struct fake_device *device, int number, const uint8_t *bytes, int length)
{
    struct fake_endpoint *endpoint = &device->endpoints[number];
    struct fake_report *report = &endpoint->reports[endpoint->written++ % FAKE_REPORTS];

    memcpy(report->bytes, bytes, length);
    report->length = length;
}

static void reset_device(struct fake_device *device)
{
    device->address = device->configured = device->boot_protocol = device->idle = 0;
    for (int i = 0; i < FAKE_ENDPOINTS; i++)
        device->endpoints[i].fault = 0;
    for (int i = 1; i <= device->port_count; i++) {
        fake_port_power(&device->ports[i], false, 0);
        device->ports[i].changes = 0;
    }
}

static void disconnect(struct fake_port *port)
{
    if (port->connected)
        port->changes |= CHANGE_CONNECT;
    if (port->device)
        reset_device(port->device);
    port->connected = port->enabled = false;
    port->reset_starts = port->reset_ends = 0;
}

struct fake_device *fake_unplug(struct fake_port *port)
{
    struct fake_device *device = port->device;

    disconnect(port);
    port->device = NULL;
    return device;
}

void fake_port_power(struct fake_port *port, bool on, int power_ms)
{
    if (on && !port->powered)
        port->power_good_at = pc.now + MS(power_ms);
    if (!on)
        disconnect(port);
    port->powered = on;
}

void fake_port_reset(struct fake_port *port, int milliseconds)
{
    if (!port->connected)
        return;
    port->reset_starts = pc.now + MS(port->reset_delay_ms);
    port->reset_ends = port->reset_starts + MS(milliseconds);
    port->enabled = false;
}

void fake_port_tick(struct fake_port *port)
{
    struct fake_device *device = port->device;

    if (!device || !port->powered)
        return;
    if (!port->connected && pc.now >= port->power_good_at) {
        port->connected = true;
        port->connected_at = pc.now;
        port->changes |= CHANGE_CONNECT;
    }
    if (port->reset_ends && pc.now >= port->reset_ends) {
        /* A device that is reset in its first 100 ms may not have started yet. */
        bool early = port->reset_starts < port->connected_at + MS(100);

        reset_device(device);
        device->resets++;
        device->deaf_until = early ? UINT64_MAX : pc.now + MS(10);
        port->reset_starts = port->reset_ends = 0;
        port->enabled = true;
        port->changes |= CHANGE_RESET;
    }
    for (int i = 1; i <= device->port_count; i++)
        fake_port_tick(&device->ports[i]);
}

int fake_reply(struct setup setup, uint8_t *data, const void *bytes, int size)
{
    memcpy(data, bytes, int_min(size, setup.length));
    return int_min(size, setup.length);
}

static int give_descriptor(struct fake_device *device, struct setup setup, uint8_t *data)
{
    REQUIRE(setup.index == 0);
    if (setup.value == CONFIGURATION << 8)
        return fake_reply(setup, data, device->configuration, device->configuration_size);
    REQUIRE(setup.value == DEVICE << 8);
    if (device->address == 0)
        device->described_at_reset = device->resets;
    return fake_reply(setup, data, device->descriptor, sizeof device->descriptor);
}

int fake_device_request(struct fake_device *device, struct setup setup, uint8_t *data)
{
    if (pc.now < device->deaf_until)
        return REPLY_SILENCE;
    if (setup.request == device->fault.request && device->fault.times > 0) {
        device->fault.times -= device->fault.reply != REPLY_NAK;
        return device->fault.reply;
    }
    switch (setup.request) {
    case REQ_DESCRIPTOR:
        return give_descriptor(device, setup, data);
    case REQ_SET_ADDRESS:
        if (device->needs_new_scheme &&
            (!device->described_at_reset || device->described_at_reset != device->resets - 1))
            return REPLY_SILENCE;
        device->address = setup.value;
        device->deaf_until = pc.now + MS(2);
        return 0;
    case REQ_SET_CONFIGURATION:
        REQUIRE(device->address && (setup.value == CONFIGURATION_VALUE || device->arbitrary));
        device->configured = 1;
        return 0;
    case REQ_SET_PROTOCOL:
    case REQ_SET_IDLE:
        REQUIRE(device->configured && setup.value == 0 && setup.length == 0);
        *(setup.request == REQ_SET_IDLE ? &device->idle : &device->boot_protocol) |=
            BIT(setup.index % 32);
        return 0;
    default:
        REQUIRE(device->configured && (device->port_count || device->arbitrary));
        return device->port_count ? fake_hub_request(device, setup, data) : REPLY_STALL;
    }
}

int fake_device_poll(struct fake_device *device, int number, uint8_t *bytes)
{
    struct fake_endpoint *endpoint = &device->endpoints[number];
    bool news = endpoint->sent != endpoint->written;

    REQUIRE(device->configured);
    if (endpoint->fault)
        return endpoint->fault;
    if (device->port_count)
        return fake_hub_poll(device, bytes);
    if (!news && !(device->chatters && endpoint->sent))
        return REPLY_NAK;

    endpoint->sent += news;
    const struct fake_report *report = &endpoint->reports[(endpoint->sent - 1) % FAKE_REPORTS];
    memcpy(bytes, report->bytes, report->length);
    return report->length;
}
