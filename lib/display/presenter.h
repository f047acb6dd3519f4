/* Showing a frame on a true-colour framebuffer: as large as fits at 4:3, centred on black,
 * nearest neighbour. The framebuffer is never read, and only what changed is written. */
#pragma once

#include "lib/display/framebuffer.h"
#include "lib/gfx/frame.h"

enum { PRESENTER_MIN_WIDTH = 320, PRESENTER_MIN_HEIGHT = 240, PRESENTER_MAX_SIDE = 16384 };

struct presenter;

/* Clears the framebuffer to black, and takes 68 KB and one row from `arena`. Returns NULL if it has
 * no address, a size beyond those limits or 2 GiB, or channels that overlap or do not fit. */
struct presenter *presenter_create(struct arena *arena, const struct framebuffer *target);

/* Writes the pixels whose colour changed. Returns the number of bytes written. */
size_t presenter_show(struct presenter *presenter, const struct frame *frame);
