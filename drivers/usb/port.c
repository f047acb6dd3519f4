/* USB 2.0, chapters 7.1.7.5 and 11.24. */
#include "drivers/usb/port.h"

#include "drivers/usb/transfer.h"
#include "lib/bytes.h"

enum { RESET_TIMEOUT_MS = 500, RESET_RECOVERY_MS = 10 };

/* The first and last change bit of the status. Clearing the feature of that number clears one. */
enum { C_PORT_CONNECTION = 16, C_PORT_RESET = 20 };

static bool status_locked(struct hub *hub, int port, uint32_t *status)
{
    if (!hub->device)
        return hub->controller->driver->port_status(hub->controller, port, status);
    if (!transfer_control(hub->device, GET_PORT_STATUS, 0, port, sizeof *status))
        return false;
    *status = bytes_read32(hub->device->buffer);
    for (int change = C_PORT_CONNECTION; change <= C_PORT_RESET; change++)
        if (*status & BIT(change) &&
            !transfer_control(hub->device, CLEAR_PORT_FEATURE, change, port, 0))
            return false;
    return true;
}

static bool control_locked(struct hub *hub, int port, enum port_action action)
{
    enum request request = action == PORT_DISABLE ? CLEAR_PORT_FEATURE : SET_PORT_FEATURE;

    /* A hub that refuses has still answered. The port's status will show what came of it. */
    if (hub->device)
        return transfer_control(hub->device, request, action, port, 0) || hub->device->stalled;
    hub->controller->driver->port_control(hub->controller, port, action);
    return true;
}

bool port_status(struct hub *hub, int port, uint32_t *status)
{
    mutex_lock(&hub->mutex);
    bool answered = status_locked(hub, port, status);
    mutex_unlock(&hub->mutex);
    return answered;
}

bool port_control(struct hub *hub, int port, enum port_action action)
{
    mutex_lock(&hub->mutex);
    bool answered = control_locked(hub, port, action);
    mutex_unlock(&hub->mutex);
    return answered;
}

static void set_speed(struct device *device, enum speed speed)
{
    device->speed = speed;
    device->max_packet = speed == SPEED_HIGH ? 64 : 8; /* enough to read the true size */
    device->tt_hub = NULL;
    for (const struct device *step = device; step->hub->device; step = step->hub->device)
        if (step->speed != SPEED_HIGH && step->hub->device->speed == SPEED_HIGH) {
            device->tt_hub = step->hub;
            device->tt_port = step->port;
        }
}

bool port_reset(struct device *device)
{
    struct hub *hub = device->hub;
    uint32_t status = PORT_CONNECTED;

    /* Held throughout, or the hub's own thread would read and clear the change that we wait for. */
    mutex_lock(&hub->mutex);
    control_locked(hub, device->port, PORT_RESET);

    /* Only the change marks the end: the reset bit itself may read 0 before the reset begins. */
    uint32_t deadline = thread_deadline(RESET_TIMEOUT_MS);
    while (status_locked(hub, device->port, &status) && status & PORT_CONNECTED &&
           !(status & PORT_RESET_CHANGE) && thread_wait(deadline))
        continue;
    mutex_unlock(&hub->mutex);

    if (!(status & PORT_CONNECTED))
        device->disconnected = true;
    if (!(status & PORT_RESET_CHANGE) || !(status & PORT_ENABLED))
        return device_fail(device, "reset failed");
    set_speed(device, status & PORT_LOW_SPEED    ? SPEED_LOW
                      : status & PORT_HIGH_SPEED ? SPEED_HIGH
                                                 : SPEED_FULL);
    thread_sleep(RESET_RECOVERY_MS);
    return true;
}
