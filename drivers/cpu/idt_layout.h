/* What each interrupt vector, an index into the IDT, stands for. Included by assembly too. */
#pragma once

#define EXCEPTION_DIVIDE 0
#define EXCEPTION_NMI 2
#define EXCEPTION_BREAKPOINT 3
#define EXCEPTION_INVALID_OPCODE 6
#define EXCEPTION_DOUBLE_FAULT 8
#define EXCEPTION_PROTECTION 13
#define EXCEPTION_PAGE_FAULT 14
#define EXCEPTION_RESERVED 15 /* no exception, but a Pentium Pro sends spurious interrupts here */
#define EXCEPTION_MACHINE_CHECK 18
#define EXCEPTION_COUNT 32

#define INTERRUPT_PIC 32        /* sixteen of them */
#define INTERRUPT_SPARE 48      /* the rest are for the parts */
#define INTERRUPT_UNEXPECTED 62 /* stands for every vector that has no stub of its own */

#define STUB_COUNT 64
#define STUB_BYTES 7
