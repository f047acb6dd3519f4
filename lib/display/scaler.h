/* The presenter's inner loops, which are built for each instruction set. */
#pragma once

#include "lib/gfx/frame.h"

/* A row's changes are a bit for each pixel, in groups of 32. */
enum { GROUP_PIXELS = 32, ROW_GROUPS = SCREEN_WIDTH / GROUP_PIXELS };

/* How far past the end of a row `line` may be written. */
enum { SCALER_OVERRUN = 32 };

struct scaler {
    uint32_t colors[PALETTE_SIZE]; /* as pixels; one of two bytes is there twice */
    int starts[SCREEN_WIDTH + 1];  /* the byte of an output row at which each column starts */
    uint8_t *line;                 /* room for one output row, in RAM */
    int pixel_bytes;
    int pitch;
};

/* Marks where a row of `shown` differs from `next`, and makes it the same. False if nowhere. */
typedef bool scaler_compare(uint32_t changes[ROW_GROUPS], uint8_t *shown, const uint8_t *next);

/* Writes columns left <= x < right of `source` to `rows` output rows, of which `out` is the first.
 */
typedef void scaler_draw(const struct scaler *scaler, uint8_t *out, int rows, const uint8_t *source,
                         int left, int right);

/* Sends on what the CPU is still holding back, after a frame's last draw. */
typedef void scaler_finish(void);

scaler_compare scaler_compare_words, scaler_compare_sse2, scaler_compare_avx2;
scaler_draw scaler_draw_words, scaler_draw_sse2, scaler_draw_avx2;
scaler_finish scaler_finish_words, scaler_finish_sse2, scaler_finish_avx2;
