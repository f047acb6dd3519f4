/* The operations of controller.h. Each is in the file that its name begins with. */
#pragma once

#include "drivers/usb/xhci/xhci.h"

/* An endpoint's ID is also the index of its context. For IN endpoint n it is 2n + 1. */
enum { CONTROL_ENDPOINT_ID = 1 };

bool root_hub_status(struct controller *controller, int port, uint32_t *status);
void root_hub_control(struct controller *controller, int port, enum port_action action);

bool slot_open(struct device *device);
void slot_close(struct device *device);
bool slot_address(struct device *device, bool stay_at_zero);
bool slot_update_max_packet(struct device *device);
bool slot_configure(struct device *device, const struct hub_descriptor *hub);

int endpoint_control(struct device *device, struct setup_packet setup);
int endpoint_read_report(struct device *device, int pipe_index, const uint8_t **report);

/* Drops a control transfer that has halted endpoint 0 or, if not `halted`, is still pending. */
void slot_cancel_control(struct slot *slot, bool halted);
