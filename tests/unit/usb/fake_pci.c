#include "tests/unit/usb/fake_pci.h"

#include "drivers/cpu/io.h"
#include "tests/unit/usb/fake_pc.h"

enum {
    ADDRESS_PORT = 0xCF8,
    DATA_PORT = 0xCFC,
    CLASS_BRIDGE = 0x060400,
    HEADER_BRIDGE = BIT(16),
    STATUS_CAPABILITIES = BIT(20),
    STATUS_PARITY_ERROR = BIT(24), /* clears on writing 1 */
    BAR_64_BIT = 4,
    BAR_FLAGS = 15,
    VENDOR_RENESAS = 0x1912,
    CAPABILITY_POWER = 1,
    CAPABILITY_MSI = 5,
    MSI_OFFSET = 0x50,
    POWER_OFFSET = 0x70,
};

static struct fake_function functions[600];
static uint32_t selected;

struct fake_function *fake_pci_add(unsigned address, uint32_t class_code, uint64_t bar)
{
    functions[pc.function_count] = (struct fake_function){
        .address = address,
        .config =
            {
                [CONFIG_IDENTITY] = VENDOR_RENESAS,
                [CONFIG_COMMAND] = STATUS_CAPABILITIES | STATUS_PARITY_ERROR,
                [CONFIG_CLASS] = class_code << 8 | 3,
                [CONFIG_BAR_LOW] = bar | BAR_64_BIT,
                [CONFIG_BAR_HIGH] = bar >> 32,
                [CONFIG_CAPABILITIES] = MSI_OFFSET,
                [MSI_OFFSET / 4] = CAPABILITY_MSI | POWER_OFFSET << 8,
                [POWER_OFFSET / 4] = CAPABILITY_POWER,
            },
    };
    return &functions[pc.function_count++];
}

void fake_pci_add_bridge(unsigned address, unsigned first_bus, unsigned last_bus)
{
    struct fake_function *bridge = fake_pci_add(address, CLASS_BRIDGE, 0);

    bridge->config[CONFIG_HEADER] = HEADER_BRIDGE;
    bridge->config[CONFIG_BUSES] = address >> 8 | first_bus << 8 | last_bus << 16;
}

uint64_t fake_pci_bar(const struct fake_function *function)
{
    return (uint64_t)function->config[CONFIG_BAR_HIGH] << 32 |
           (function->config[CONFIG_BAR_LOW] & ~BAR_FLAGS);
}

bool fake_pci_allows(const struct fake_function *function, uint32_t bits)
{
    unsigned bus = function->address >> 8;

    for (int i = 0; i < pc.function_count; i++) {
        const struct fake_function *other = &functions[i];
        uint32_t buses = other->config[CONFIG_BUSES];
        bool above = buses && (uint8_t)(buses >> 8) <= bus && bus <= buses >> 16;

        if ((above || other == function) && (other->config[CONFIG_COMMAND] & bits) != bits)
            return false;
    }
    return !(function->config[CONFIG_POWER_CONTROL] & POWER_D3) && pc.now >= function->awake_at;
}

static struct fake_function *selected_function(uint16_t port)
{
    unsigned address = (uint16_t)(selected >> 8);

    pc.port_accesses++;
    REQUIRE(port == DATA_PORT && selected >> 24 == 0x80 && selected % 4 == 0);
    for (int i = 0; i < pc.function_count; i++) {
        struct fake_function *function = &functions[i];
        bool echoes = !(function->config[CONFIG_HEADER] & HEADER_MULTI_FUNCTION);

        if (function->address == address || (echoes && function->address == (address & ~7U))) {
            REQUIRE(pc.now >= function->awake_at);
            return function;
        }
    }
    return NULL;
}

uint32_t inl(uint16_t port)
{
    const struct fake_function *function = selected_function(port);

    return function ? function->config[(uint8_t)selected / 4] : UINT32_MAX;
}

static void write_config(struct fake_function *function, int index, uint32_t value)
{
    uint32_t *config = function->config;

    if (index == CONFIG_COMMAND) {
        REQUIRE(value >> 16 == 0);
        REQUIRE(!(config[index] & ~value & (COMMAND_MEMORY | COMMAND_MASTER)));
        value |= config[index];
    } else if (index == CONFIG_BAR_LOW) {
        value = (value & ~BAR_FLAGS) | BAR_64_BIT;
    } else if (index == CONFIG_POWER_CONTROL) {
        /* Waking is a reset. */
        if (config[index] & ~value & POWER_D3) {
            function->awake_at = pc.now + MS(10);
            config[CONFIG_COMMAND] &= ~(COMMAND_MEMORY | COMMAND_MASTER);
            config[CONFIG_BAR_LOW] = BAR_64_BIT;
            config[CONFIG_BAR_HIGH] = 0;
        }
    } else if (index != CONFIG_BAR_HIGH) {
        REQUIRE(config[CONFIG_IDENTITY] == INTEL_8_SERIES);
        REQUIRE(index == CONFIG_USB2_ROUTED || index == CONFIG_USB3_ROUTED);
    }
    config[index] = value;
}

void outl(uint16_t port, uint32_t value)
{
    if (port == ADDRESS_PORT) {
        pc.port_accesses++;
        selected = value;
        return;
    }

    struct fake_function *function = selected_function(port);
    REQUIRE(function);
    write_config(function, (uint8_t)selected / 4, value);
}
