#include "player/overlay/goodbye.h"

#include "lib/gfx/rect.h"
#include "lib/gfx/text.h"

enum { PAPER, INK };

static const char farewell[] = "Retrace: goodbye, and thank you for\n"
                               "watching.\n"
                               "\n"
                               "It is safe to switch off now.\n"
                               "\n"
                               "Any key starts the show again;\n"
                               "Ctrl+Alt+Del reboots.\n";

struct frame goodbye_frame(struct bitmap *canvas, struct palette *palette)
{
    static const struct rgb text_mode_grey = {42, 42, 42};

    *palette = palette_black;
    palette->colors[INK] = text_mode_grey;
    gfx_clear(canvas, PAPER);
    gfx_text(canvas, FONT_WIDTH, FONT_HEIGHT, INK, farewell);
    return (struct frame){canvas, palette, VIDEO_TEXT, farewell};
}
