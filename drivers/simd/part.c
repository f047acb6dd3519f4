/* The part `simd`: switches on SSE2 or AVX2, and has the drawing library use lib/simd's loops. */
#include "drivers/part.h"

#include "drivers/platform/log.h"
#include "drivers/simd/enable.h"

static void start(struct machine *machine)
{
    const char *const *names = CHOICES("off", "sse2", "avx2");
    enum simd_level level =
        simd_enable(options_choice(&machine->options, "simd", SIMD_AVX2, names));

    simd_select(level);
    log_fact("simd: %s", names[level]);
}

PART = {.start[PHASE_DEVICES] = start};
