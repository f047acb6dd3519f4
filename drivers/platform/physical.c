#include "drivers/platform/physical.h"

#define ADDRESS_SPACE (1ULL << 32)

static physical_mapper *mapper;

void physical_set_mapper(physical_mapper *map)
{
    mapper = map;
}

void *physical_map(uint64_t physical, size_t size, enum caching caching)
{
    if (mapper)
        return mapper(physical, size, caching);
    if (physical >= ADDRESS_SPACE || size > ADDRESS_SPACE - physical)
        return NULL;
    return (void *)(uintptr_t)physical;
}
