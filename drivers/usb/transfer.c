#include "drivers/usb/transfer.h"

/* The value and the index of CLEAR_TT_BUFFER. */
enum { TT_ADDRESS_SHIFT = 4, TT_IN = BIT(15), SINGLE_TT = 1 };

static const char *describe(int result)
{
    if (result == TRANSFER_PENDING)
        return "no answer";
    return result == TRANSFER_STALL ? "it stalls" : "transfer error";
}

/* A transaction translator has as few as two buffers, and keeps a transfer that was broken off in
 * one of them until told otherwise (USB 2.0, chapter 11.17.5). */
static void clear_tt_buffer(struct device *device)
{
    struct hub *hub = device->tt_hub;
    int endpoint = device->address << TT_ADDRESS_SHIFT;

    mutex_lock(&hub->mutex);
    transfer_control(hub->device, CLEAR_TT_BUFFER, endpoint, SINGLE_TT, 0);
    transfer_control(hub->device, CLEAR_TT_BUFFER, endpoint | TT_IN, SINGLE_TT, 0);
    mutex_unlock(&hub->mutex);
}

bool transfer_control(struct device *device, enum request request, int value, int index, int length)
{
    if (device->disconnected)
        return false;
    mem_set(device->buffer, 0, length);

    struct setup_packet setup = {request, value, index, length};
    int result = device->controller->driver->control(device, setup);

    device->stalled = result == TRANSFER_STALL;
    if (result == TRANSFER_DONE)
        return true;
    if (device->tt_hub && !device->stalled)
        clear_tt_buffer(device);
    return device_fail(device, describe(result));
}

int transfer_report(struct device *device, int pipe, const uint8_t **report)
{
    int result = device->controller->driver->read_report(device, pipe, report);

    if (result == TRANSFER_STALL || result == TRANSFER_ERROR)
        device_fail(device, describe(result));
    return result;
}
