/* The VGA's registers, with the names and numbers that IBM's VGA/XGA Technical Reference gives
 * them. H and V are short for horizontal and vertical. The names of the bits say what they do. */
#pragma once

#include "lib/util.h"

/* The sequencer, at port 0x3C4, makes the dot clock and picks the planes that the CPU writes to.
 * Video memory is four planes of 64 KiB, which IBM calls maps. */
enum {
    SEQ_RESET = 0x00,
    SEQ_CLOCKING_MODE = 0x01,
    SEQ_MAP_MASK = 0x02,
    SEQ_CHARACTER_MAP_SELECT = 0x03,
    SEQ_MEMORY_MODE = 0x04,
    SEQ_COUNT,
};
enum { RESET_HOLD = 0x01, RESET_RUN = 0x03 };
enum { CLOCKING_8_DOTS = BIT(0), CLOCKING_HALF_RATE = BIT(3), CLOCKING_SCREEN_OFF = BIT(5) };
enum { PLANES_0_AND_1 = 0x03, PLANES_ALL = 0x0F };
enum { MEMORY_256K = BIT(1), MEMORY_NOT_ODD_EVEN = BIT(2), MEMORY_CHAIN_4 = BIT(3) };

/* The graphics controller, at port 0x3CE, stands between the CPU's bytes and the planes. */
enum {
    GC_SET_RESET = 0x00,
    GC_ENABLE_SET_RESET = 0x01,
    GC_COLOR_COMPARE = 0x02,
    GC_DATA_ROTATE = 0x03,
    GC_READ_MAP_SELECT = 0x04,
    GC_GRAPHICS_MODE = 0x05,
    GC_MISCELLANEOUS = 0x06,
    GC_COLOR_DONT_CARE = 0x07,
    GC_BIT_MASK = 0x08,
    GC_COUNT,
};
enum { GC_MODE_ODD_EVEN = BIT(4), GC_MODE_2_BIT_PIXELS = BIT(5), GC_MODE_256_COLORS = BIT(6) };
enum { GC_MISC_GRAPHICS = BIT(0), GC_MISC_ODD_EVEN = BIT(1) };
enum { GC_MISC_AT_A0000 = 1 << 2, GC_MISC_AT_B8000 = 3 << 2 };

/* The CRT controller, at port 0x3D4, times the beam and counts through memory as it moves. */
enum {
    CRTC_H_TOTAL = 0x00,
    CRTC_H_DISPLAY_ENABLE_END = 0x01,
    CRTC_START_H_BLANKING = 0x02,
    CRTC_END_H_BLANKING = 0x03,
    CRTC_START_H_RETRACE = 0x04,
    CRTC_END_H_RETRACE = 0x05,
    CRTC_V_TOTAL = 0x06,
    CRTC_OVERFLOW = 0x07,
    CRTC_PRESET_ROW_SCAN = 0x08,
    CRTC_MAXIMUM_SCAN_LINE = 0x09,
    CRTC_CURSOR_START = 0x0A,
    CRTC_CURSOR_END = 0x0B,
    CRTC_START_ADDRESS_HIGH = 0x0C,
    CRTC_START_ADDRESS_LOW = 0x0D,
    CRTC_CURSOR_HIGH = 0x0E, /* in full, Cursor Location High */
    CRTC_CURSOR_LOW = 0x0F,
    CRTC_V_RETRACE_START = 0x10,
    CRTC_V_RETRACE_END = 0x11,
    CRTC_V_DISPLAY_ENABLE_END = 0x12,
    CRTC_OFFSET = 0x13,
    CRTC_UNDERLINE_LOCATION = 0x14,
    CRTC_START_V_BLANKING = 0x15,
    CRTC_END_V_BLANKING = 0x16,
    CRTC_MODE_CONTROL = 0x17,
    CRTC_LINE_COMPARE = 0x18,
    CRTC_COUNT,
};
enum { SCAN_LINE_COMPARE_BIT_9 = BIT(6), SCAN_LINE_DOUBLE = BIT(7) };
enum { V_RETRACE_END_LOCK = BIT(7) }; /* makes the first eight registers read-only */
enum { UNDERLINE_NONE = 0x1F, UNDERLINE_DOUBLE_WORDS = BIT(6) };
enum { CRTC_MODE_NO_CGA_ROWS = BIT(0), CRTC_MODE_NO_HERCULES_ROWS = BIT(1) };
enum { CRTC_MODE_WRAP_64K = BIT(5), CRTC_MODE_BYTES = BIT(6), CRTC_MODE_RUN = BIT(7) };

/* The attribute controller, at port 0x3C0, turns a pixel's value into an entry of the DAC. */
enum {
    AC_INTERNAL_PALETTE = 0x00, /* sixteen of them */
    AC_MODE_CONTROL = 0x10,
    AC_OVERSCAN_COLOR = 0x11,
    AC_COLOR_PLANE_ENABLE = 0x12,
    AC_H_PEL_PANNING = 0x13, /* a PEL is a pixel */
    AC_COLOR_SELECT = 0x14,
    AC_COUNT,
};
enum { AC_INDEX_SHOW_PICTURE = BIT(5) }; /* while it is clear, the screen is blank */
enum { AC_MODE_GRAPHICS = BIT(0), AC_MODE_LINE_CHARACTERS = BIT(2), AC_MODE_BLINK = BIT(3) };
enum { AC_MODE_8_BIT_COLOR = BIT(6) };

/* Miscellaneous Output, at port 0x3C2. Its top two bits are the polarities of the sync pulses, by
 * which a monitor knows how many lines to expect. */
enum { MISC_COLOR_PORTS = BIT(0), MISC_RAM_ON = BIT(1), MISC_28_MHZ = BIT(2) };
enum { MISC_HIGH_PAGE = BIT(5), MISC_400_LINES = 1 << 6, MISC_480_LINES = 3 << 6 };
