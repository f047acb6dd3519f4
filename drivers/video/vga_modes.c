/* All three modes send the monitor the same signal: 449 lines, 400 of them visible, 70.086 times a
 * second. Across and down alike, the picture is followed by blanking, in which the beam is off, and
 * within that by the retrace, which sends it back. Registers that are not named here are zero. */
#include "drivers/video/vga_modes.h"

enum { MISC_COMMON = MISC_COLOR_PORTS | MISC_RAM_ON | MISC_HIGH_PAGE | MISC_400_LINES };
enum { CRTC_MODE_COMMON = CRTC_MODE_RUN | CRTC_MODE_WRAP_64K | CRTC_MODE_NO_HERCULES_ROWS };

/* clang-format off */

/* The CPU's bytes go to memory as they are. */
#define PLAIN_WRITES [GC_COLOR_DONT_CARE] = PLANES_ALL, [GC_BIT_MASK] = 0xFF

/* In scan lines. Each number is too large for its register, and has its bit 8 in CRTC_OVERFLOW. */
#define VERTICAL_TIMING                                                                            \
    [CRTC_V_DISPLAY_ENABLE_END] = 399 - 256,                                                       \
    [CRTC_START_V_BLANKING] = 406 - 256,                                                           \
    [CRTC_V_RETRACE_START] = 412 - 256,                                                            \
    [CRTC_V_RETRACE_END] = V_RETRACE_END_LOCK | 414 % 16,                                          \
    [CRTC_END_V_BLANKING] = 441 - 256,                                                             \
    [CRTC_V_TOTAL] = 449 - 2 - 256, /* the card adds 2 */                                          \
    [CRTC_LINE_COMPARE] = 0xFF, /* never reached: no split screen */                               \
    [CRTC_OVERFLOW] = 0x1F /* bit 8 of five of the above */

/* In characters, of 8 or 9 dots. The card keeps only the low five bits of the retrace's end, and
 * the low six of the blanking's, whose sixth is stored at the top of the retrace's register. */
#define HORIZONTAL_TIMING(visible, retrace_start, retrace_end, blank_end, total)                   \
    [CRTC_H_DISPLAY_ENABLE_END] = (visible) - 1,                                                   \
    [CRTC_START_H_BLANKING] = (visible),                                                           \
    [CRTC_START_H_RETRACE] = (retrace_start),                                                      \
    [CRTC_END_H_RETRACE] = ((blank_end) & 32) << 2 | (retrace_end) % 32,                           \
    [CRTC_END_H_BLANKING] = BIT(7) | (blank_end) % 32, /* bit 7 is always set */                   \
    [CRTC_H_TOTAL] = (total) - 5 /* the card adds 5 */

/* The internal palette passes each pixel's value on as it is. */
#define COLORS_UNCHANGED 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15

/* Chain-4 deals the CPU's bytes out to the four planes in turn, so memory looks like one array. */
const struct vga_mode vga_mode_13h = {
    .misc = MISC_COMMON,
    .sequencer = {
        [SEQ_CLOCKING_MODE] = CLOCKING_8_DOTS,
        [SEQ_MAP_MASK] = PLANES_ALL,
        [SEQ_MEMORY_MODE] = MEMORY_256K | MEMORY_NOT_ODD_EVEN | MEMORY_CHAIN_4,
    },
    .graphics = {
        PLAIN_WRITES,
        [GC_GRAPHICS_MODE] = GC_MODE_256_COLORS,
        [GC_MISCELLANEOUS] = GC_MISC_GRAPHICS | GC_MISC_AT_A0000,
    },
    .crtc = {
        HORIZONTAL_TIMING(80, 84, 96, 98, 100), /* a pixel is two dots wide */
        VERTICAL_TIMING,
        [CRTC_MAXIMUM_SCAN_LINE] = SCAN_LINE_COMPARE_BIT_9 | (2 - 1), /* and two lines high */
        [CRTC_OFFSET] = 320 / 8, /* from one row to the next, in pairs of double words */
        [CRTC_UNDERLINE_LOCATION] = UNDERLINE_DOUBLE_WORDS,
        [CRTC_MODE_CONTROL] = CRTC_MODE_COMMON | CRTC_MODE_NO_CGA_ROWS,
    },
    .attributes = {
        COLORS_UNCHANGED,
        [AC_MODE_CONTROL] = AC_MODE_GRAPHICS | AC_MODE_8_BIT_COLOR,
        [AC_COLOR_PLANE_ENABLE] = PLANES_ALL,
    },
};

/* As on a CGA, the odd rows lie 0x2000 bytes after the even ones. The BIOS would send the four
 * pixel values to fixed colours; we send them to the first four entries of the DAC. */
const struct vga_mode vga_mode_04h = {
    .misc = MISC_COMMON,
    .sequencer = {
        [SEQ_CLOCKING_MODE] = CLOCKING_8_DOTS | CLOCKING_HALF_RATE,
        [SEQ_MAP_MASK] = PLANES_0_AND_1,
        [SEQ_MEMORY_MODE] = MEMORY_256K,
    },
    .graphics = {
        PLAIN_WRITES,
        [GC_GRAPHICS_MODE] = GC_MODE_2_BIT_PIXELS | GC_MODE_ODD_EVEN,
        [GC_MISCELLANEOUS] = GC_MISC_GRAPHICS | GC_MISC_ODD_EVEN | GC_MISC_AT_B8000,
    },
    .crtc = {
        HORIZONTAL_TIMING(40, 43, 0, 48, 50), /* the line's end also ends its retrace */
        VERTICAL_TIMING,
        [CRTC_MAXIMUM_SCAN_LINE] = SCAN_LINE_DOUBLE | SCAN_LINE_COMPARE_BIT_9 | (2 - 1),
        [CRTC_OFFSET] = 80 / 4,
        [CRTC_MODE_CONTROL] = CRTC_MODE_COMMON,
    },
    .attributes = {
        COLORS_UNCHANGED,
        [AC_MODE_CONTROL] = AC_MODE_GRAPHICS,
        [AC_COLOR_PLANE_ENABLE] = PLANES_0_AND_1,
    },
};

/* Characters of 9 x 16 dots. Odd/even sends their codes to plane 0 and their colours to plane 1. */
const struct vga_mode vga_mode_03h = {
    .misc = MISC_COMMON | MISC_28_MHZ,
    .sequencer = {
        [SEQ_MAP_MASK] = PLANES_0_AND_1,
        [SEQ_MEMORY_MODE] = MEMORY_256K,
    },
    .graphics = {
        PLAIN_WRITES,
        [GC_GRAPHICS_MODE] = GC_MODE_ODD_EVEN,
        [GC_MISCELLANEOUS] = GC_MISC_ODD_EVEN | GC_MISC_AT_B8000,
    },
    .crtc = {
        HORIZONTAL_TIMING(80, 85, 97, 98, 100),
        VERTICAL_TIMING,
        [CRTC_MAXIMUM_SCAN_LINE] = SCAN_LINE_COMPARE_BIT_9 | (16 - 1),
        [CRTC_CURSOR_START] = 13,
        [CRTC_CURSOR_END] = 14,
        [CRTC_OFFSET] = 80 / 2,
        [CRTC_UNDERLINE_LOCATION] = UNDERLINE_NONE,
        [CRTC_MODE_CONTROL] = CRTC_MODE_COMMON | CRTC_MODE_NO_CGA_ROWS,
    },
    .attributes = {
        COLORS_UNCHANGED,
        [AC_MODE_CONTROL] = AC_MODE_LINE_CHARACTERS | AC_MODE_BLINK,
        [AC_COLOR_PLANE_ENABLE] = PLANES_ALL,
        [AC_H_PEL_PANNING] = 8, /* means none, for characters of nine dots */
    },
};
