/* What an Amiga's blitter is told, to draw a line on a bit plane. The names are those of the
 * Amiga Hardware Reference Manual. */
#pragma once

#include "lib/gfx/gfx.h"

enum {
    /* BLTCON0: the first pixel's place in its word, the channels, and how they are combined. */
    BLTCON0_START_SHIFT = 12,
    BLTCON0_USE_A_C_D = 0x0B00,
    BLTCON0_OPAQUE = 0xCA,      /* where A is the line, B the texture and C the plane: A ? B : C */
    BLTCON0_TRANSPARENT = 0xEA, /* (A and B) or C */

    /* BLTCON1. The major step is "always" taken, and the minor step "sometimes". */
    BLTCON1_TEXTURE_SHIFT = 12, /* which bit of the texture comes first */
    BLTCON1_SIGN = 1 << 6,      /* the error term starts below zero */
    BLTCON1_SUD = 1 << 4,       /* sometimes up or down */
    BLTCON1_SUL = 1 << 3,       /* sometimes up or left */
    BLTCON1_AUL = 1 << 2,       /* always up or left */
    BLTCON1_OCTANT = BLTCON1_SUD | BLTCON1_SUL | BLTCON1_AUL,
    BLTCON1_LINE = 1 << 0,

    /* BLTSIZE: the length, in ten bits, above a width that is always 2. */
    BLTSIZE_HEIGHT_SHIFT = 6,
    BLTSIZE_LINE_WIDTH = 2,
};

struct blitter_registers {
    uint16_t con0, con1;
    int16_t apt;   /* the error term */
    int16_t amod;  /* added to it after a minor step */
    int16_t bmod;  /* added to it otherwise */
    uint16_t bdat; /* the texture */
    uint16_t size;
};

/* For a line of at most 1024 pixels that starts in column `x`. */
static inline struct blitter_registers registers_for_line(const struct line_setup *line, int x,
                                                          uint16_t texture, bool opaque)
{
    enum { LAST_BIT = 15 };
    bool major_falls = line->steep ? line->up : line->left;
    bool minor_falls = line->steep ? line->left : line->up;

    /* The error term lives in an address register, which has no bit 0: so all is doubled. */
    return (struct blitter_registers){
        .con0 = (x & LAST_BIT) << BLTCON0_START_SHIFT | BLTCON0_USE_A_C_D |
                (opaque ? BLTCON0_OPAQUE : BLTCON0_TRANSPARENT),
        .con1 = LAST_BIT << BLTCON1_TEXTURE_SHIFT | (line->error < 0 ? BLTCON1_SIGN : 0) |
                (line->steep ? 0 : BLTCON1_SUD) | (minor_falls ? BLTCON1_SUL : 0) |
                (major_falls ? BLTCON1_AUL : 0) | BLTCON1_LINE,
        .apt = 2 * line->error,
        .amod = 2 * line->diagonal,
        .bmod = 2 * line->straight,
        .bdat = texture,
        .size = (line->greater + 1) << BLTSIZE_HEIGHT_SHIFT | BLTSIZE_LINE_WIDTH,
    };
}
