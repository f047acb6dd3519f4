/* The kernel's coroutines are i386 assembly. These are libc's, with stacks that suit ASan. */
#include <ucontext.h>

#include "drivers/usb/coroutine.h"
#include "tests/unit/usb/fake_pc.h"

static struct sides {
    ucontext_t inside, outside;
    bool running;
    char stack[1 << 15];
} all[32];

void coroutine_init(struct coroutine *coroutine, void (*entry)(void))
{
    REQUIRE(pc.coroutine_count < COUNT_OF(all));
    struct sides *sides = coroutine->saved_stack = &all[pc.coroutine_count++];

    getcontext(&sides->inside);
    sides->inside.uc_stack = (stack_t){.ss_sp = sides->stack, .ss_size = sizeof sides->stack};
    makecontext(&sides->inside, entry, 0);
}

void coroutine_swap(struct coroutine *coroutine)
{
    struct sides *sides = coroutine->saved_stack;

    sides->running = !sides->running;
    if (sides->running)
        swapcontext(&sides->outside, &sides->inside);
    else
        swapcontext(&sides->inside, &sides->outside);
}
