/* An ordinary handler runs on the stack that it interrupted, which is no use when that stack has
 * overflowed. So page faults and double faults go through a task gate: the CPU saves its registers
 * in one task state segment (TSS) and loads them, stack pointer and all, from another. See Intel's
 * Software Developer's Manual, volume 3, on task management. */
#include "drivers/modern/page_faults.h"

#include "boot/layout.h"
#include "drivers/cpu/control.h"
#include "drivers/cpu/descriptors.h"
#include "drivers/cpu/instructions.h"
#include "drivers/cpu/interrupts.h"
#include "lib/format.h"

enum { ACCESS_TSS = 0x89, ACCESS_TASK_GATE = 0x85 };
enum { TSS_MAIN, TSS_PAGE_FAULT, TSS_DOUBLE_FAULT, TSS_COUNT };
enum { FAULT_STACK_BYTES = 8192, EFLAGS_ALWAYS_SET = BIT(1) };

struct tss {
    uint32_t previous, ring_stacks[6], cr3, eip, eflags;
    uint32_t eax, ecx, edx, ebx, esp, ebp, esi, edi;
    uint32_t es, cs, ss, ds, fs, gs, ldt, io_map;
};

static _Alignas(512) struct tss tss[TSS_COUNT]; /* none may cross a page */
static _Alignas(uint32_t) uint8_t fault_stacks[TSS_COUNT - 1][FAULT_STACK_BYTES];

static _Noreturn void report(const char *cause)
{
    /* The task switch set this bit, which would make the crash screen's SIMD code fault. */
    cpu_write_cr0(cpu_read_cr0() & ~CR0_TASK_SWITCHED);
    interrupts_fault(cause, tss[TSS_MAIN].eip, tss[TSS_MAIN].esp);
}

static _Noreturn void on_page_fault(void)
{
    uintptr_t touched = cpu_read_cr2();
    char text[32];

    if (touched >= (uintptr_t)stack_guard && touched < (uintptr_t)stack_bottom)
        report("stack overflow");
    if (touched < (uintptr_t)kernel_start) /* a member or an element of NULL, too */
        report("null pointer");
    format_text(text, sizeof text, "bad pointer 0x%08zx", (size_t)touched);
    report(text);
}

static _Noreturn void on_double_fault(void)
{
    report("double fault");
}

/* Returns its selector. */
static uint16_t add_tss(int index, uintptr_t cr3)
{
    tss[index].cr3 = cr3;
    return descriptors_add_segment((uintptr_t)&tss[index], sizeof *tss - 1, ACCESS_TSS);
}

static void add_handler(int vector, int index, void (*entry)(void), uintptr_t cr3)
{
    tss[index] = (struct tss){
        .eip = (uintptr_t)entry,
        .esp = (uintptr_t)fault_stacks[index - 1] + FAULT_STACK_BYTES,
        .eflags = EFLAGS_ALWAYS_SET,
        .cs = SELECTOR_CODE,
        .ss = SELECTOR_DATA,
        .ds = SELECTOR_DATA,
        .es = SELECTOR_DATA,
    };
    descriptors_set_gate(vector, add_tss(index, cr3), 0, ACCESS_TASK_GATE);
}

void page_faults_start(uintptr_t cr3)
{
    __asm__ volatile("ltr %0" : : "r"(add_tss(TSS_MAIN, cr3)) : "memory");
    add_handler(EXCEPTION_PAGE_FAULT, TSS_PAGE_FAULT, on_page_fault, cr3);
    add_handler(EXCEPTION_DOUBLE_FAULT, TSS_DOUBLE_FAULT, on_double_fault, cr3);
}
