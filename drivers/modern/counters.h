/* The counters that came after the PIT: the CPU's time stamp counter (TSC), ACPI's power management
 * timer, and the high precision event timer (HPET). */
#pragma once

#include "drivers/modern/acpi.h"
#include "drivers/time/counter.h"

/* The best that runs, with its rate. Its `read` is NULL if none does. */
struct counter counters_choose(const struct acpi *acpi);
