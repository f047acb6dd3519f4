/* The interface between USB itself and the driver for one kind of host controller. */
#pragma once

#include "drivers/usb/device.h"
#include "lib/arena.h"

struct controller {
    struct controller *next;
    const struct controller_driver *driver;
    unsigned function; /* on PCI */
    char name[sizeof "00:14.0"];
    struct arena *arena;
    struct keyboard *keyboard;
    bool started;
    const char *error; /* the driver sets it when the controller is of no more use */
    struct hub root_hub;
    struct device *devices;       /* unplugged ones too, for reuse */
    struct mutex default_address; /* only one device at a time may answer to address 0 */
    struct thread thread;
};

/* A port's status, as a hub gives it (USB 2.0, chapter 11.24.2.7). */
enum {
    PORT_CONNECTED = BIT(0),
    PORT_ENABLED = BIT(1),
    PORT_OVER_CURRENT = BIT(3),
    PORT_POWERED = BIT(8),
    PORT_LOW_SPEED = BIT(9),
    PORT_HIGH_SPEED = BIT(10),
    PORT_CONNECT_CHANGE = BIT(16),
    PORT_RESET_CHANGE = BIT(20),
};

/* Each is the number of the hub feature that it clears or sets. A disabled port cuts its device off
 * until the next reset, but still shows an unplugging. */
enum port_action { PORT_DISABLE = 1, PORT_RESET = 4, PORT_POWER_ON = 8 };

/* The start of a control transfer (USB 2.0, chapter 9.3). `request` is bmRequestType, bRequest. */
struct setup_packet {
    uint16_t request, value, index, length;
};

enum { CONTROL_TIMEOUT_MS = 1000 };
enum { TRANSFER_DONE = 0, TRANSFER_PENDING = -1, TRANSFER_STALL = -2, TRANSFER_ERROR = -3 };

/* All but poll() run in a thread, and most may wait. One that returns false has set the
 * `error` of its first argument. */
struct controller_driver {
    const char *name;
    uint32_t pci_class;

    /* The sizes of the driver's own structs, which begin with a struct controller and a struct
     * device. They start as zeros, at a multiple of USB_PAGE. */
    size_t controller_size, device_size;

    /* Takes the controller from the firmware. */
    bool (*claim)(struct controller *controller);
    /* Resets it and sets it running. By now the root hub has its `port_count`. */
    bool (*start)(struct controller *controller);
    /* Notes finished transfers, and marks the root ports that have `changed`. */
    void (*poll)(struct controller *controller);

    /* For root ports. Each change bit of the status shows once. */
    bool (*port_status)(struct controller *controller, int port, uint32_t *status);
    void (*port_control)(struct controller *controller, int port, enum port_action action);

    /* These two enclose each try at using a device. close() stops its transfers, and is called even
     * if open() failed. */
    bool (*open)(struct device *device);
    void (*close)(struct device *device);
    /* Readies endpoint 0 after a port reset. Unless `stay_at_zero`, it also picks an `address` and
     * gives it to the device. */
    bool (*address)(struct device *device, bool stay_at_zero);
    /* Takes note of a new `max_packet`. */
    bool (*update_max_packet)(struct device *device);
    /* Opens a pipe to each endpoint of the `configuration`. `hub` is NULL unless it is a hub's. */
    bool (*configure)(struct device *device, const struct hub_descriptor *hub);

    /* A control transfer that reads into the device's `buffer`, or has no data. TRANSFER_PENDING
     * means that it timed out. Whatever it returns, endpoint 0 is ready for the next. */
    int (*control)(struct device *device, struct setup_packet setup);
    /* Keeps transfers queued on a pipe, and never waits. Returns the length of the oldest report
     * that has come, or a negative TRANSFER_ value. `*report` holds until the next call. */
    int (*read_report)(struct device *device, int pipe, const uint8_t **report);
};
