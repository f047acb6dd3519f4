/* The operations of controller.h on root ports. */
#pragma once

#include "drivers/usb/xhci/xhci.h"

bool root_hub_status(struct controller *controller, int port, uint32_t *status);
void root_hub_control(struct controller *controller, int port, enum port_action action);
