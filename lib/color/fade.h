/* The three builds behind palette_fade(). `position` must be in 0..FADE_END. */
#pragma once

#include "lib/color/palette.h"

typedef void fade_routine(struct palette *out, const struct palette *from, const struct palette *to,
                          int position);

fade_routine fade_words, fade_sse2, fade_avx2;
