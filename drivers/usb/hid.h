/* Keyboards in the HID boot protocol: the one fixed form of report that they offer to firmware. */
#pragma once

#include "drivers/usb/device.h"

/* Feeds the key state until the device fails or is unplugged, and then releases its keys. */
void hid_run(struct device *device);
