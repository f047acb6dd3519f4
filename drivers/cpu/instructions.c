#include "drivers/cpu/instructions.h"

enum { EFLAGS_INTERRUPTS = BIT(9), EFLAGS_ID = BIT(21) };

static uint32_t read_flags(void)
{
    uint32_t flags;
    __asm__ volatile("pushf; pop %0" : "=r"(flags));
    return flags;
}

bool cpu_has_cpuid(void)
{
    /* The ID flag can be changed only on a CPU that has the instruction. */
    uint32_t before = read_flags();
    __asm__ volatile("push %0; popf" : : "r"(before ^ EFLAGS_ID) : "cc");
    return (read_flags() ^ before) & EFLAGS_ID;
}

struct cpuid cpu_id(uint32_t leaf)
{
    struct cpuid id;
    __asm__ volatile("cpuid"
                     : "=a"(id.eax), "=b"(id.ebx), "=c"(id.ecx), "=d"(id.edx)
                     : "a"(leaf), "c"(0));
    return id;
}

uint64_t cpu_read_tsc(void)
{
    uint64_t value;
    __asm__ volatile("rdtsc" : "=A"(value));
    return value;
}

uint64_t cpu_read_msr(uint32_t msr)
{
    uint64_t value;
    __asm__ volatile("rdmsr" : "=A"(value) : "c"(msr));
    return value;
}

void cpu_write_msr(uint32_t msr, uint64_t value)
{
    __asm__ volatile("wrmsr" : : "c"(msr), "A"(value) : "memory");
}

void cpu_write_xcr0(uint32_t value)
{
    __asm__ volatile("xsetbv" : : "c"(0), "a"(value), "d"(0));
}

uintptr_t cpu_read_cr0(void)
{
    uintptr_t value;
    __asm__ volatile("mov %%cr0, %0" : "=r"(value));
    return value;
}

uintptr_t cpu_read_cr2(void)
{
    uintptr_t value;
    __asm__ volatile("mov %%cr2, %0" : "=r"(value));
    return value;
}

uintptr_t cpu_read_cr4(void)
{
    uintptr_t value;
    __asm__ volatile("mov %%cr4, %0" : "=r"(value));
    return value;
}

void cpu_write_cr0(uintptr_t value)
{
    __asm__ volatile("mov %0, %%cr0" : : "r"(value) : "memory");
}

void cpu_write_cr3(uintptr_t value)
{
    __asm__ volatile("mov %0, %%cr3" : : "r"(value) : "memory");
}

void cpu_write_cr4(uintptr_t value)
{
    __asm__ volatile("mov %0, %%cr4" : : "r"(value) : "memory");
}

bool cpu_disable_interrupts(void)
{
    bool were_on = read_flags() & EFLAGS_INTERRUPTS;
    cpu_set_interrupts(false);
    return were_on;
}

void cpu_set_interrupts(bool on)
{
    if (on)
        __asm__ volatile("sti" : : : "memory");
    else
        __asm__ volatile("cli" : : : "memory");
}

void cpu_sleep(void)
{
    /* STI takes effect one instruction late, so nothing comes between it and HLT. */
    __asm__ volatile("sti; hlt; cli" : : : "memory");
}

void cpu_stop(void)
{
    for (;;) /* an NMI ends a HLT */
        __asm__ volatile("cli; hlt");
}

void cpu_triple_fault(void)
{
    static const uint16_t empty_table[3];

    __asm__ volatile("cli; lidt %0; int3" : : "m"(empty_table));
    cpu_stop();
}
