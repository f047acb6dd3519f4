/* Resetting the PC. */
#pragma once

#include "drivers/acpi.h"

/* Tries each known way in turn, since none works everywhere. */
_Noreturn void reboot(const struct acpi *acpi);
