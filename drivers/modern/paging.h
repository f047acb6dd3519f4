/* PAE paging, which came with the Pentium Pro. It reaches devices above 4 GiB, makes a framebuffer
 * write-combining, and turns a stray pointer into a fault: only what was asked for is mapped. */
#pragma once

#include "drivers/platform/physical.h"
#include "lib/arena.h"

enum { PAGE_BYTES = 4096 };

/* Page tables will be taken from `arena`. */
void paging_prepare(struct arena *arena);

/* Maps RAM to its own address, which must be below RAM_LIMIT. */
void paging_identity_map(const void *start, const void *end);

/* Switches paging on, once the kernel and the arena are mapped. Returns CR3. */
uintptr_t paging_enable(void);

/* From here on, a page fault is explained: a null pointer, a stack overflow or a bad pointer. */
void page_faults_start(uintptr_t cr3);

/* Maps a device to the next free addresses from RAM_LIMIT up. */
physical_mapper paging_map;
