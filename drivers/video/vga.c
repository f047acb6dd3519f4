/* Video memory and the DAC are slow, so we keep a shadow copy of each in RAM, and write only what
 * differs from it. */
#include "drivers/video/vga.h"

#include "drivers/platform/physical.h"
#include "drivers/video/vga_ports.h"
#include "lib/display/changes.h"
#include "lib/display/layouts.h"

/* Where the CPU sees video memory. Mode 13h is at its start, and modes 3 and 4 are at 0xB8000. */
enum { VRAM_START = 0xA0000, VRAM_BYTES = 0x20000, CGA_OFFSET = 0xB8000 - VRAM_START };
enum { SCREEN_BYTES = SCREEN_WIDTH * SCREEN_HEIGHT };
enum { FONT_BYTES = 256 * 32 }; /* 32 for each character, of which 16 show */

static uint8_t *vram;
static enum video_mode mode;

static struct shadow {
    uint8_t shown[SCREEN_BYTES]; /* video memory, from the start of the present mode's part */
    uint8_t packed[CGA_BYTES];   /* the next frame, in mode 3 or 4 */
    uint8_t font[FONT_BYTES];
    struct palette dac;
} * shadow;

static bool same_color(const struct rgb *a, const struct rgb *b)
{
    return a->r == b->r && a->g == b->g && a->b == b->b;
}

/* Each run of changed colours is one write of the index, and three for each colour. */
static void show_palette(const struct palette *palette)
{
    const struct rgb *next = palette->colors, *dac = shadow->dac.colors;

    if (mem_compare(palette, &shadow->dac, sizeof *palette) == 0)
        return;
    for (int end = 0; end < PALETTE_SIZE; end++) {
        int first = end;
        while (end < PALETTE_SIZE && !same_color(&next[end], &dac[end]))
            end++;
        if (end > first)
            vga_write_colors(first, &next[first], end - first);
    }
    shadow->dac = *palette;
}

/* Leaves the screen dark, with video memory and our copy of it all zeros. */
static void set_mode(enum video_mode next)
{
    if (next == VIDEO_TEXT) { /* mode 13h has drawn over the font */
        vga_mode_open_font();
        mem_copy(vram, shadow->font, FONT_BYTES);
    }
    mode = next;
    vga_mode_set(mode);
    mem_set(shadow->shown, 0, SCREEN_BYTES);
    if (mode == VIDEO_VGA_256)
        mem_set(vram, 0, SCREEN_BYTES);
    else
        mem_set(vram + CGA_OFFSET, 0, CGA_BYTES);
}

static size_t show_packed(size_t start, size_t size)
{
    return changes_copy(vram + CGA_OFFSET + start, shadow->shown + start, shadow->packed + start,
                        size);
}

static size_t show_text(const char *text)
{
    struct palette palette;
    int cursor = layout_text(shadow->packed, text);

    palette_default(&palette); /* its first sixteen are text mode's colours */
    show_palette(&palette);
    vga_write(VGA_CRTC, CRTC_CURSOR_HIGH, cursor >> 8);
    vga_write(VGA_CRTC, CRTC_CURSOR_LOW, cursor);
    return show_packed(0, TEXT_BYTES);
}

static size_t show_graphics(const struct frame *frame)
{
    /* Colours go first: a write to the DAC after the retrace puts snow on older cards. */
    show_palette(frame->palette);
    if (mode == VIDEO_VGA_256)
        return changes_copy(vram, shadow->shown, frame->pixels->pixels, SCREEN_BYTES);
    layout_cga(shadow->packed, frame->pixels);
    return show_packed(0, CGA_BANK_USED) + show_packed(CGA_BANK_BYTES, CGA_BANK_USED);
}

size_t vga_show(const struct frame *frame)
{
    bool new_mode = frame->mode != mode;

    if (new_mode)
        set_mode(frame->mode);
    size_t written = mode == VIDEO_TEXT ? show_text(frame->text) : show_graphics(frame);
    if (new_mode)
        vga_screen_on(mode);
    return written;
}

bool vga_start(struct arena *arena)
{
    vram = physical_map(VRAM_START, VRAM_BYTES, CACHE_OFF);
    if (!vram || !vga_ports_answer())
        return false;
    shadow = arena_take(arena, sizeof *shadow);

    /* The only time that video memory is read: the BIOS's font, for going back to text mode. */
    vga_mode_open_font();
    mem_copy(shadow->font, vram, FONT_BYTES);

    set_mode(VIDEO_VGA_256);
    vga_write_colors(0, shadow->dac.colors, PALETTE_SIZE);
    vga_screen_on(mode);
    return true;
}
