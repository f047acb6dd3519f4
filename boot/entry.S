/* The two Multiboot headers, the stack, and the first instructions that run. */

#define MB1_MAGIC 0x1BADB002
#define MB1_WANTS_MEMORY_MAP (1 << 1)
#define MB1_WANTS_VIDEO_MODE (1 << 2)
#define MB1_FLAGS (MB1_WANTS_MEMORY_MAP | MB1_WANTS_VIDEO_MODE)
#define MB1_MODE_TEXT 1

#define MB2_MAGIC 0xE85250D6
#define MB2_I386 0
#define MB2_TAG_END 0
#define MB2_TAG_FRAMEBUFFER 5
#define MB2_TAG_OPTIONAL 1

#define PAGE_BYTES 4096
#define STACK_BYTES (64 * 1024)

    .section .multiboot, "a"

/* Multiboot 1, for `qemu -kernel` and other loaders. It asks for text mode, so that the VGA is
 * ours; a UEFI loader has none, and gives a framebuffer instead. */
    .balign 8
    .long MB1_MAGIC, MB1_FLAGS, -(MB1_MAGIC + MB1_FLAGS) /* a checksum: the three add up to 0 */
    .long 0, 0, 0, 0, 0             /* load addresses: the ELF headers have them */
    .long MB1_MODE_TEXT, 80, 25, 0

/* Multiboot 2, for our ISO, since only this one is given the ACPI tables. It asks for any
 * framebuffer; where there is a VGA, grub.cfg overrides that with text mode. */
    .balign 8
mb2_header:
    .long MB2_MAGIC, MB2_I386, mb2_end - mb2_header
    .long 0x100000000 - (MB2_MAGIC + MB2_I386 + (mb2_end - mb2_header))
    .short MB2_TAG_FRAMEBUFFER, MB2_TAG_OPTIONAL
    .long 20, 0, 0, 0               /* the tag's size; no wish for width, height or depth */
    .balign 8
    .short MB2_TAG_END, 0
    .long 8
mb2_end:

    .bss
    .balign PAGE_BYTES
    .globl stack_guard, stack_bottom, stack_top
stack_guard:                        /* never mapped, so that an overflow faults */
    .skip PAGE_BYTES
stack_bottom:
    .skip STACK_BYTES
stack_top:

/* The loader leaves us in 32-bit protected mode, with paging and interrupts off, its magic number
 * in EAX and the address of its information in EBX. Little else is defined. */
    .text
    .globl start
start:
    mov $stack_top, %esp
    push $0
    popf                            /* C counts on a clear direction flag */
    xor %ebp, %ebp                  /* where a debugger's backtrace ends */
    mov %ebx, %edx                  /* -mregparm=3 passes arguments in EAX and EDX */
    call kernel_main
