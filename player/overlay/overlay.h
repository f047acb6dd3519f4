/* All that the show lays over a demo: a fade, a band along the bottom, and the open page. It works
 * on copies, so the demo's own screen and palette stay as the demo left them. */
#pragma once

#include "player/overlay/caption.h"
#include "player/overlay/pages.h"

enum band { BAND_NONE, BAND_CAPTION, BAND_PAUSED };

struct overlay {
    struct pages pages;
    struct caption caption;   /* in the demo's own colours */
    struct reserved reserved; /* the colours of pages and of a pause */

    /* Set these to have the next draw choose those colours again, from its picture. */
    bool caption_is_stale, reserved_is_stale;

    struct bitmap canvas;
    bool caption_painted; /* the canvas still has it, as it should look now */
    struct palette palette;
};

/* `fade` runs from 0, black, to FADE_END. */
struct frame overlay_draw(struct overlay *overlay, const struct demo *demo,
                          const struct stage *stage, int fade, enum band band);
