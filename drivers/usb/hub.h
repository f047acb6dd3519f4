/* Watching ports for devices that come and go. When either function returns, the threads of all the
 * devices below have finished. */
#pragma once

#include "drivers/usb/controller.h"

/* Watches the root hub until the controller fails. */
void hub_run_root(struct controller *controller);

/* Watches an external hub until it fails or is unplugged. */
void hub_run(struct device *device);
