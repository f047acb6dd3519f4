#include "drivers/cpu/features.h"
#include "drivers/modern/paging.h"
#include "tests/unit/cpu/fake_cpu.h"
#include "tests/unit/support/unit.h"

#define UNMAPPED UINT64_MAX
#define HIGH_FRAMEBUFFER 0x7000000000ULL

enum { PAE = 1 << 6, PAT = 1 << 16, UNCACHED = 0, WRITE_COMBINING = 1, WRITE_BACK = 6 };

static uint8_t memory[256 * 1024];
static struct arena arena;

static void start(uint32_t features, uint32_t address_bits)
{
    cpu = (struct fake_cpu){
        .has_cpuid = true,
        .basic = {{1}, {.edx = features}},
        .extended = {[0] = {0x80000008}, [8] = {address_bits}},
        .pat = 0x0007040600070406,
    };
    features_detect();
    arena = arena_over(memory, sizeof memory);
    paging_prepare(&arena);
    paging_identity_map((void *)0x100000, (void *)0x300800);
    uintptr_t cr3 = paging_enable();
    assert_int_equal(cr3, cpu.cr3);
    physical_set_mapper(paging_map);
}

/* Walks the tables as the CPU would, to the physical address and its memory type. */
static uint64_t translate(const void *pointer, int *type)
{
    uint32_t address = (uintptr_t)pointer;
    uint64_t entry = ((const uint64_t *)cpu.cr3)[address >> 30];

    assert_true((cpu.cr0 & 1U << 31) && (cpu.cr4 & 1 << 5) && cpu.cr3 % 32 == 0);
    assert_int_equal(entry & 0x1E7, 1); /* the others are reserved at this level */
    for (int shift = 21; shift >= 12; shift -= 9) {
        entry = ((const uint64_t *)(uintptr_t)(entry & ~0xFFFULL))[address >> shift & 511];
        if ((entry & 3) != 3)
            return UNMAPPED;
    }
    *type = (int)(cpu.pat >> 8 * ((entry >> 3 & 3) | (entry >> 7 & 1) << 2) & 7);
    return (entry & ~0xFFFULL) | (address & 0xFFF);
}

static void assert_maps(const uint8_t *pointer, uint64_t physical, size_t size, int wanted_type)
{
    int type = -1;

    assert_non_null(pointer);
    for (size_t at = 0; at < size; at += 4096) {
        assert_int_equal(translate(pointer + at, &type), physical + at);
        assert_int_equal(type, wanted_type);
    }
    assert_int_equal(translate(pointer + size - 1, &type), physical + size - 1);
}

TEST(ram_keeps_its_address_and_nothing_else_is_mapped)
{
    int type;

    start(PAE | PAT, 39);
    assert_maps((uint8_t *)0x100000, 0x100000, 0x200800, WRITE_BACK);
    assert_int_equal(translate(NULL, &type), UNMAPPED);
    assert_int_equal(translate((void *)0xFFFFF, &type), UNMAPPED);
    assert_int_equal(translate((void *)0x301000, &type), UNMAPPED);
}

TEST(a_4k_framebuffer_above_4_gib_is_write_combining_and_registers_are_uncached)
{
    size_t size = 3840 * 2160 * 4;

    start(PAE | PAT, 39);
    uint8_t *pixels = physical_map(HIGH_FRAMEBUFFER, size, CACHE_WRITE_COMBINING);
    uint8_t *registers = physical_map(0xFED00FF0, 0x20, CACHE_OFF);
    assert_maps(pixels, HIGH_FRAMEBUFFER, size, WRITE_COMBINING);
    assert_maps(registers, 0xFED00FF0, 0x20, UNCACHED);
}

TEST(without_pat_the_firmwares_memory_type_stands)
{
    start(PAE, 36);
    assert_maps(physical_map(0xE0000000, 8192, CACHE_WRITE_COMBINING), 0xE0000000, 8192,
                WRITE_BACK);
}

TEST(what_is_out_of_reach_is_refused)
{
    start(PAE | PAT, 36);
    assert_null(physical_map(HIGH_FRAMEBUFFER, 4096, CACHE_OFF));
    assert_null(physical_map(UINT64_MAX - 5, 4096, CACHE_OFF));
    assert_null(physical_map(0, 0x90000000, CACHE_OFF)); /* larger than the window */
    assert_null(physical_map(0, 0x40000000, CACHE_OFF)); /* its tables would not fit */

    physical_set_mapper(NULL); /* as without paging */
    assert_ptr_equal(physical_map(0xE0000000, 4096, CACHE_OFF), 0xE0000000);
    assert_null(physical_map(0xFFFFF000, 8192, CACHE_OFF));
}
