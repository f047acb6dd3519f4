/* I/O ports and device memory. Host tests link fake devices in place of these functions. */
#pragma once

#include "lib/util.h"

/* Named for the instructions: b is a byte, and l is 32 bits. The port comes first. */
uint8_t inb(uint16_t port);
uint32_t inl(uint16_t port);
void outb(uint16_t port, uint8_t value);
void outl(uint16_t port, uint32_t value);

/* One 32-bit access. Earlier writes to memory are complete before it, as DMA needs. */
uint32_t mmio_read32(const void *address);
void mmio_write32(void *address, uint32_t value);
