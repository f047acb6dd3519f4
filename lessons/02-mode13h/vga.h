/* Mode 13h: 320 x 200 pixels, a byte each, row after row. VGA[y * 320 + x] = color plots one. */
#pragma once

#include "drivers/video/vga_modes.h"

#define VGA ((volatile uint8_t *)0xA0000)

/* Sets register `index` of the bank whose first port is `port`. */
void write_register(int port, int index, int value);

/* Sets every register. Video memory keeps whatever it held. */
void set_mode(const struct vga_mode *mode);

/* The rectangle must lie on the screen. */
void fill_rect(int left, int top, int width, int height, int color);
