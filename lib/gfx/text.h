/* Text in the 8x8 font. Only the letters are drawn, clipped, at any coordinates. A '\n' starts a
 * new line, TEXT_LINE_HEIGHT further down. A `color` may have GFX_XOR. */
#pragma once

#include "lib/gfx/bitmap.h"
#include "lib/gfx/font.h"

enum {
    TEXT_LINE_HEIGHT = 10,
    TEXT_FORMAT_MAX = 255, /* formatted text is cut to this many characters */
    TEXT_SCALE_MAX = 256,
};

/* (x, y) is the top left corner. */
void gfx_text(struct bitmap *bitmap, int x, int y, int color, const char *text);

/* Each line has its middle at `x`. */
void gfx_text_centered(struct bitmap *bitmap, int x, int y, int color, const char *text);

/* The same two, with the patterns of format_text(). */
void gfx_textf(struct bitmap *bitmap, int x, int y, int color, const char *pattern, ...)
    PRINTF_LIKE(5, 6);
void gfx_textf_centered(struct bitmap *bitmap, int x, int y, int color, const char *pattern, ...)
    PRINTF_LIKE(5, 6);

/* For titles: each pixel of the font becomes a square of `scale`, held within 1..TEXT_SCALE_MAX. */
void gfx_text_scaled(struct bitmap *bitmap, int x, int y, int scale, int color, const char *text);
void gfx_text_scaled_centered(struct bitmap *bitmap, int x, int y, int scale, int color,
                              const char *text);

/* The width in pixels of the longest line, unscaled. */
int text_width(const char *text);
