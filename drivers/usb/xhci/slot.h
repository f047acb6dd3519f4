/* The commands that open, change and close a device's slot. */
#pragma once

#include "drivers/usb/xhci/xhci.h"

/* An endpoint's ID is also the index of its context. For IN endpoint n it is 2n + 1. */
enum { CONTROL_ENDPOINT_ID = 1 };

/* These are operations of controller.h. */
bool slot_open(struct device *device);
void slot_close(struct device *device);
bool slot_address(struct device *device, bool stay_at_zero);
bool slot_update_max_packet(struct device *device);
bool slot_configure(struct device *device, const struct hub_descriptor *hub);

/* Drops a control transfer that has halted endpoint 0 or, if not `halted`, is still pending. */
void slot_cancel_control(struct slot *slot, bool halted);
