/* Reserving a few palette entries for the user interface, in a picture that may use all 256.
 *
 * A panel must be legible whatever the demo does to its palette, so it takes the entries that the
 * picture uses least and gives them colours of its own. Those few pixels that did use them are
 * remapped to the nearest colour that is left. */
#pragma once

#include "lib/gfx/frame.h"

enum ui_color { UI_PAPER, UI_SHADE, UI_DIM, UI_INK, UI_ACCENT, UI_COLORS };

struct reserved {
    uint8_t entries[UI_COLORS];
};

void reserved_choose(struct reserved *reserved, const struct bitmap *picture);

/* Sets the reserved entries of `palette`, which holds the picture's colours, and copies `picture`
 * to `canvas` without them. */
void reserved_apply(const struct reserved *reserved, struct palette *palette, struct bitmap *canvas,
                    const struct bitmap *picture);
