/* Enumeration: resetting a new device, giving it an address, and finding out what it is. */
#pragma once

/* The thread of a struct device. It enumerates the device and drives it until it is unplugged. */
void enumerate_thread(void *argument);
