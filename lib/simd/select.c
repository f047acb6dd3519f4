#include "lib/gfx/loops.h"
#include "lib/gfx/simd.h"

extern const struct loops loops_sse2, loops_avx2; /* both built from loops_body.h */

void simd_select(enum simd_level level)
{
    static const struct loops *const tables[SIMD_LEVELS] = {
        [SIMD_OFF] = &plain_loops, [SIMD_SSE2] = &loops_sse2, [SIMD_AVX2] = &loops_avx2};

    selected_loops = tables[level];
    simd_selected = level;
}
