/* Where interrupts and exceptions go. */
#pragma once

#include "drivers/cpu/idt_layout.h"
#include "lib/util.h"

/* Runs with interrupts off, and uses no SIMD registers. */
typedef void interrupt_handler(int vector);

/* A vector with no handler is ignored, and so is a non-maskable interrupt (NMI). */
void interrupts_attach(int vector, interrupt_handler *handler);

struct fault {
    const char *cause; /* in a user's words */
    uintptr_t address; /* of the instruction */
    uintptr_t stack;
};

/* Is called for every exception. Must not return. */
void interrupts_on_fault(void (*handler)(const struct fault *fault));

/* Calls that handler, for an exception that came some other way than through stubs.S. */
_Noreturn void interrupts_fault(const char *cause, uintptr_t address, uintptr_t stack);

/* The rest is for stubs.S. */

struct interrupt_frame {
    uint32_t registers[8];
    uint32_t vector;
    uint32_t pushed[4]; /* by the CPU: an error code for some exceptions, then EIP, CS, EFLAGS */
};

void interrupts_dispatch(const struct interrupt_frame *frame);
