/* Palettes to test with. */
#pragma once

#include "lib/color/palette.h"
#include "lib/math/random.h"
#include "tests/unit/support/unit.h"

enum {
    BIOS_PALETTE,
    RANDOM_PALETTE,
    GRADIENT_PALETTE,
    BLACK_PALETTE,
    SHELL_PALETTE,
    PALETTE_KINDS
};

struct rgb random_color(struct random *random);
struct palette palette_of_kind(int kind);

#define ASSERT_RGB(color, red, green, blue)                    \
    do {                                                       \
        struct rgb got = (color), wanted = {red, green, blue}; \
        assert_memory_equal(&got, &wanted, sizeof got);        \
    } while (0)
