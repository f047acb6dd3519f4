#include "player/overlay/caption.h"

#include "lib/gfx/rect.h"
#include "lib/gfx/text.h"

enum { CGA_COLORS = 4, MARGIN = 8, TEXT_TOP = CAPTION_TOP + 4 };

/* The least difference in brightness that reads well: a third of the way from black to white. */
enum { LEGIBLE = (RED_WEIGHT + GREEN_WEIGHT + BLUE_WEIGHT) * CHANNEL_MAX / 3 };

static int brightness(const struct rgb *color)
{
    return RED_WEIGHT * color->r + GREEN_WEIGHT * color->g + BLUE_WEIGHT * color->b;
}

static int contrast(const struct rgb *colors, int ink, int paper)
{
    return brightness(&colors[ink]) - brightness(&colors[paper]);
}

void caption_choose(struct caption *caption, const struct palette *palette, enum video_mode mode)
{
    static const struct rgb amber = {63, 45, 14};
    const struct rgb *colors = palette->colors;
    int count = mode == VIDEO_CGA_4 ? CGA_COLORS : PALETTE_SIZE;
    int present = int_min(contrast(colors, caption->ink, caption->paper),
                          contrast(colors, caption->accent, caption->paper));
    struct caption best = {0};

    if (present >= LEGIBLE)
        return;
    for (int i = 1; i < count; i++) {
        if (contrast(colors, i, best.paper) < 0)
            best.paper = i;
        if (contrast(colors, i, best.ink) > 0)
            best.ink = i;
    }
    best.accent = palette_nearest(palette, amber);
    if (best.accent >= count || contrast(colors, best.accent, best.paper) < LEGIBLE)
        best.accent = best.ink;
    if (contrast(colors, best.ink, best.paper) > 2 * present)
        *caption = best;
}

void caption_draw(const struct caption *caption, struct bitmap *canvas, const struct demo *demo,
                  const char *note)
{
    gfx_rectfill(canvas, 0, CAPTION_TOP, SCREEN_WIDTH - 1, SCREEN_HEIGHT - 1, caption->paper);
    gfx_hline(canvas, MARGIN, CAPTION_TOP + 1, SCREEN_WIDTH - 1 - MARGIN, caption->accent);
    gfx_text(canvas, MARGIN, TEXT_TOP, caption->accent, demo->name);
    gfx_text(canvas, SCREEN_WIDTH - MARGIN - text_width(note), TEXT_TOP, caption->accent, note);
    if (demo->about)
        gfx_text(canvas, MARGIN, TEXT_TOP + TEXT_LINE_HEIGHT, caption->ink, demo->about);
}
