/* The operations of controller.h that transfer data. */
#pragma once

#include "drivers/usb/xhci/xhci.h"

int endpoint_control(struct device *device, struct setup_packet setup);
int endpoint_read_report(struct device *device, int pipe_index, const uint8_t **report);
