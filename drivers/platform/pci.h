/* PCI configuration space, through ports CF8 and CFC (PCI Local Bus 3.0, chapters 3.2.2.3 and 6).
 */
#pragma once

#include "lib/util.h"

enum {
    PCI_BUSES = 256,
    PCI_VENDOR_INTEL = 0x8086,
    PCI_WAKE_MS = 10, /* a function that was asleep must be left alone for this long */
};

/* Bits of the command register. */
enum { PCI_MEMORY = BIT(1), PCI_BUS_MASTER = BIT(2) };

/* A function's address is bus << 8 | device << 3 | function. People write it as 00:14.0. */
#define PCI_PATTERN "%02x:%02x.%u"
#define PCI_PARTS(function) (function) >> 8, (function) >> 3 & 31, (function) % 8

/* `offset` is a multiple of 4. What is not there reads as all ones. */
uint32_t pci_read(unsigned function, int offset);
void pci_write(unsigned function, int offset, uint32_t value);

bool pci_is(unsigned function, uint32_t vendor, uint32_t product);

/* Calls `found` for each function on a bus with this class, subclass and interface, a byte each.
 * Scan the buses in order from 0: that is how pci_enable() learns of the bridges. */
void pci_scan(unsigned bus, uint32_t class_code, void (*found)(unsigned function));

/* Sets command bits in a function and in every bridge on the way to it. */
void pci_enable(unsigned function, uint32_t bits);

/* Asks for full power. Returns true if the function was asleep, and so may lose its address. */
bool pci_wake(unsigned function);

/* The memory address in the first base address register; 0 if it has none. */
uint64_t pci_address(unsigned function);
void pci_restore_address(unsigned function, uint64_t address);
