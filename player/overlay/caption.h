/* The band along the bottom that names a demo. Drawn in the demo's own colours, and not moving,
 * it fades with the picture and costs video memory only as it comes and goes. */
#pragma once

#include "demos/demo.h"

enum { CAPTION_TOP = SCREEN_HEIGHT - 24 };

/* All zeros is a caption that has yet to choose. */
struct caption {
    uint8_t paper, ink, accent;
};

/* Chooses from the colours that `mode` can show. Once made, the choice stands unless the demo has
 * since made those entries illegible and now offers far better ones. */
void caption_choose(struct caption *caption, const struct palette *palette, enum video_mode mode);

/* `note` goes on the right of the demo's name. */
void caption_draw(const struct caption *caption, struct bitmap *canvas, const struct demo *demo,
                  const char *note);
