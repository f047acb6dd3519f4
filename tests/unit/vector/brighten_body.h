/* A routine as a demo's author would write one, by the recipe in lib/gfx/vector.h. */
#pragma once

#include "lib/gfx/vector.h"

int VECTOR_NAME(brighten)(uint8_t *pixels, int count);

/* Adds 1 to each pixel that is not 0. Returns the width of its vector. */
int VECTOR_NAME(brighten)(uint8_t *pixels, int count)
{
    for (int i = 0; i < count; i += VECTOR_BYTES) {
        const vector old = vector_load(pixels + i);

        vector_store(pixels + i, old + (vector_of_bytes(1) & ~vector_zero_bytes(old)));
    }
    return VECTOR_BYTES;
}
