/* The high precision event timer, as a counter only. */
#pragma once

#include "drivers/modern/acpi.h"
#include "drivers/time/counter.h"

/* Starts it. Where ACPI names none, looks at the address that nearly all PCs use. */
struct counter hpet_counter(const struct acpi *acpi);
