/* USB 2.0, chapter 9.1.2. The whole sequence is in enumerate_and_run(). */
#include "drivers/usb/enumerate.h"

#include "drivers/platform/log.h"
#include "drivers/time/clock.h"
#include "drivers/usb/hid.h"
#include "drivers/usb/hub.h"
#include "drivers/usb/port.h"
#include "drivers/usb/transfer.h"

enum {
    DEBOUNCE_MS = 100, /* for contacts to stop bouncing and the device to start */
    SET_ADDRESS_RECOVERY_MS = 2,
    TRIES = 3,
    STABLE_US = 10000000,            /* a try that lasts this long forgives earlier ones */
    USUAL_CONFIGURATION_BYTES = 255, /* what Windows asks for first, so every device copes */
};

static bool get_descriptor(struct device *device, int type, int length)
{
    return transfer_control(device, GET_DESCRIPTOR, type << 8, 0, length);
}

/* Some devices take an address only in Windows' order, which Linux calls the new scheme: reset,
 * read the device descriptor at address 0, and reset again. */
static bool reset_and_address(struct device *device, bool new_scheme)
{
    const struct controller_driver *driver = device->controller->driver;

    if (new_scheme && !(port_reset(device) && driver->address(device, true) &&
                        get_descriptor(device, DESCRIPTOR_DEVICE, DEVICE_DESCRIPTOR_HEAD)))
        return false;
    return port_reset(device) && driver->address(device, false);
}

static bool attach(struct device *device, bool new_scheme)
{
    struct controller *controller = device->controller;
    uint32_t debounced = thread_deadline(DEBOUNCE_MS);

    if (!controller->driver->open(device))
        return false;
    while (thread_wait(debounced))
        if (device->disconnected)
            return false;

    mutex_lock(&controller->default_address);
    bool addressed = reset_and_address(device, new_scheme);
    /* Left at address 0, it would answer in place of the next device. */
    if (!addressed)
        port_control(device->hub, device->port, PORT_DISABLE);
    mutex_unlock(&controller->default_address);

    thread_sleep(SET_ADDRESS_RECOVERY_MS);
    return addressed;
}

static bool read_max_packet(struct device *device)
{
    if (!get_descriptor(device, DESCRIPTOR_DEVICE, DEVICE_DESCRIPTOR_HEAD))
        return false;

    int assumed = device->max_packet;
    device->max_packet = descriptor_max_packet(device->buffer);
    if (!device->max_packet)
        return device_fail(device, "bad descriptor");
    return device->max_packet == assumed || device->controller->driver->update_max_packet(device);
}

static bool read_configuration(struct device *device)
{
    if (!get_descriptor(device, DESCRIPTOR_CONFIGURATION, USUAL_CONFIGURATION_BYTES))
        return false;

    int length = int_min(descriptor_total_length(device->buffer), sizeof device->buffer);
    if (length > USUAL_CONFIGURATION_BYTES &&
        !get_descriptor(device, DESCRIPTOR_CONFIGURATION, length))
        return false;
    return descriptor_configuration(device->buffer, length, device->speed,
                                    &device->configuration) ||
           device_fail(device, "bad descriptor");
}

static void wait_for_disconnect(const struct device *device)
{
    while (!device->disconnected)
        thread_yield();
}

/* Returns when the device fails or is unplugged. */
static void enumerate_and_run(struct device *device, bool new_scheme)
{
    if (!attach(device, new_scheme) || !read_max_packet(device) || !read_configuration(device))
        return;

    if (device->configuration.kind == KIND_OTHER) {
        /* It stays open, so that no other device is given its address. */
        log_line("usb: %s is no keyboard or hub", device->name);
        wait_for_disconnect(device);
    } else if (transfer_control(device, SET_CONFIGURATION, device->configuration.value, 0, 0)) {
        if (device->configuration.kind == KIND_HUB)
            hub_run(device);
        else
            hid_run(device);
    }
}

/* There is one remedy for every fault: begin again, with a reset. */
void enumerate_thread(void *argument)
{
    struct device *device = argument;

    if (!device->hub)
        return;

    for (int failures = 0; failures < TRIES && !device->disconnected; failures++) {
        uint32_t started = clock_now();

        enumerate_and_run(device, failures > 0);
        port_control(device->hub, device->port, PORT_DISABLE);
        device->controller->driver->close(device);
        if ((uint32_t)clock_now() - started > STABLE_US)
            failures = 0;
    }
    if (!device->disconnected) {
        log_status(device, GAVE_UP, device->name, device->error);
        wait_for_disconnect(device);
        log_forget(device);
    }
    /* Another device may have been plugged in meanwhile. */
    device->hub->changed[device->port] = true;
    device->hub = NULL;
}
