#include "lib/simd/shuffle.h"

typedef char window __attribute__((vector_size(SHUFFLE_WINDOW), aligned(1), may_alias));
typedef uint64_t halves __attribute__((vector_size(SHUFFLE_WINDOW)));

HOT void shuffle_row(uint8_t *to, const uint8_t *from, const struct shuffle *shuffles, int width)
{
    for (int x = 0; x < width; x += SHUFFLE_PIXELS, shuffles++) {
        uint64_t picks;

        mem_copy(&picks, shuffles->picks, sizeof picks);

        const window picked = __builtin_ia32_pshufb128(*(const window *)(from + shuffles->start),
                                                       (window)(halves){picks, 0});

        mem_copy(to + x, &picked, SHUFFLE_PIXELS);
    }
}
