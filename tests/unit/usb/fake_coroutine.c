/* The kernel's coroutines are i386 assembly. These are libc's, with stacks that suit ASan. */
#include <stdlib.h>
#include <ucontext.h>

#include "drivers/usb/coroutine.h"
#include "tests/unit/usb/fake_pc.h"

static struct sides {
    struct sides *next;
    ucontext_t inside, outside;
    bool running;
    char stack[1 << 15];
} * all;

void coroutine_init(struct coroutine *coroutine, void (*entry)(void))
{
    struct sides *sides = calloc(1, sizeof *sides);

    REQUIRE(sides);
    sides->next = all;
    coroutine->saved_stack = all = sides;
    getcontext(&all->inside);
    all->inside.uc_stack = (stack_t){.ss_sp = all->stack, .ss_size = sizeof all->stack};
    makecontext(&all->inside, entry, 0);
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

void fake_coroutines_free(void)
{
    while (all) {
        struct sides *first = all;
        all = first->next;
        free(first);
    }
}
