/* Where things are in memory. linker.ld and entry.S define the arrays. */
#pragma once

#include "lib/util.h"

/* We use no RAM above this. With paging on, devices are mapped from here up. */
#define RAM_LIMIT 0x80000000U

/* The whole image, BSS included. Both are on page boundaries. */
extern uint8_t kernel_start[], kernel_end[];

/* The code of demos/. */
extern uint8_t demos_start[], demos_end[];

/* The guard is the page below the stack. */
extern uint8_t stack_guard[], stack_bottom[], stack_top[];
