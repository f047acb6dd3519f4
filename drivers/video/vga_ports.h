/* All that the driver does through the VGA's ports. It needs no BIOS. */
#pragma once

#include "drivers/video/vga_registers.h"
#include "lib/gfx/frame.h"

/* A bank of registers has two ports: this one takes a register's index, and the next its value. */
enum vga_bank { VGA_SEQUENCER = 0x3C4, VGA_GRAPHICS = 0x3CE, VGA_CRTC = 0x3D4 };

void vga_write(enum vga_bank bank, int index, uint8_t value);

/* Do the ports answer as a VGA's do? */
bool vga_ports_answer(void);

/* Leaves the screen dark, so that memory and DAC can be filled unseen. */
void vga_mode_set(enum video_mode mode);

/* Lights the screen again. */
void vga_screen_on(enum video_mode mode);

/* Puts plane 2, which holds text mode's font, at 0xA0000 until a mode is set. */
void vga_mode_open_font(void);

/* Loads `count` colours into the DAC, from entry `first` on. */
void vga_write_colors(int first, const struct rgb *colors, int count);

/* Is the beam in vertical retrace? That lasts 64 microseconds. */
bool vga_in_retrace(void);
