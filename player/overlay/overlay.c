#include "player/overlay/overlay.h"

/* Panels and the pause sign must be legible even on a black palette, or the PC seems to hang. */
static void draw_in_reserved_colors(struct overlay *overlay, const struct demo *demo,
                                    const struct bitmap *picture, bool paused)
{
    const uint8_t *colors = overlay->reserved.entries;
    const struct caption sign = {colors[UI_PAPER], colors[UI_INK], colors[UI_ACCENT]};
    const struct panel *panel = pages_panel(&overlay->pages);

    reserved_apply(&overlay->reserved, &overlay->palette, &overlay->canvas, picture);
    if (paused)
        caption_draw(&sign, &overlay->canvas, demo, "paused: P goes on");
    if (panel)
        panel_draw(panel, &overlay->canvas, &overlay->reserved);
    overlay->caption_painted = false;
}

struct frame overlay_draw(struct overlay *overlay, const struct demo *demo,
                          const struct stage *stage, int fade, enum band band)
{
    struct frame frame = {&overlay->canvas, &overlay->palette, demo->mode, NULL};
    bool needs_reserved = overlay->pages.open != PAGE_NONE || band == BAND_PAUSED;

    if (overlay->caption_is_stale) {
        caption_choose(&overlay->caption, stage->palette, demo->mode);
        overlay->caption_painted = false;
    }
    if (overlay->reserved_is_stale && needs_reserved)
        reserved_choose(&overlay->reserved, stage->screen);
    overlay->caption_is_stale = overlay->reserved_is_stale = false;

    if (fade < FADE_END)
        palette_fade(&overlay->palette, &palette_black, stage->palette, fade);
    else
        overlay->palette = *stage->palette;

    if (needs_reserved) {
        draw_in_reserved_colors(overlay, demo, stage->screen, band == BAND_PAUSED);
        frame.mode = VIDEO_VGA_256; /* CGA has no colours to spare */
    } else if (band == BAND_CAPTION) {
        mem_copy(overlay->canvas.pixels, stage->screen->pixels, SCREEN_WIDTH * CAPTION_TOP);
        if (!overlay->caption_painted)
            caption_draw(&overlay->caption, &overlay->canvas, demo, "F1 help");
        overlay->caption_painted = true;
    } else {
        frame.pixels = stage->screen;
    }
    return frame;
}
