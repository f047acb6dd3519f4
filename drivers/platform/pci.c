#include "drivers/platform/pci.h"

#include "drivers/cpu/io.h"

enum { PORT_ADDRESS = 0xCF8, PORT_DATA = 0xCFC };
#define ADDRESS_ENABLE BIT(31)

enum { FUNCTIONS_PER_DEVICE = 8, FUNCTIONS_PER_BUS = 256 };
enum { DEVICES = 256 * 32, DEVICES_PER_STEP = DEVICES / 4 }; /* on all buses together */

/* The configuration header. */
enum {
    NO_VENDOR = 0xFFFF, /* in PCI_IDS */

    COMMAND = 0x04, /* the upper half is the status, whose bits clear on writing 1 */
    HAS_CAPABILITIES = BIT(20),

    CLASS = 0x08, /* the low byte is the revision */

    HEADER = 0x0C,
    HEADER_TYPE = 0x7F << 16,
    HEADER_BRIDGE = 1 << 16,
    HEADER_MULTI_FUNCTION = BIT(23),

    BAR_LOW = 0x10,
    BAR_IS_PORT = BIT(0),
    BAR_IS_64_BIT = BIT(2),
    BAR_FLAGS = 0xF,
    BAR_HIGH = 0x14,

    BRIDGE_BUSES = 0x18, /* primary, secondary and subordinate bus number, a byte each */

    FIRST_CAPABILITY = 0x34,
};

/* A capability starts with its ID and the offset of the next, a byte each. */
enum {
    CAPABILITY_OFFSET = 0xFC,
    MAX_CAPABILITIES = 48,

    CAPABILITY_POWER = 1,
    POWER_CONTROL = 4,
    POWER_STATE = 3, /* 0 is D0, fully on */
};

struct pci_list pci_list;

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

static void scan_device(unsigned first)
{
    for (unsigned function = first; function < first + FUNCTIONS_PER_DEVICE; function++) {
        bool present = (uint16_t)pci_read(function, PCI_IDS) != NO_VENDOR;
        uint32_t header = present ? pci_read(function, HEADER) : 0;
        bool is_bridge = (header & HEADER_TYPE) == HEADER_BRIDGE;

        if (present && pci_list.count < PCI_MAX_FUNCTIONS)
            pci_list.entries[pci_list.count++] = (struct pci_entry){
                .class_code = pci_read(function, CLASS) >> 8,
                .function = function,
                .secondary_bus = is_bridge ? pci_read(function, BRIDGE_BUSES) >> 8 : 0,
            };
        /* A device with one function may answer as all eight. */
        if (function == first && !(header & HEADER_MULTI_FUNCTION))
            return;
    }
}

/* Following bridges from bus 0 would be quicker, but no bridge leads to a PC's other root buses. */
bool pci_scan_step(void)
{
    for (int i = 0; i < DEVICES_PER_STEP && pci_list.devices_scanned < DEVICES; i++)
        scan_device(pci_list.devices_scanned++ * FUNCTIONS_PER_DEVICE);
    return pci_list.devices_scanned == DEVICES;
}

int pci_find(uint32_t class_code, int index)
{
    while (!pci_scan_step())
        continue;
    for (int i = 0; i < pci_list.count; i++)
        if (pci_list.entries[i].class_code == class_code && index-- == 0)
            return pci_list.entries[i].function;
    return PCI_NONE;
}

void pci_enable(unsigned function, uint32_t bits)
{
    int bus = function / FUNCTIONS_PER_BUS;

    /* A bridge is on a lower bus than what is behind it, unless the firmware never set it up. */
    for (int i = 0; i < pci_list.count; i++) {
        const struct pci_entry *entry = &pci_list.entries[i];

        if (entry->secondary_bus == bus && entry->function / FUNCTIONS_PER_BUS < bus)
            pci_enable(entry->function, bits);
    }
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
