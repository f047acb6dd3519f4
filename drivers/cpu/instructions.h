/* The instructions that C cannot express. Host tests link a fake CPU in their place. */
#pragma once

#include "lib/util.h"

/* Bits of the control registers. Intel's Software Developer's Manual, volume 3, section 2.5. */
#define CR0_MONITOR_FPU BIT(1)
#define CR0_EMULATE_FPU BIT(2)
#define CR0_TASK_SWITCHED BIT(3)
#define CR0_NATIVE_FPU_ERRORS BIT(5)
#define CR0_PAGING BIT(31)

#define CR4_PAE BIT(5)
#define CR4_SSE BIT(9)
#define CR4_SSE_EXCEPTIONS BIT(10)
#define CR4_XSAVE BIT(18)

#define XCR0_X87 BIT(0)
#define XCR0_SSE BIT(1)
#define XCR0_AVX BIT(2)

struct cpuid {
    uint32_t eax, ebx, ecx, edx;
};

/* The CPUID instruction, which early 486s lack. A leaf is one of its pages of answers. */
bool cpu_has_cpuid(void);
struct cpuid cpu_id(uint32_t leaf);

/* Each of these faults on a CPU that lacks it: ask cpu_features first. An MSR is a model-specific
 * register, and XCR0 says which SIMD registers are switched on. */
uint64_t cpu_read_tsc(void);
uint64_t cpu_read_msr(uint32_t msr);
void cpu_write_msr(uint32_t msr, uint64_t value);
void cpu_write_xcr0(uint32_t value);
void cpu_write_cr4(uintptr_t value);
uintptr_t cpu_read_cr4(void);

uintptr_t cpu_read_cr0(void);
uintptr_t cpu_read_cr2(void);
void cpu_write_cr0(uintptr_t value);
void cpu_write_cr3(uintptr_t value);

/* Returns whether interrupts were on, which is what cpu_set_interrupts() puts back. */
bool cpu_disable_interrupts(void);
void cpu_set_interrupts(bool on);

/* Call with interrupts off. Sleeps until one has been handled, and leaves them off. An interrupt
 * that is already waiting wakes it too, so none is lost between a check and this call. */
void cpu_sleep(void);

_Noreturn void cpu_stop(void);

/* Resets the CPU by raising an exception that it cannot deliver. */
_Noreturn void cpu_triple_fault(void);
