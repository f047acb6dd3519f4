/* Reaching devices and the firmware's tables by their physical address. */
#pragma once

#include "lib/util.h"

enum caching { CACHE_WRITE_BACK, CACHE_WRITE_COMBINING, CACHE_OFF };

/* Gives a pointer to those bytes, or NULL if this CPU cannot reach them. */
typedef void *physical_mapper(uint64_t physical, size_t size, enum caching caching);

/* Until a part turns paging on and sets its own mapper, an address below 4 GiB is its own pointer,
 * and the caching is the firmware's choice. */
physical_mapper physical_map;
void physical_set_mapper(physical_mapper *map);
