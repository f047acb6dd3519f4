/* The true-colour screen that the loader set up, through UEFI's GOP or a BIOS's VBE. */
#pragma once

#include "drivers/video/display.h"

/* Blackens it and logs it. Returns NULL, and logs why, if we cannot draw on it. */
display_writer *framebuffer_start(const struct boot_info *boot, struct arena *arena);
