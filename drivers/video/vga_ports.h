/* The VGA's ports, and an accessor for each bank of registers behind them. The names are those of
 * IBM's VGA/XGA Technical Reference. */
#pragma once

#include "lib/color/palette.h"

/* A bank is an index port with its data port next to it. */
enum vga_bank { VGA_SEQUENCER = 0x3C4, VGA_GRAPHICS = 0x3CE, VGA_CRTC = 0x3D4 };

enum {
    SEQ_RESET,
    SEQ_CLOCKING,
    SEQ_PLANE_MASK,
    SEQ_FONT_SELECT,
    SEQ_MEMORY_MODE,
    SEQ_COUNT,
};
enum { RESET_HOLD = 0x01, RESET_RUN = 0x03 };
enum { CLOCKING_8_DOTS = BIT(0), CLOCKING_HALF_RATE = BIT(3), CLOCKING_SCREEN_OFF = BIT(5) };
enum { PLANES_0_AND_1 = 0x03, PLANES_ALL = 0x0F };
enum { MEMORY_256K = BIT(1), MEMORY_NOT_ODD_EVEN = BIT(2), MEMORY_CHAIN_4 = BIT(3) };

enum {
    GC_SET_RESET,
    GC_ENABLE_SET_RESET,
    GC_COLOR_COMPARE,
    GC_ROTATE,
    GC_READ_PLANE,
    GC_MODE,
    GC_MISC,
    GC_COLOR_DONT_CARE,
    GC_BIT_MASK,
    GC_COUNT,
};
enum { GC_MODE_ODD_EVEN = BIT(4), GC_MODE_2_BIT_PIXELS = BIT(5), GC_MODE_256_COLORS = BIT(6) };
enum { GC_MISC_GRAPHICS = BIT(0), GC_MISC_ODD_EVEN = BIT(1) };
enum { GC_MISC_AT_A0000 = 1 << 2, GC_MISC_AT_B8000 = 3 << 2 };

enum {
    CRTC_H_TOTAL,
    CRTC_H_DISPLAY_END,
    CRTC_H_BLANK_START,
    CRTC_H_BLANK_END,
    CRTC_H_RETRACE_START,
    CRTC_H_RETRACE_END,
    CRTC_V_TOTAL,
    CRTC_OVERFLOW,
    CRTC_PRESET_ROW,
    CRTC_MAX_SCAN_LINE,
    CRTC_CURSOR_START,
    CRTC_CURSOR_END,
    CRTC_START_HIGH,
    CRTC_START_LOW,
    CRTC_CURSOR_HIGH,
    CRTC_CURSOR_LOW,
    CRTC_V_RETRACE_START,
    CRTC_V_RETRACE_END,
    CRTC_V_DISPLAY_END,
    CRTC_ROW_OFFSET,
    CRTC_UNDERLINE,
    CRTC_V_BLANK_START,
    CRTC_V_BLANK_END,
    CRTC_MODE,
    CRTC_LINE_COMPARE,
    CRTC_COUNT,
};
enum { SCAN_LINE_COMPARE_BIT_9 = BIT(6), SCAN_LINE_DOUBLE = BIT(7) };
enum { V_RETRACE_END_LOCK = BIT(7) }; /* makes the first eight registers read-only */
enum { UNDERLINE_NONE = 0x1F, UNDERLINE_DOUBLE_WORDS = BIT(6) };
enum { CRTC_MODE_NO_CGA_ROWS = BIT(0), CRTC_MODE_NO_HERCULES_ROWS = BIT(1) };
enum { CRTC_MODE_WRAP_64K = BIT(5), CRTC_MODE_RUN = BIT(7) };

/* The attribute controller's first sixteen registers turn a pixel's value into a DAC entry. */
enum { AC_COLORS = 16, AC_MODE = 16, AC_BORDER, AC_PLANES, AC_PANNING, AC_COLOR_SELECT, AC_COUNT };
enum { AC_MODE_GRAPHICS = BIT(0), AC_MODE_LINE_CHARACTERS = BIT(2), AC_MODE_BLINK = BIT(3) };
enum { AC_MODE_8_BIT_COLOR = BIT(6) };

/* The miscellaneous output register. */
enum { MISC_COLOR_PORTS = BIT(0), MISC_RAM_ON = BIT(1), MISC_28_MHZ = BIT(2) };
enum { MISC_HIGH_PAGE = BIT(5), MISC_400_LINES = BIT(6) };

/* Do the ports answer as a VGA's do? */
bool vga_ports_answer(void);

void vga_write(enum vga_bank bank, int index, uint8_t value);
void vga_write_misc(uint8_t value);

/* Sets all the attribute registers, which the card allows only while they feed no picture. */
void vga_write_attributes(const uint8_t values[AC_COUNT]);

/* Loads `count` colours into the DAC, from entry `first` on. */
void vga_write_colors(int first, const struct rgb *colors, int count);

/* Is the beam in vertical retrace? That lasts 64 microseconds. */
bool vga_in_retrace(void);
