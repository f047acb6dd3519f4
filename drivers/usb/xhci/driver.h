/* The driver for xHCI, the host controller of PCs since about 2012. */
#pragma once

#include "drivers/usb/controller.h"

extern const struct controller_driver xhci_driver;
