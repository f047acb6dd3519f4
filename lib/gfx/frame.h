/* A finished picture, on its way from the player to a display. */
#pragma once

#include "lib/color/palette.h"
#include "lib/gfx/bitmap.h"

enum { SCREEN_WIDTH = 320, SCREEN_HEIGHT = 200 };

/* The mode to use where there is a VGA. Other displays show `pixels` whatever it says. */
enum video_mode {
    VIDEO_VGA_256, /* mode 13h */
    VIDEO_CGA_4,   /* mode 4: only indices 0 to 3 */
    VIDEO_TEXT,    /* mode 3: `text` instead of the pixels */
};

struct frame {
    const struct bitmap *pixels; /* SCREEN_WIDTH x SCREEN_HEIGHT, with no gaps between rows */
    const struct palette *palette;
    enum video_mode mode;
    const char *text; /* for VIDEO_TEXT: lines that end in '\n' */
};
