/* What the boot loader told us, whichever version of Multiboot it spoke. */
#pragma once

#include "lib/display/framebuffer.h"

enum boot_screen {
    BOOT_SCREEN_TEXT,        /* or the loader did not say, which on a BIOS means the same */
    BOOT_SCREEN_FRAMEBUFFER, /* true colour */
    BOOT_SCREEN_OTHER,       /* graphics that we cannot draw on */
};

struct boot_range {
    uint64_t start, end;
};

enum { BOOT_RSDP_BYTES = 36 };

struct boot_info {
    char command_line[8192]; /* without the kernel's path */
    bool uefi;
    struct boot_range ram; /* the largest stretch of free RAM within the range asked for */

    enum boot_screen screen;
    uint64_t framebuffer_address;
    struct framebuffer framebuffer; /* its `pixels` is not set */

    uint8_t rsdp[BOOT_RSDP_BYTES]; /* ACPI's root pointer, unchecked; zeros if none was given */
};

/* Turns a physical address into a pointer, or NULL if those bytes cannot be read. */
typedef const uint8_t *boot_mapper(uint32_t address, uint32_t size);

/* Copies all that we need of the loader's information, which lies in RAM that counts as free.
 * `magic` and `address` are the loader's EAX and EBX. What is missing or damaged is left zero. */
void boot_info_read(struct boot_info *info, uint32_t magic, uint32_t address, boot_mapper *map,
                    struct boot_range wanted_ram);
