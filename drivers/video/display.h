/* The screen: a VGA in text mode, or the framebuffer that the loader set up. */
#pragma once

#include "boot/info.h"
#include "lib/gfx/frame.h"

enum display { DISPLAY_NONE, DISPLAY_VGA, DISPLAY_FRAMEBUFFER };

/* Chooses one, blackens it and reports it. */
enum display display_start(const struct boot_info *boot, struct arena *arena);

/* Returns the bytes of video memory written. With no display, does nothing. */
size_t display_show(const struct frame *frame);
