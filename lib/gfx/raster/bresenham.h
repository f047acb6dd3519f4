/* Bresenham's method steps through floor((start + i * rise) / run), for i = 0, 1, 2 and so on,
 * without dividing. It keeps the remainder, called the error term, and adds `rise` to it each time.
 * When that reaches `run`, the quotient goes up by one and `run` comes off again.
 *
 * gfx_line() has it as textbooks do. Here it can start at any i, which is how clipping keeps every
 * pixel in its place, and it is safe for any 32-bit `rise` and `run`. */
#pragma once

#include "lib/gfx/raster/clipping.h"

struct error_term {
    uint32_t error; /* always below `run` */
    uint32_t rise;  /* at most `run` */
    uint32_t limit; /* run - rise: comparing with it cannot overflow, as error + rise can */
};

/* Goes on to the next i. Returns whether the quotient goes up. */
static inline bool error_step(struct error_term *term)
{
    if (term->error >= term->limit) {
        term->error -= term->limit;
        return true;
    }
    term->error += term->rise;
    return false;
}

/* A DDA (digital differential analyser) steps through a ratio that may be more than 1: the x of a
 * polygon's edge from row to row, or the columns of a scaled picture. */
struct dda {
    uint32_t value, whole_step; /* unsigned, so that a step past the last may wrap */
    struct error_term term;
};

/* For base + floor((start + i * rise) / run). */
static inline struct dda dda_start(int base, uint64_t start, uint32_t rise, uint32_t run)
{
    const uint32_t quotient = (uint32_t)wide_divide(start, run);

    return (struct dda){(uint32_t)base + quotient,
                        rise / run,
                        {(uint32_t)start - quotient * run, rise % run, run - rise % run}};
}

/* Gives the value for this i, and goes on to the next. */
static inline int dda_next(struct dda *dda)
{
    const uint32_t value = dda->value;

    dda->value += dda->whole_step;
    if (error_step(&dda->term))
        dda->value++;
    return (int)value;
}

/* A line of any kind. Pixel i, for i from 0 to `last`, is i steps from (x, y) along the major axis
 * and floor((error + i * rise) / run) along the minor one. */
struct line {
    int x, y;
    bool steep, left, up; /* as in struct line_setup */
    uint32_t last;
    uint32_t error, rise, run; /* error < run, and rise <= run */
};

/* The visible part of a line, as steps through memory. */
struct line_stepper {
    uint8_t *pixel;
    ptrdiff_t major, minor; /* in bytes */
    struct error_term term;
    uint32_t first; /* the i of the first visible pixel */
    int count;      /* the pixels that are left; 0 if none is visible */
};

struct line_stepper line_clip(const struct bitmap *bitmap, const struct line *line);

/* On to the next pixel. */
static inline void line_step(struct line_stepper *stepper)
{
    stepper->pixel += stepper->major;
    if (error_step(&stepper->term))
        stepper->pixel += stepper->minor;
    stepper->count--;
}

enum { TEXTURE_SOLID = 0xFFFF };

/* Clips and draws it, with a texture as for gfx_textured_line(). */
void line_draw(struct bitmap *bitmap, const struct line *line, int color, uint16_t texture);
