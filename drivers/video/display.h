/* The screen: one that a part offers, or else a VGA. */
#pragma once

#include "boot/info.h"
#include "lib/gfx/frame.h"

/* Puts a frame on the screen. Returns the bytes of video memory that it wrote. */
typedef size_t display_writer(const struct frame *frame);

/* Uses `offered` unless that is NULL. Returns true if the display is a VGA. */
bool display_start(display_writer *offered, const struct boot_info *boot, struct arena *arena);

/* With no display, does nothing. */
display_writer display_show;
