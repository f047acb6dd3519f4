/* Talking to a device: control transfers on endpoint 0, and reports from interrupt endpoints. */
#pragma once

#include "drivers/usb/controller.h"

/* The first two bytes of a setup packet (USB 2.0, chapters 9.4 and 11.24; HID 1.11, 7.2). */
enum { TO_INTERFACE = 0x01, TO_PORT = 0x03, CLASS_REQUEST = 0x20, REQUEST_IN = 0x80 };
enum request {
    GET_DESCRIPTOR = 6 << 8 | REQUEST_IN,
    SET_CONFIGURATION = 9 << 8,

    CLEAR_HUB_FEATURE = 1 << 8 | CLASS_REQUEST,
    GET_HUB_DESCRIPTOR = 6 << 8 | CLASS_REQUEST | REQUEST_IN,
    GET_PORT_STATUS = 0 << 8 | CLASS_REQUEST | TO_PORT | REQUEST_IN,
    CLEAR_PORT_FEATURE = 1 << 8 | CLASS_REQUEST | TO_PORT,
    SET_PORT_FEATURE = 3 << 8 | CLASS_REQUEST | TO_PORT,
    CLEAR_TT_BUFFER = 8 << 8 | CLASS_REQUEST | TO_PORT,

    SET_IDLE = 10 << 8 | CLASS_REQUEST | TO_INTERFACE,
    SET_PROTOCOL = 11 << 8 | CLASS_REQUEST | TO_INTERFACE,
};

/* Sends a request that reads `length` bytes, or none, into the device's `buffer`; those that the
 * device does not send are 0. Failure sets its `error`, and leaves it ready for another request. */
bool transfer_control(struct device *device, enum request request, int value, int index,
                      int length);

/* As read_report() in controller.h; and if the pipe has failed, sets the device's `error`. */
int transfer_report(struct device *device, int pipe, const uint8_t **report);
