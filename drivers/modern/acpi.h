/* The few things that we need from the ACPI tables: two timers, and how to reset the PC. */
#pragma once

#include "boot/info.h"

enum acpi_space { ACPI_MEMORY, ACPI_PORT, ACPI_PCI };

struct acpi_register {
    enum acpi_space space;
    uint64_t address; /* 0 if there is no such register */
};

struct acpi {
    bool found;
    struct acpi_register pm_timer, hpet, reset;
    uint8_t reset_value;
};

/* What is missing, cut short or fails its checksum is left zero. */
struct acpi acpi_read(const struct boot_info *boot);

/* Writes the reset register, if there is one. One in PCI configuration space is very rare, and is
 * left alone. */
void acpi_reset(const struct acpi *acpi);
