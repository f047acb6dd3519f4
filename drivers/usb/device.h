/* The tree of hubs and devices below a controller. */
#pragma once

#include "drivers/usb/descriptor.h"
#include "drivers/usb/thread.h"

/* The line for a device or a controller that cannot be used: its name, and why. */
#define GAVE_UP "usb: gave up on %s: %s"

enum { MAX_PORTS = 255, USB_PAGE = 4096 };

/* An external hub, or the root hub, which is the controller's own ports. Ports count from 1. */
struct hub {
    struct controller *controller;
    struct device *device; /* NULL for the root hub */
    struct mutex mutex;    /* its own thread and those of its devices all send it requests */
    int port_count;
    bool changed[1 + MAX_PORTS]; /* the port's status should be read again */
};

struct device {
    _Alignas(USB_PAGE) uint8_t buffer[USB_PAGE]; /* what the last control transfer read */
    struct device *next;
    struct controller *controller;
    char name[sizeof "00:14.0 port 255.255.255.255.255.255"];

    struct hub *hub; /* that it is plugged into; NULL while this struct is free for reuse */
    int port;
    int depth;         /* the number of external hubs above it */
    bool disconnected; /* so its thread should finish */
    bool stalled;      /* it refused the last control transfer */
    const char *error; /* why the last step that failed did */

    enum speed speed;
    int address;
    int max_packet; /* of endpoint 0 */
    struct configuration configuration;

    /* A slower device below a high-speed hub is reached through that hub's transaction translator
     * (TT). These are the hub, or NULL, and its port that leads here. */
    struct hub *tt_hub;
    int tt_port;

    struct thread thread;
};

/* Records why a step failed, and returns false. */
static inline bool device_fail(struct device *device, const char *error)
{
    device->error = error;
    return false;
}
