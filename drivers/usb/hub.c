/* USB 2.0, chapter 11.12. */
#include "drivers/usb/hub.h"

#include "drivers/platform/log.h"
#include "drivers/usb/port.h"
#include "drivers/usb/transfer.h"
#include "lib/format.h"

enum {
    MAX_DEPTH = 5,
    ROOT_POWER_MS = 20,
    REPORT_DELAY_MS = 10,
    HUB_ITSELF = 0, /* in a report of changes, where bit n stands for port n */
};

/* Features of the hub itself, which are cleared to acknowledge a change. */
enum { C_HUB_LOCAL_POWER = 0, C_HUB_OVER_CURRENT = 1 };

static struct device *device_at(const struct hub *hub, int port)
{
    struct device *device = hub->controller->devices;

    while (device && !(device->hub == hub && device->port == port))
        device = device->next;
    return device;
}

/* Memory cannot be given back, so an unplugged device's is used again. */
static struct device *allocate_device(struct controller *controller)
{
    struct device **link = &controller->devices;

    while (*link && (*link)->hub)
        link = &(*link)->next;
    if (!*link)
        *link = arena_try(controller->arena, controller->driver->device_size, USB_PAGE);
    return *link;
}

/* The device's own thread then enumerates it. */
static void add_device(struct hub *hub, int port)
{
    struct device *device = allocate_device(hub->controller);
    char name[sizeof device->name];

    if (hub->device)
        format_text(name, sizeof name, "%s.%d", hub->device->name, port);
    else
        format_text(name, sizeof name, "%s port %d", hub->controller->name, port);

    if (!device) {
        log_status(hub, GAVE_UP, name, "out of memory");
        return;
    }
    mem_copy(device->name, name, sizeof name);
    device->controller = hub->controller;
    device->hub = hub;
    device->port = port;
    device->depth = hub->device ? hub->device->depth + 1 : 0;
    device->disconnected = false;
}

static bool handle_port_change(struct hub *hub, int port)
{
    uint32_t status;

    hub->changed[port] = false;
    if (!port_status(hub, port, &status))
        return false;

    struct device *device = device_at(hub, port);
    if (device && (status & PORT_CONNECT_CHANGE || !(status & PORT_CONNECTED)))
        device->disconnected = true;
    if (!device && status & PORT_CONNECTED)
        add_device(hub, port);

    /* Over-current switches a port off, and it stays off until we switch it on again. */
    return status & (PORT_POWERED | PORT_OVER_CURRENT) || port_control(hub, port, PORT_POWER_ON);
}

static void mark_all_ports_changed(struct hub *hub)
{
    mem_set(hub->changed + 1, true, hub->port_count);
}

/* Marks the ports that an external hub says have changed. Returns false if the hub is lost. */
static bool read_status_changes(struct hub *hub)
{
    const uint8_t *report;
    int length;

    while ((length = transfer_report(hub->device, 0, &report)) >= 0)
        for (int port = 0; port <= hub->port_count && port / 8 < length; port++)
            if (report[port / 8] & BIT(port % 8))
                hub->changed[port] = true;

    if (hub->changed[HUB_ITSELF]) {
        hub->changed[HUB_ITSELF] = false;
        mutex_lock(&hub->mutex);
        transfer_control(hub->device, CLEAR_HUB_FEATURE, C_HUB_LOCAL_POWER, 0, 0);
        transfer_control(hub->device, CLEAR_HUB_FEATURE, C_HUB_OVER_CURRENT, 0, 0);
        mutex_unlock(&hub->mutex);
        mark_all_ports_changed(hub);
    }
    return length == TRANSFER_PENDING && !hub->device->disconnected;
}

/* Returns false if the hub is lost. The root hub's ports are marked by the controller's driver. */
static bool handle_changes(struct hub *hub)
{
    if (hub->device ? !read_status_changes(hub) : hub->controller->error != NULL)
        return false;
    for (int port = 1; port <= hub->port_count; port++)
        if (hub->changed[port] && !handle_port_change(hub, port))
            return false;
    return true;
}

static void watch_ports(struct hub *hub, int power_ms)
{
    for (int port = 1; port <= hub->port_count; port++)
        if (!port_control(hub, port, PORT_POWER_ON))
            return;

    /* Devices show as changes while the power comes up, but one that never lost it may not. */
    uint32_t power_good = thread_deadline(power_ms + REPORT_DELAY_MS);
    while (thread_wait(power_good))
        if (!handle_changes(hub))
            return;
    mark_all_ports_changed(hub);

    while (handle_changes(hub))
        thread_yield();
}

static void disconnect_devices(struct hub *hub)
{
    for (struct device *device = hub->controller->devices; device; device = device->next)
        if (device->hub == hub)
            device->disconnected = true;
    for (int port = 1; port <= hub->port_count; port++)
        while (device_at(hub, port))
            thread_yield();
}

void hub_run_root(struct controller *controller)
{
    watch_ports(&controller->root_hub, ROOT_POWER_MS);
    disconnect_devices(&controller->root_hub);
}

static bool configure(struct device *device, struct hub_descriptor *descriptor)
{
    if (device->depth == MAX_DEPTH)
        return device_fail(device, "hubs nested too deep");
    if (!transfer_control(device, GET_HUB_DESCRIPTOR, DESCRIPTOR_HUB << 8, 0, HUB_DESCRIPTOR_HEAD))
        return false;
    if (!descriptor_hub(device->buffer, descriptor))
        return device_fail(device, "bad descriptor");
    return device->controller->driver->configure(device, descriptor);
}

void hub_run(struct device *device)
{
    struct hub hub = {.controller = device->controller, .device = device};
    struct hub_descriptor descriptor;

    if (!configure(device, &descriptor))
        return;
    hub.port_count = descriptor.port_count;
    watch_ports(&hub, descriptor.power_ms);
    disconnect_devices(&hub);
}
