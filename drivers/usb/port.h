/* A port, worked the same way whether it is on the root hub or an external one. */
#pragma once

#include "drivers/usb/controller.h"

/* Both return false if the hub does not answer. Each change bit of the status shows once. */
bool port_status(struct hub *hub, int port, uint32_t *status);
bool port_control(struct hub *hub, int port, enum port_action action);

/* Resets the device's port, after which it answers to address 0, and learns its speed. */
bool port_reset(struct device *device);
