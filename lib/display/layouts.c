#include "lib/display/layouts.h"

#include "lib/gfx/quad.h"

enum { GREY_ON_BLACK = 0x07 };

/* Multiplying by this adds four shifted copies of a quad. That brings the low two bits of its four
 * bytes side by side in the top byte, the first pixel's highest. */
#define PACK_PIXELS (1U << 30 | 1U << 20 | 1U << 10 | 1U)

void layout_cga(uint8_t out[CGA_BYTES], const struct bitmap *screen)
{
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        const uint8_t *pixels = bitmap_row(screen, y);
        uint8_t *row = out + y % 2 * CGA_BANK_BYTES + y / 2 * CGA_ROW_BYTES;

        for (int i = 0; i < CGA_ROW_BYTES; i++, pixels += sizeof(quad))
            row[i] = (quad_load(pixels) & QUAD(3)) * PACK_PIXELS >> 24;
    }
}

int layout_text(uint8_t out[TEXT_BYTES], const char *text)
{
    int cursor = 0;

    for (int cell = 0; cell < TEXT_COLUMNS * TEXT_ROWS; cell++) {
        if (*text)
            cursor = cell + 1;
        *out++ = *text && *text != '\n' ? *text++ : ' ';
        *out++ = GREY_ON_BLACK;
        if (*text == '\n' && cell % TEXT_COLUMNS == TEXT_COLUMNS - 1)
            text++;
    }
    return cursor;
}
