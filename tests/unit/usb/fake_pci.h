/* PCI configuration space behind ports CF8 and CFC. */
#pragma once

#include "lib/util.h"

#define AT(bus, device, function) ((bus) << 8 | (device) << 3 | (function))

/* Registers, as indices of words. */
enum {
    CONFIG_IDENTITY = 0,
    CONFIG_COMMAND = 1,
    CONFIG_CLASS = 2,
    CONFIG_HEADER = 3,
    CONFIG_BAR_LOW = 4,
    CONFIG_BAR_HIGH = 5,
    CONFIG_BUSES = 6,
    CONFIG_CAPABILITIES = 0x34 / 4,
    CONFIG_POWER_CONTROL = 0x74 / 4,
    CONFIG_USB2_ROUTED = 0xD0 / 4,
    CONFIG_USB2_ROUTABLE = 0xD4 / 4,
    CONFIG_USB3_ROUTED = 0xD8 / 4,
    CONFIG_USB3_ROUTABLE = 0xDC / 4,
};
enum {
    COMMAND_MEMORY = BIT(1),
    COMMAND_MASTER = BIT(2),
    HEADER_MULTI_FUNCTION = BIT(23),
    POWER_D3 = 3,
};

#define INTEL_8_SERIES 0x8C318086U
#define INTEL_100_SERIES 0xA12F8086U

struct fake_function {
    unsigned address;
    uint32_t config[64];
    uint64_t awake_at;
};

/* With all command bits off. One that is not multi-function answers as all eight. */
struct fake_function *fake_pci_add(unsigned address, uint32_t class_code, uint64_t bar);
void fake_pci_add_bridge(unsigned address, unsigned first_bus, unsigned last_bus);

uint64_t fake_pci_bar(const struct fake_function *function);

/* Is it awake, with these command bits set in it and in all bridges above it? */
bool fake_pci_allows(const struct fake_function *function, uint32_t bits);
