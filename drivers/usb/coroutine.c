/* A context switch: push the address to resume at, exchange stack pointers, and return to the
 * address that the other side pushed. */
#include "drivers/usb/coroutine.h"

void coroutine_init(struct coroutine *coroutine, void (*entry)(void))
{
    /* The word above stands for a return address, so the stack is aligned as after a call. */
    uintptr_t *top = &coroutine->stack[COUNT_OF(coroutine->stack) - 2];

    *top = (uintptr_t)entry;
    coroutine->saved_stack = top;
}

void coroutine_swap(struct coroutine *coroutine)
{
    void **saved_stack = &coroutine->saved_stack;

    /* The compiler saves the registers in the clobber list, where EBP may not stand. */
    __asm__ volatile("pushl %%ebp\n\t"
                     "pushl $1f\n\t"
                     "xchgl %%esp, (%0)\n\t"
                     "ret\n"
                     "1: popl %%ebp"
                     : "+a"(saved_stack)
                     :
                     : "ebx", "ecx", "edx", "esi", "edi", "cc", "memory");
}
