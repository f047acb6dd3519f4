/* The way from an interrupt into C: a stub for each vector, STUB_BYTES apart. */
#include "drivers/cpu/idt_layout.h"

    .text
    .globl interrupt_stubs
interrupt_stubs:
    .set vector, 0
    .rept STUB_COUNT
    push $vector
    jmp enter_c
    .set vector, vector + 1
    .org interrupt_stubs + vector * STUB_BYTES
    .endr

/* Handlers use no SIMD registers, so the general ones are all that need saving. */
enter_c:
    pusha
    cld
    mov %esp, %eax                  /* the argument: all this is a struct interrupt_frame */
    call interrupts_dispatch
    popa
    add $4, %esp                    /* the vector; no exception with an error code returns */
    iret
