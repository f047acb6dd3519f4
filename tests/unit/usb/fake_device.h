/* Keyboards, hubs and other devices, and the ports that they are plugged into (USB 2.0). */
#pragma once

#include "tests/unit/usb/fake_pc.h"

enum fake_speed { FULL = 1, LOW = 2, HIGH = 3 };

/* A request's number and type, as they start a setup packet. */
enum {
    REQ_SET_ADDRESS = 0x0500,
    REQ_DESCRIPTOR = 0x0680,
    REQ_SET_CONFIGURATION = 0x0900,
    REQ_SET_IDLE = 0x0A21,
    REQ_SET_PROTOCOL = 0x0B21,
    REQ_HUB_DESCRIPTOR = 0x06A0,
    REQ_CLEAR_HUB_FEATURE = 0x0120,
    REQ_PORT_STATUS = 0x00A3,
    REQ_CLEAR_PORT_FEATURE = 0x0123,
    REQ_SET_PORT_FEATURE = 0x0323,
    REQ_CLEAR_TT_BUFFER = 0x0823,
};

struct setup {
    uint16_t request, value, index, length;
};

/* What a device answers in place of a length. */
enum { REPLY_NAK = -1, REPLY_STALL = -2, REPLY_SILENCE = -3 };

struct fake_fault {
    int request, reply, times; /* the request gets the reply, this many times */
};

/* As in a hub's wPortChange. */
enum { CHANGE_CONNECT = 1, CHANGE_ENABLE = 2, CHANGE_OVER_CURRENT = 8, CHANGE_RESET = 16 };

struct fake_port {
    struct fake_device *device;
    bool powered, connected, enabled;
    unsigned changes;
    uint64_t power_good_at, connected_at;
    uint64_t reset_starts, reset_ends; /* 0 if there is none */
    int reset_delay_ms;                /* until it begins and shows */
};

enum { FAKE_HUB_PORTS = 20, FAKE_ENDPOINTS = 16, FAKE_REPORTS = 64 };

struct fake_device {
    enum fake_speed speed;
    int configuration_size;
    uint8_t configuration[5000];
    uint8_t descriptor[18];

    /* Faults. */
    bool needs_new_scheme; /* takes an address only after a descriptor request and another reset */
    bool arbitrary;        /* its descriptors are noise, so no request about them is wrong */
    bool chatters;         /* repeats its last report at every poll */
    struct fake_fault fault;

    int address, configured, resets, described_at_reset;
    uint32_t boot_protocol, idle; /* a bit for each interface */

    struct fake_endpoint {
        int packet_size, interval_ms;
        int fault; /* a reply, until the next reset */
        struct fake_report {
            uint8_t bytes[64];
            int length;
        } reports[FAKE_REPORTS];
        unsigned written, sent;
    } endpoints[FAKE_ENDPOINTS];

    int port_count, think_time;
    unsigned hub_changes;
    int tt_cleared_for; /* the address in the last CLEAR_TT_BUFFER, or -1 */
    struct fake_port ports[1 + FAKE_HUB_PORTS];

    uint64_t deaf_until;
};

/* A device with no interfaces, and what adds them, each with one interrupt-IN endpoint. */
struct fake_device *fake_device(enum fake_speed speed, int packet_size);
void fake_add_bytes(struct fake_device *device, const uint8_t *bytes, int size);
void fake_add_interface(struct fake_device *device, int number, int alternate, int class_code,
                        int endpoint, int packet_size);

/* Class, subclass and protocol. */
enum { BOOT_KEYBOARD = 0x030101, BOOT_MOUSE = 0x030102, HUB = 0x090000 };

struct fake_device *fake_keyboard(enum fake_speed speed);
struct fake_device *fake_stick(void);
struct fake_device *fake_hub(enum fake_speed speed, int port_count);

/* Queues a report on an endpoint. */
void fake_send(struct fake_device *device, int number, const uint8_t *bytes, int length);

/* Queues a boot report on endpoint 1: the modifiers, then keys. */
#define HOLD(device, modifiers, ...) \
    fake_send(device, 1, (uint8_t[8]){modifiers, 0, __VA_ARGS__}, 8)

/* Returns the device. To plug one in, set the port's `device`. */
struct fake_device *fake_unplug(struct fake_port *port);

/* For the fake controller and hubs. */
void fake_port_power(struct fake_port *port, bool on, int power_ms);
void fake_port_reset(struct fake_port *port, int milliseconds);
void fake_port_tick(struct fake_port *port);
int fake_device_request(struct fake_device *device, struct setup setup, uint8_t *data);
int fake_device_poll(struct fake_device *device, int number, uint8_t *bytes);
int fake_reply(struct setup setup, uint8_t *data, const void *bytes, int size);
int fake_hub_request(struct fake_device *hub, struct setup setup, uint8_t *data);
int fake_hub_poll(const struct fake_device *hub, uint8_t *report);
