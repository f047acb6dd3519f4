#include "tests/unit/firmware/fake_memory.h"

#include <stdlib.h>
#include <string.h>

#include "drivers/cpu/io.h"
#include "drivers/platform/physical.h"
#include "tests/unit/support/unit.h"

uint8_t ram[1024 * 1024];

static void *views[20000];
static int view_count;

void ram_forget(void)
{
    while (view_count)
        free(views[--view_count]);
}

void ram_clear(void)
{
    ram_forget();
    memset(ram, 0, sizeof ram);
}

uint32_t ram_put(uint32_t address, uint64_t value, int size)
{
    for (; size > 0; size--, value >>= 8)
        ram[address++] = (uint8_t)value;
    return address;
}

const uint8_t *ram_view(uint32_t address, uint32_t size)
{
    if (size == 0 || address >= sizeof ram || size > sizeof ram - address)
        return NULL;
    assert_true(view_count < COUNT_OF(views));
    return memcpy(views[view_count++] = malloc(size), ram + address, size);
}

void *physical_map(uint64_t physical, size_t size, enum caching caching)
{
    assert_int_equal(caching, CACHE_WRITE_BACK);
    return physical <= UINT32_MAX ? (void *)ram_view(physical, size) : NULL;
}

void outb(uint16_t port, uint8_t value)
{
    fail_msg("reading tables wrote %d to port %x", value, port);
}
