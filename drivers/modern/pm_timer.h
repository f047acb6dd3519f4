/* ACPI's power-management timer. */
#pragma once

#include "drivers/modern/acpi.h"
#include "drivers/time/counter.h"

struct counter pm_timer_counter(const struct acpi *acpi);
