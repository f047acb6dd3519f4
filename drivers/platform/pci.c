#include "drivers/platform/pci.h"

#include "drivers/cpu/io.h"

enum { PORT_ADDRESS = 0xCF8, PORT_DATA = 0xCFC };
#define ADDRESS_ENABLE BIT(31)

enum { FUNCTIONS_PER_DEVICE = 8, FUNCTIONS_PER_BUS = 256 };

/* The configuration header. */
enum {
    IDENTITY = 0x00,
    NO_VENDOR = 0xFFFF,

    COMMAND = 0x04, /* the upper half is the status, whose bits clear on writing 1 */
    HAS_CAPABILITIES = BIT(20),

    CLASS = 0x08,

    HEADER = 0x0C,
    HEADER_TYPE = 0x7F << 16,
    HEADER_BRIDGE = 1 << 16,
    HEADER_MULTI_FUNCTION = BIT(23),

    BAR_LOW = 0x10,
    BAR_IS_PORT = BIT(0),
    BAR_IS_64_BIT = BIT(2),
    BAR_FLAGS = 0xF,
    BAR_HIGH = 0x14,

    BRIDGE_BUSES = 0x18, /* the second byte is the bus behind the bridge */

    FIRST_CAPABILITY = 0x34,
};

/* A capability starts with its kind and the offset of the next, a byte each. */
enum {
    CAPABILITY_OFFSET = 0xFC,
    MAX_CAPABILITIES = 48,

    CAPABILITY_POWER = 1,
    POWER_CONTROL = 4,
    POWER_STATE = 3, /* 0 is D0, fully on */
};

/* The bridge that leads to each bus, plus one; 0 for a root bus. */
static uint16_t bridge_to[PCI_BUSES];

static void select_register(unsigned function, int offset)
{
    outl(PORT_ADDRESS, ADDRESS_ENABLE | function << 8 | offset);
}

uint32_t pci_read(unsigned function, int offset)
{
    select_register(function, offset);
    return inl(PORT_DATA);
}

void pci_write(unsigned function, int offset, uint32_t value)
{
    select_register(function, offset);
    outl(PORT_DATA, value);
}

bool pci_is(unsigned function, uint32_t vendor, uint32_t product)
{
    return pci_read(function, IDENTITY) == (product << 16 | vendor);
}

void pci_scan(unsigned bus, uint32_t class_code, void (*found)(unsigned function))
{
    for (unsigned i = 0; i < FUNCTIONS_PER_BUS; i++) {
        unsigned function = bus * FUNCTIONS_PER_BUS + i;
        uint32_t header = 0;

        if ((uint16_t)pci_read(function, IDENTITY) != NO_VENDOR) {
            header = pci_read(function, HEADER);
            if ((header & HEADER_TYPE) == HEADER_BRIDGE) {
                uint8_t behind = pci_read(function, BRIDGE_BUSES) >> 8;
                if (behind > bus)
                    bridge_to[behind] = function + 1;
            } else if (pci_read(function, CLASS) >> 8 == class_code) {
                found(function);
            }
        }
        /* A device with one function may answer as all eight. */
        if (i % FUNCTIONS_PER_DEVICE == 0 && !(header & HEADER_MULTI_FUNCTION))
            i += FUNCTIONS_PER_DEVICE - 1;
    }
}

void pci_enable(unsigned function, uint32_t bits)
{
    unsigned bridge = bridge_to[function / FUNCTIONS_PER_BUS];

    if (bridge)
        pci_enable(bridge - 1, bits);
    pci_write(function, COMMAND, (uint16_t)pci_read(function, COMMAND) | bits);
}

bool pci_wake(unsigned function)
{
    if (!(pci_read(function, COMMAND) & HAS_CAPABILITIES))
        return false;

    int offset = pci_read(function, FIRST_CAPABILITY) & CAPABILITY_OFFSET;
    for (int i = 0; offset && i < MAX_CAPABILITIES; i++) {
        uint32_t capability = pci_read(function, offset);

        if ((uint8_t)capability == CAPABILITY_POWER) {
            uint32_t control = pci_read(function, offset + POWER_CONTROL);
            pci_write(function, offset + POWER_CONTROL, control & ~POWER_STATE);
            return control & POWER_STATE;
        }
        offset = capability >> 8 & CAPABILITY_OFFSET;
    }
    return false;
}

uint64_t pci_address(unsigned function)
{
    uint32_t low = pci_read(function, BAR_LOW);
    uint64_t high = low & BAR_IS_64_BIT ? pci_read(function, BAR_HIGH) : 0;

    return low & BAR_IS_PORT ? 0 : high << 32 | (low & ~BAR_FLAGS);
}

void pci_restore_address(unsigned function, uint64_t address)
{
    pci_write(function, BAR_LOW, address);
    if (address >> 32)
        pci_write(function, BAR_HIGH, address >> 32);
}
