/* The font has a byte for each column of a glyph. A line of text is laid out as a strip of such
 * bytes, in which clipping is only an offset, and the strip is used as a stencil. */
#include "lib/gfx/text.h"

#include "lib/format.h"
#include "lib/gfx/raster/clipping.h"
#include "lib/string.h"

enum { STRIP_WIDTH = 320 };

struct style {
    int scale;
    int color;
    bool centered;
};

/* Lays out `count` columns of `text`, from the one numbered `first`. Returns where they start. */
static const uint8_t *lay_out(uint8_t *strip, const char *text, uint32_t first, int count,
                              int scale)
{
    if (scale == 1) {
        const int cut = first % FONT_WIDTH;

        text += first / FONT_WIDTH;
        for (int x = 0; x < cut + count; x += FONT_WIDTH)
            mem_copy(strip + x, font_glyph(*text++), FONT_WIDTH);
        return strip + cut;
    }

    uint32_t column = first / scale;
    int end = scale - (int)(first % scale); /* of this column's copies in the strip */

    for (int x = 0; x < count; column++, end += scale) {
        const uint8_t bits = font_glyph(text[column / FONT_WIDTH])[column % FONT_WIDTH];

        while (x < int_min(end, count))
            strip[x++] = bits;
    }
    return strip;
}

static void draw_line(struct bitmap *bitmap, const struct region *region, const struct style *style,
                      const char *text)
{
    const struct range rows = region->y;
    uint8_t strip[STRIP_WIDTH + FONT_WIDTH];

    for (int x = 0; x < region->x.count; x += STRIP_WIDTH) {
        const int width = int_min(region->x.count - x, STRIP_WIDTH);
        struct block block = {
            .to = region_corner(region, bitmap) + x,
            .from = lay_out(strip, text, (uint32_t)region->x.skipped + x, width, style->scale),
            .to_stride = bitmap->stride,
            .width = width,
            .height = style->scale == 1 ? rows.count : 1, /* scaled rows share their bits */
        };

        for (int y = 0; y < rows.count; y += block.height, block.to += block.to_stride)
            loops_for(width)->stencil(&block, (rows.skipped + y) / style->scale, style->color);
    }
}

/* Positions are 64-bit until they are known to be near the clip, so that none can overflow. */
static void draw_text(struct bitmap *bitmap, int x, int64_t y, struct style style, const char *text)
{
    style.scale = int_clamp(style.scale, 1, TEXT_SCALE_MAX);

    for (; *text && y < bitmap->clip.bottom; y += TEXT_LINE_HEIGHT * style.scale) {
        const int length = string_line_length(text);
        const int width = int_clamp_wide((int64_t)length * FONT_WIDTH * style.scale, 0, INT32_MAX);
        const int left =
            int_clamp_wide((int64_t)x - (style.centered ? width / 2 : 0), INT32_MIN, INT32_MAX);
        struct region region;

        if (region_clip(&region, &bitmap->clip, left, (int)y, width, FONT_HEIGHT * style.scale))
            draw_line(bitmap, &region, &style, text);
        text = string_next_line(text + length);
    }
}

void gfx_text(struct bitmap *bitmap, int x, int y, int color, const char *text)
{
    draw_text(bitmap, x, y, (struct style){1, color, false}, text);
}

void gfx_text_centered(struct bitmap *bitmap, int x, int y, int color, const char *text)
{
    draw_text(bitmap, x, y, (struct style){1, color, true}, text);
}

void gfx_text_scaled(struct bitmap *bitmap, int x, int y, int scale, int color, const char *text)
{
    draw_text(bitmap, x, y, (struct style){scale, color, false}, text);
}

void gfx_text_scaled_centered(struct bitmap *bitmap, int x, int y, int scale, int color,
                              const char *text)
{
    draw_text(bitmap, x, y, (struct style){scale, color, true}, text);
}

void gfx_textf(struct bitmap *bitmap, int x, int y, int color, const char *pattern, ...)
{
    char text[TEXT_FORMAT_MAX + 1];
    va_list arguments;

    va_start(arguments, pattern);
    format_list(text, sizeof text, pattern, arguments);
    va_end(arguments);
    gfx_text(bitmap, x, y, color, text);
}

void gfx_textf_centered(struct bitmap *bitmap, int x, int y, int color, const char *pattern, ...)
{
    char text[TEXT_FORMAT_MAX + 1];
    va_list arguments;

    va_start(arguments, pattern);
    format_list(text, sizeof text, pattern, arguments);
    va_end(arguments);
    gfx_text_centered(bitmap, x, y, color, text);
}

int text_width(const char *text)
{
    int longest = 0;

    for (; *text; text = string_next_line(text))
        longest = int_max(longest, string_line_length(text));
    return longest * FONT_WIDTH;
}
