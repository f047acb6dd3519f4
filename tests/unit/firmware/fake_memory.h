/* The first MiB of a PC, holding tables. Each view of it is a block of exactly the size asked for,
 * so that AddressSanitizer catches a parser that reads further. It stands in for physical_map(). */
#pragma once

#include "lib/util.h"

extern uint8_t ram[1024 * 1024];

/* Frees the views. */
void ram_forget(void);
void ram_clear(void);

/* Writes a little-endian number, and returns the address after it. */
uint32_t ram_put(uint32_t address, uint64_t value, int size);

const uint8_t *ram_view(uint32_t address, uint32_t size);
