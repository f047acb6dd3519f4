/* A function with a stack of its own, which can yield anywhere and be resumed later. */
#pragma once

#include "lib/util.h"

/* Interrupts and the crash screen run on this stack too. */
enum { COROUTINE_STACK_BYTES = 8192 };

struct coroutine {
    void *saved_stack; /* the stack pointer of the side that is not running */
    _Alignas(16) uintptr_t stack[COROUTINE_STACK_BYTES / sizeof(uintptr_t)];
};

/* The first swap will call `entry`, which must never return. */
void coroutine_init(struct coroutine *coroutine, void (*entry)(void));

/* From outside, resumes the coroutine. From inside, yields to whoever resumed it. */
void coroutine_swap(struct coroutine *coroutine);
