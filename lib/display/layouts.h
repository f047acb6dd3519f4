/* How a frame lies in the VGA's memory in the two modes where that is not a byte a pixel. */
#pragma once

#include "lib/gfx/frame.h"

/* Mode 4: two bits a pixel, the leftmost highest; even rows in one bank, and odd in another. */
enum { CGA_ROW_BYTES = SCREEN_WIDTH / 4, CGA_BANK_BYTES = 0x2000 };
enum { CGA_BYTES = 2 * CGA_BANK_BYTES, CGA_BANK_USED = CGA_ROW_BYTES * SCREEN_HEIGHT / 2 };

void layout_cga(uint8_t out[CGA_BYTES], const struct bitmap *screen);

/* Mode 3: a character and its colours for each cell. */
enum { TEXT_COLUMNS = 80, TEXT_ROWS = 25, TEXT_BYTES = 2 * TEXT_COLUMNS * TEXT_ROWS };

/* Grey on black, from the top left. Returns the cell after the text, where the cursor belongs. */
int layout_text(uint8_t out[TEXT_BYTES], const char *text);
