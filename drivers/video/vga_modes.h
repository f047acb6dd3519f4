/* A video mode is data: a value for each of the VGA's registers. */
#pragma once

#include "drivers/video/vga_registers.h"

struct vga_mode {
    uint8_t misc;
    uint8_t sequencer[SEQ_COUNT], graphics[GC_COUNT], crtc[CRTC_COUNT], attributes[AC_COUNT];
};

/* By the BIOS's numbers: 320 x 200 in 256 colours, the same in 4 colours, and 80 x 25 text. */
extern const struct vga_mode vga_mode_13h, vga_mode_04h, vga_mode_03h;
