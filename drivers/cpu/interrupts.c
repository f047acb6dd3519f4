#include "drivers/cpu/interrupts.h"

#include "drivers/cpu/instructions.h"
#include "lib/format.h"

/* A bit for each exception for which the CPU pushes an error code before the return address. */
#define EXCEPTIONS_WITH_ERROR_CODE                                                            \
    (BIT(8) | BIT(10) | BIT(11) | BIT(12) | BIT(13) | BIT(14) | BIT(17) | BIT(21) | BIT(29) | \
     BIT(30))

enum { RETURN_WORDS = 3 }; /* EIP, CS and EFLAGS */

static interrupt_handler *handlers[STUB_COUNT];
static void (*fault_handler)(const struct fault *fault);

void interrupts_attach(int vector, interrupt_handler *handler)
{
    handlers[vector] = handler;
}

void interrupts_on_fault(void (*handler)(const struct fault *fault))
{
    fault_handler = handler;
}

static const char *exception_cause(int vector, char *text, size_t size)
{
    static const char *const names[] = {
        [EXCEPTION_DIVIDE] = "division by zero or overflow",
        [EXCEPTION_BREAKPOINT] = "breakpoint",
        [EXCEPTION_INVALID_OPCODE] = "invalid instruction",
        [EXCEPTION_DOUBLE_FAULT] = "double fault",
        [EXCEPTION_PROTECTION] = "general protection fault",
        [EXCEPTION_MACHINE_CHECK] = "machine check",
    };

    if (vector < COUNT_OF(names) && names[vector])
        return names[vector];
    format_text(text, size, "CPU exception %d", vector);
    return text;
}

void interrupts_fault(const char *cause, uintptr_t address, uintptr_t stack)
{
    if (fault_handler)
        fault_handler(&(struct fault){cause, address, stack});
    cpu_stop();
}

void interrupts_dispatch(const struct interrupt_frame *frame)
{
    int vector = (int)frame->vector;

    if (vector < EXCEPTION_COUNT && vector != EXCEPTION_NMI && vector != EXCEPTION_RESERVED) {
        const uint32_t *eip = frame->pushed + (EXCEPTIONS_WITH_ERROR_CODE >> vector & 1);
        char text[32];

        interrupts_fault(exception_cause(vector, text, sizeof text), *eip,
                         (uintptr_t)(eip + RETURN_WORDS));
    }
    if (handlers[vector])
        handlers[vector](vector);
}
