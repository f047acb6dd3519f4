/* Intel's Software Developer's Manual, volume 3: PAE paging, and the page attribute table. */
#include "drivers/modern/paging.h"

#include "boot/layout.h"
#include "drivers/cpu/features.h"
#include "drivers/cpu/instructions.h"

/* An address splits into a directory (2 bits), a table (9), a page (9) and an offset (12). */
enum { DIRECTORIES = 4, ENTRIES = 512, DIRECTORY_SHIFT = 30, TABLE_SHIFT = 21, PAGE_SHIFT = 12 };
#define ADDRESS_SPACE (1ULL << 32)

enum { ENTRY_PRESENT = BIT(0), ENTRY_WRITABLE = BIT(1), ENTRY_PWT = BIT(3), ENTRY_PCD = BIT(4) };

/* An entry's write-through (PWT) and cache-disable (PCD) bits index the PAT. We keep the CPU's
 * default table, but make its second type write-combining: writes go out in bursts. */
#define MSR_PAT 0x277
enum { PAT_UNCACHED = 0, PAT_WRITE_COMBINING = 1, PAT_WRITE_BACK = 6, PAT_WEAK_UNCACHED = 7 };
#define PAT_TYPES \
    (PAT_WRITE_BACK | PAT_WRITE_COMBINING << 8 | PAT_WEAK_UNCACHED << 16 | PAT_UNCACHED << 24)

static struct arena *table_memory;
static uint64_t *root;
static uint64_t next_free;

/* The table that `entry` points to, made if there is none. NULL if memory has run out. */
static uint64_t *table_under(uint64_t *entry, unsigned flags)
{
    if (!*entry) {
        void *table = arena_try(table_memory, PAGE_BYTES, PAGE_BYTES);
        *entry = table ? (uintptr_t)table | flags : 0;
    }
    return (uint64_t *)(uintptr_t)(*entry & -(uint64_t)PAGE_BYTES);
}

/* No mapping ever changes, and the CPU remembers no missing ones, so there is no TLB to flush. */
static bool map_pages(uint32_t address, uint64_t physical, uint64_t size, unsigned flags)
{
    for (uint64_t done = 0; done < size; done += PAGE_BYTES, address += PAGE_BYTES) {
        uint64_t *directory = table_under(&root[address >> DIRECTORY_SHIFT], ENTRY_PRESENT);
        uint64_t *table = table_under(&directory[(address >> TABLE_SHIFT) % ENTRIES],
                                      ENTRY_PRESENT | ENTRY_WRITABLE);
        if (!table)
            return false;
        table[(address >> PAGE_SHIFT) % ENTRIES] =
            (physical + done) | flags | ENTRY_PRESENT | ENTRY_WRITABLE;
    }
    return true;
}

void paging_prepare(struct arena *arena)
{
    table_memory = arena;
    next_free = RAM_LIMIT;
    root = arena_take(arena, DIRECTORIES * sizeof *root);

    /* The CPU reads these four entries only when paging is switched on. */
    for (int i = 0; i < DIRECTORIES; i++)
        table_under(&root[i], ENTRY_PRESENT);
}

void paging_identity_map(const void *start, const void *end)
{
    uintptr_t first = (uintptr_t)start & -(uintptr_t)PAGE_BYTES;

    map_pages(first, first, (uintptr_t)end - first, 0);
}

uintptr_t paging_enable(void)
{
    if (cpu_features.pat)
        cpu_write_msr(MSR_PAT, (uint64_t)PAT_TYPES << 32 | PAT_TYPES);
    cpu_write_cr3((uintptr_t)root);
    cpu_write_cr4(CR4_PAE); /* and none of what the firmware left there */
    cpu_write_cr0(cpu_read_cr0() | CR0_PAGING);
    return (uintptr_t)root;
}

static unsigned caching_flags(enum caching caching)
{
    if (caching == CACHE_OFF)
        return ENTRY_PCD | ENTRY_PWT;
    return caching == CACHE_WRITE_COMBINING && cpu_features.pat ? ENTRY_PWT : 0;
}

void *paging_map(uint64_t physical, size_t size, enum caching caching)
{
    uint64_t reach = 1ULL << cpu_features.address_bits;

    if (physical >= reach || size > reach - physical)
        return NULL;

    uint32_t offset = physical % PAGE_BYTES;
    uint64_t address = next_free;
    uint64_t span = ((uint64_t)offset + size + PAGE_BYTES - 1) & -(uint64_t)PAGE_BYTES;

    if (span > ADDRESS_SPACE - address)
        return NULL;
    next_free += span;
    if (!map_pages(address, physical - offset, span, caching_flags(caching)))
        return NULL;
    return (void *)(uintptr_t)(address + offset);
}
