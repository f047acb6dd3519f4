/* Writing only what changed to a VGA's video memory. */
#pragma once

#include "lib/util.h"

/* Makes `video` and `shown`, which hold the same `size` bytes, equal to `next`. `video` is written
 * and never read. All three are 4-aligned, and `size` is a multiple of 80. Where much has changed,
 * some unchanged bytes are written too. Returns the number of bytes written to `video`. */
size_t changes_copy(uint8_t *video, uint8_t *shown, const uint8_t *next, size_t size);
