/* Paging, on every CPU with PAE. It reaches devices above 4 GiB, makes a framebuffer
 * write-combining, and turns a stray pointer into a fault: only what was asked for is mapped. */
#pragma once

#include "drivers/platform/physical.h"
#include "lib/arena.h"

enum { PAGE_BYTES = 4096 };

/* RAM keeps its physical address and must lie below this one. Devices are mapped from here up. */
#define PAGING_WINDOW 0x80000000U

/* Page tables will be taken from `arena`. On a CPU without PAE, paging stays off. */
void paging_prepare(struct arena *arena);

/* Maps RAM to its own address. */
void paging_keep(const void *start, const void *end);

/* Switches paging on, once the kernel and the arena are kept. Returns CR3, or 0 without PAE. */
uintptr_t paging_enable(void);
