#pragma once

#include "lib/util.h"

/* Each lesson has one. boot/entry.S calls it, and there is nothing to return to. */
_Noreturn void kernel_main(void);

/* Stops the CPU. Interrupts are off, so it stays stopped, while the VGA goes on showing memory. */
static inline _Noreturn void halt(void)
{
    for (;;)
        __asm__ volatile("hlt");
}
