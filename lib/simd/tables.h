/* The loops of lib/gfx/loops.h, built from loops_body.h for each instruction set. */
#pragma once

#include "lib/gfx/loops.h"

extern const struct loops loops_sse2, loops_avx2;
