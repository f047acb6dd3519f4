/* Intel's Software Developer's Manual, volume 3, sections 3.4.5 and 6.11. A descriptor's fields lie
 * in pieces because the 386 had to fit them around the 286's. */
#include "drivers/cpu/descriptors.h"

#include "drivers/cpu/idt_layout.h"

/* Access bytes: present, ring 0 (the kernel's privilege), and a type. */
enum { ACCESS_CODE = 0x9A, ACCESS_DATA = 0x92, ACCESS_INTERRUPT_GATE = 0x8E };
enum { FLAG_32_BIT = BIT(22), FLAG_LIMIT_IN_PAGES = BIT(23), LIMIT_MAX = 0xFFFFF, PAGE_BITS = 12 };
enum { GDT_ENTRIES = 8, IDT_ENTRIES = 256 };

struct descriptor {
    uint32_t low, high;
};

struct __attribute__((packed)) table_pointer {
    uint16_t limit;
    const void *base;
};

extern const uint8_t interrupt_stubs[]; /* in stubs.S */

static _Alignas(8) struct descriptor gdt[GDT_ENTRIES], idt[IDT_ENTRIES];
static int last_segment; /* entry 0 must stay empty */

uint16_t descriptors_add_segment(uint32_t base, uint32_t limit, uint8_t access)
{
    uint32_t flags = limit > LIMIT_MAX ? FLAG_32_BIT | FLAG_LIMIT_IN_PAGES : 0;

    limit >>= flags ? PAGE_BITS : 0;
    gdt[++last_segment] = (struct descriptor){base << 16 | (limit & 0xFFFF),
                                              (base & 0xFF000000) | flags | (limit & 0xF0000) |
                                                  access << 8 | (base >> 16 & 0xFF)};
    return last_segment * sizeof *gdt;
}

void descriptors_set_gate(int vector, uint16_t selector, uint32_t offset, uint8_t access)
{
    idt[vector] = (struct descriptor){(uint32_t)selector << 16 | (offset & 0xFFFF),
                                      (offset & 0xFFFF0000) | access << 8};
}

void descriptors_load(void)
{
    struct table_pointer gdt_pointer = {sizeof gdt - 1, gdt}, idt_pointer = {sizeof idt - 1, idt};

    descriptors_add_segment(0, UINT32_MAX, ACCESS_CODE);
    descriptors_add_segment(0, UINT32_MAX, ACCESS_DATA);
    for (int vector = 0; vector < IDT_ENTRIES; vector++) {
        int stub = vector < STUB_COUNT ? vector : INTERRUPT_UNEXPECTED;

        descriptors_set_gate(vector, SELECTOR_CODE, (uintptr_t)&interrupt_stubs[stub * STUB_BYTES],
                             ACCESS_INTERRUPT_GATE);
    }

    /* A segment register keeps its old descriptor until it is loaded again; CS, by a far jump. */
    __asm__ volatile("lgdt %[gdt]\n"
                     "ljmp %[code], $1f\n"
                     "1: mov %[data], %%ds\n"
                     "mov %[data], %%es\n"
                     "mov %[data], %%fs\n"
                     "mov %[data], %%gs\n"
                     "mov %[data], %%ss\n"
                     "lidt %[idt]"
                     :
                     : [gdt] "m"(gdt_pointer), [idt] "m"(idt_pointer), [code] "i"(SELECTOR_CODE),
                       [data] "r"(SELECTOR_DATA)
                     : "memory");
}
