/* USB 2.0, chapter 9.1.2. The whole sequence is in enumerate_and_serve(). */
#include "drivers/usb/enumerate.h"

#include "drivers/platform/log.h"
#include "drivers/time/clock.h"
#include "drivers/usb/hid.h"
#include "drivers/usb/hub.h"
#include "drivers/usb/port.h"
#include "drivers/usb/slot.h"
#include "drivers/usb/transfer.h"
#include "lib/format.h"

enum {
    SETTLE_MS = 100, /* for contacts to stop bouncing and the device to start */
    NEW_ADDRESS_MS = 2,
    TRIES = 3,
    FORGIVEN_AFTER_US = 10000000,    /* of working well */
    USUAL_CONFIGURATION_BYTES = 255, /* what Windows asks for first, so every device copes */
};

static bool get_descriptor(struct device *device, int type, int length)
{
    return transfer_request(device, GET_DESCRIPTOR, type << 8, 0, length);
}

/* Some devices take an address only as Windows gives it: after a question and a second reset. */
static bool greet(struct device *device)
{
    return slot_address(device, true) &&
           get_descriptor(device, DESCRIPTOR_DEVICE, DEVICE_DESCRIPTOR_HEAD) && port_reset(device);
}

static bool attach(struct device *device, bool with_greeting)
{
    uint32_t settled = task_deadline(SETTLE_MS);

    if (!slot_open(device))
        return false;
    while (task_wait(settled))
        if (device->gone)
            return false;

    task_lock(&device->bus->addressing);
    bool addressed =
        port_reset(device) && (!with_greeting || greet(device)) && slot_address(device, false);
    if (!addressed)
        port_disable(device); /* or it would answer for the next device */
    device->bus->addressing = false;

    task_sleep(NEW_ADDRESS_MS);
    return addressed;
}

static bool learn_packet_size(struct device *device)
{
    if (!get_descriptor(device, DESCRIPTOR_DEVICE, DEVICE_DESCRIPTOR_HEAD))
        return false;

    int size = descriptor_packet_size(device->memory.answer);
    return size ? slot_set_packet_size(device, size) : device_fail(device, "bad descriptor");
}

static bool read_configuration(struct device *device, struct configuration *configuration)
{
    const uint8_t *answer = device->memory.answer;

    if (!get_descriptor(device, DESCRIPTOR_CONFIGURATION, USUAL_CONFIGURATION_BYTES))
        return false;

    int length = int_min(descriptor_total_length(answer), ANSWER_BYTES);
    if (length > USUAL_CONFIGURATION_BYTES &&
        !get_descriptor(device, DESCRIPTOR_CONFIGURATION, length))
        return false;
    return descriptor_configuration(answer, length, device->speed, configuration) ||
           device_fail(device, "bad descriptor");
}

static void await_unplugging(const struct device *device)
{
    while (!device->gone)
        task_yield();
}

/* Returns when the device fails or is unplugged. */
static void enumerate_and_serve(struct device *device, bool with_greeting)
{
    struct configuration configuration;

    if (!attach(device, with_greeting) || !learn_packet_size(device) ||
        !read_configuration(device, &configuration))
        return;

    if (configuration.kind == KIND_OTHER) {
        /* It keeps its slot, so that no other device is given its address. */
        log_line("usb: %s is no keyboard or hub", device->name);
        await_unplugging(device);
    } else if (transfer_request(device, SET_CONFIGURATION, configuration.value, 0, 0)) {
        if (configuration.kind == KIND_HUB)
            hub_serve(device, &configuration);
        else
            hid_serve(device, &configuration);
    }
}

/* A device's task. There is one remedy for every fault: begin again, with a reset. */
static void live(void *argument)
{
    struct device *device = argument;

    if (!device->hub)
        return;

    for (int failures = 0; failures < TRIES && !device->gone; failures++) {
        uint32_t started = clock_now();

        enumerate_and_serve(device, failures > 0);
        port_disable(device);
        slot_close(device);
        if ((uint32_t)clock_now() - started > FORGIVEN_AFTER_US)
            failures = 0;
    }
    if (!device->gone) {
        log_status(device, GAVE_UP, device->name, device->trouble);
        await_unplugging(device);
        log_forget(device);
    }
    device->hub->changed[device->port] = true;
    device->hub = NULL;
}

/* Memory cannot be given back, so an unplugged device's is used again. */
static struct device *spare_device(struct bus *bus)
{
    struct device **link = &bus->devices;

    for (; *link; link = &(*link)->next)
        if (!(*link)->hub)
            return *link;

    struct device *device = *link = arena_try(bus->arena, sizeof *device, _Alignof(struct device));
    if (!device)
        return NULL;

    device->bus = bus;
    device->xhci = bus->xhci;
    xhci_add_ring(bus->xhci, &device->memory.control);
    for (int i = 0; i < MAX_ENDPOINTS; i++)
        xhci_add_ring(bus->xhci, &device->memory.pipes[i].ring);
    task_init(&device->task, live, device);
    return device;
}

void enumerate_start(struct hub *hub, int port)
{
    struct device *device = spare_device(hub->bus);
    char name[sizeof device->name];

    if (hub->device)
        format_text(name, sizeof name, "%s.%d", hub->device->name, port);
    else
        format_text(name, sizeof name, "%s port %d", hub->bus->name, port);

    if (!device) {
        log_status(hub, GAVE_UP, name, "out of memory");
        return;
    }
    mem_copy(device->name, name, sizeof name);
    device->hub = hub;
    device->port = port;
    device->depth = hub->device ? hub->device->depth + 1 : 0;
    device->gone = false;
}
