/* Reaching devices and the firmware's tables by their physical address. */
#pragma once

#include "lib/util.h"

enum caching { CACHE_WRITE_BACK, CACHE_WRITE_COMBINING, CACHE_OFF };

/* A pointer to those bytes, or NULL if this CPU cannot reach them. Without paging, an address below
 * 4 GiB is its own pointer, and the caching is the firmware's choice. */
void *physical_map(uint64_t physical, size_t size, enum caching caching);
