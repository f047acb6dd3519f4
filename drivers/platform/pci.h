/* PCI configuration space, by ports CF8 and CFC (PCI Local Bus 3.0, chapters 3.2.2.3 and 6). */
#pragma once

#include "lib/util.h"

enum {
    PCI_NONE = -1,
    PCI_MAX_FUNCTIONS = 512, /* any more are not found */
    PCI_IDS = 0x00,          /* the register that holds device << 16 | vendor */
    PCI_VENDOR_INTEL = 0x8086,
    PCI_WAKE_MS = 10, /* a function that was asleep must be left alone for this long */
};

/* Bits of the command register. */
enum { PCI_MEMORY = BIT(1), PCI_BUS_MASTER = BIT(2) };

/* A function's address is bus << 8 | device << 3 | function. People write it as 00:14.0. */
#define PCI_PATTERN "%02x:%02x.%u"
#define PCI_PARTS(function) (function) >> 8, (function) >> 3 & 31, (function) % 8

/* What the scan has found, in order of address. There is one scan, for all drivers. */
extern struct pci_list {
    int devices_scanned, count;
    struct pci_entry {
        uint32_t class_code; /* class, subclass and programming interface, a byte each */
        uint16_t function;
        uint8_t secondary_bus; /* the bus behind a bridge; 0 for anything else */
    } entries[PCI_MAX_FUNCTIONS];
} pci_list;

/* Of the functions of this class, the one at `index` from 0, or PCI_NONE. It first finishes the
 * scan, which takes some 16,400 port accesses: more than a frame, if each takes a microsecond. */
int pci_find(uint32_t class_code, int index);

/* Does a quarter of the scan, for a caller between frames. Returns true once it is complete. */
bool pci_scan_step(void);

/* `offset` is a multiple of 4. What is not there reads as all ones. */
uint32_t pci_read(unsigned function, int offset);
void pci_write(unsigned function, int offset, uint32_t value);

/* Sets command bits in a function that was found, and in every bridge on the way to it. */
void pci_enable(unsigned function, uint32_t bits);

/* Asks for full power. Returns true if the function was asleep, and so may lose its address. */
bool pci_wake(unsigned function);

/* The memory address in the first base address register; 0 if it has none. */
uint64_t pci_address(unsigned function);
void pci_restore_address(unsigned function, uint64_t address);
