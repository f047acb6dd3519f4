/* Seeded pictures, coordinates and comparisons for the tests of the drawing library. */
#pragma once

#include "lib/gfx/gfx.h"
#include "tests/unit/support/unit.h"

/* Wide enough for any product of coordinates, so that the tests' formulas need no care. */
__extension__ typedef __int128 huge;

/* The same sequence on every run. */
int pick(int low, int high);

/* Mostly in or near 0..size; sometimes far away, up to the limits of an int. */
int pick_coordinate(int size);

/* An index, with GFX_XOR half of the time. */
int pick_color(void);

/* Random pixels, with holes of index 0, in a heap block that ASan guards: it ends with the last
 * pixel. Half have gaps between their rows, and half a clip. */
struct bitmap canvas_create(int width, int height);

/* Mostly small, but sometimes wider or taller than the library's bands and strips. */
struct bitmap canvas_any(void);

struct bitmap canvas_copy(const struct bitmap *canvas);
void canvas_free(struct bitmap *canvas);

/* Compares every byte, the gaps too. */
void assert_same_canvas(const struct bitmap *actual, const struct bitmap *expected);

/* Picks a random case, draws it on `actual` with the library, and on `expected`, which starts as
 * the same picture, in some other way. */
typedef void trial(struct bitmap *actual, struct bitmap *expected);

/* Runs `count` cases on each instruction set that this CPU has. */
void run_trials(trial *draw_both, int count);

/* Colours one pixel if it is in the clip, without the library's help. */
void model_plot(struct bitmap *bitmap, huge x, huge y, int color);

huge floor_divide(huge a, huge b);
huge huge_abs(huge value);

/* A table in which every entry differs from its neighbours. */
const struct color_table *scrambled_table(void);

/* Visits every pixel. clang-format knows a loop by this name. */
#define foreach(x, y, bitmap)                       \
    for (int(y) = 0; (y) < (bitmap)->height; (y)++) \
        for (int(x) = 0; (x) < (bitmap)->width; (x)++)
