/* The global descriptor table (GDT) lists segments, and the interrupt one (IDT) handlers. */
#pragma once

#include "lib/util.h"

/* A selector is a segment's offset in the GDT. Both of these span all 4 GiB. */
enum { SELECTOR_CODE = 0x08, SELECTOR_DATA = 0x10 };

/* Loads both tables. From here on, interrupts and exceptions go to interrupts.h. */
void descriptors_load(void);

/* Returns the new segment's selector. `limit` is the offset of its last byte, and `access` the byte
 * that gives a descriptor's type. There is room for five more. */
uint16_t descriptors_add_segment(uint32_t base, uint32_t limit, uint8_t access);

void descriptors_set_gate(int vector, uint16_t selector, uint32_t offset, uint8_t access);
