/* The one arena from which the kernel takes all its big buffers. */
#pragma once

#include "boot/info.h"
#include "lib/arena.h"

/* A boot_reach, while every address is still its own pointer. */
const uint8_t *memory_before_paging(uint32_t address, uint32_t size);

/* The addresses that the arena may have. */
struct boot_range memory_wanted(void);

/* Makes an arena of `ram`, and switches paging on. */
struct arena *memory_start(struct boot_range ram);
