/* The kernel's place in memory. Loaders do not check it against the firmware's map, so it keeps to
 * 1-4 MiB, which is free RAM on BIOS and UEFI machines alike. */
OUTPUT_FORMAT(elf32-i386)
ENTRY(start)

PHDRS {
    code PT_LOAD FLAGS(5); /* read, execute */
    data PT_LOAD FLAGS(6); /* read, write */
}

SECTIONS {
    . = 1M;
    kernel_start = .;

    .text : {
        KEEP(*(.multiboot)) /* loaders look for it in the file's first 8 KiB */
        demos_start = .;
        */demos/*(.text .text.*)
        demos_end = .;
        *(.text .text.*)
    } :code
    .rodata : ALIGN(4) {
        parts_first = .;
        KEEP(*(.parts)) /* the table of each optional part: see drivers/part.h */
        parts_end = .;
        *(.rodata .rodata.*)
    } :code

    . = ALIGN(4K);
    .data : { *(.data .data.*) } :data
    .art : { *(.art .art.*) } :data
    .bss : { *(.bss .bss.* COMMON) } :data

    . = ALIGN(4K);
    kernel_end = .;

    /DISCARD/ : { *(.comment .eh_frame .note .note.*) }
}

ASSERT(kernel_end <= 4M || SIZEOF(.art) < SIZEOF(.bss),
       "Too much art: the kernel must end below 4 MiB. Take some pictures out of assets/.")
ASSERT(kernel_end <= 4M || SIZEOF(.art) >= SIZEOF(.bss),
       "Too much static data: the kernel must end below 4 MiB. Take big arrays from stage->memory.")
