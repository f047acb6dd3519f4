/* The page that Q leaves on the screen. */
#pragma once

#include "lib/gfx/frame.h"

/* A VIDEO_TEXT frame. For displays with no text mode, the same words are painted on `canvas`. */
struct frame goodbye_frame(struct bitmap *canvas, struct palette *palette);
