/* An ordinary handler runs on the stack that it interrupted, which is no use when that stack has
 * overflowed. So a page fault goes through a task gate: the CPU saves its registers in one task
 * state segment (TSS) and loads them, stack pointer and all, from another. See Intel's Software
 * Developer's Manual, volume 3, on task management. */
#include "boot/layout.h"
#include "drivers/cpu/descriptors.h"
#include "drivers/cpu/instructions.h"
#include "drivers/cpu/interrupts.h"
#include "drivers/modern/paging.h"
#include "lib/format.h"

enum { ACCESS_TSS = 0x89, ACCESS_TASK_GATE = 0x85 };
enum { HANDLER_STACK_BYTES = 8192, EFLAGS_ALWAYS_SET = BIT(1) };

struct tss {
    uint32_t previous, ring_stacks[6], cr3, eip, eflags;
    uint32_t eax, ecx, edx, ebx, esp, ebp, esi, edi;
    uint32_t es, cs, ss, ds, fs, gs, ldt, io_map;
};
enum { TSS_LIMIT = sizeof(struct tss) - 1 };

static _Alignas(128) struct tss interrupted, handler; /* neither may cross a page */
static _Alignas(uint32_t) uint8_t handler_stack[HANDLER_STACK_BYTES];

static _Noreturn void on_page_fault(void)
{
    uintptr_t touched = cpu_read_cr2();
    char text[32];
    const char *cause = text;

    format_text(text, sizeof text, "bad pointer 0x%08zx", (size_t)touched);
    if (touched >= (uintptr_t)stack_guard && touched < (uintptr_t)stack_bottom)
        cause = "stack overflow";
    if (touched < (uintptr_t)kernel_start) /* a member or an element of NULL, too */
        cause = "null pointer";

    /* The task switch set this bit, which would make the crash screen's SIMD code fault. */
    cpu_write_cr0(cpu_read_cr0() & ~CR0_TASK_SWITCHED);
    interrupts_fault(cause, interrupted.eip, interrupted.esp);
}

void page_faults_start(uintptr_t cr3)
{
    uint16_t from = descriptors_add_segment((uintptr_t)&interrupted, TSS_LIMIT, ACCESS_TSS);
    uint16_t to = descriptors_add_segment((uintptr_t)&handler, TSS_LIMIT, ACCESS_TSS);

    handler.cr3 = cr3;
    handler.eip = (uintptr_t)on_page_fault;
    handler.esp = (uintptr_t)handler_stack + HANDLER_STACK_BYTES;
    handler.eflags = EFLAGS_ALWAYS_SET;
    handler.cs = SELECTOR_CODE;
    handler.ss = handler.ds = handler.es = SELECTOR_DATA;
    __asm__ volatile("ltr %0" : : "r"(from) : "memory"); /* names the task that is running */
    descriptors_set_gate(EXCEPTION_PAGE_FAULT, to, 0, ACCESS_TASK_GATE);
}
