#include <string.h>

#include "lib/gfx/pixel.h"
#include "lib/gfx/text.h"
#include "lib/math/random.h"
#include "tests/unit/support/unit.h"

enum { WIDTH = 70, HEIGHT = 40 };

static uint8_t pixels[HEIGHT][WIDTH];

static struct bitmap blank(void)
{
    memset(pixels, 1, sizeof pixels);
    return bitmap_over(pixels[0], WIDTH, HEIGHT);
}

/* The oracle works backwards, from a pixel to the glyph that covers it. */
static bool is_ink(const char *const lines[2], bool centered, int scale, int64_t x, int64_t y)
{
    if (y < 0 || y / scale >= 2 * TEXT_LINE_HEIGHT || y / scale % TEXT_LINE_HEIGHT >= 8)
        return false;

    const char *line = lines[y / scale / TEXT_LINE_HEIGHT];
    int length = (int)strlen(line);
    x += centered ? 4 * length * scale : 0;
    return x >= 0 && x / scale < 8 * length &&
           font_glyph(line[x / scale / 8])[x / scale % 8] >> y / scale % TEXT_LINE_HEIGHT & 1;
}

static int coordinate(struct random *random)
{
    int near = random_between(random, -60, 80);

    switch (random_between(random, 0, 20)) {
    case 0:
        return INT32_MIN + 60 + near;
    case 1:
        return INT32_MAX - 80 + near;
    default:
        return near;
    }
}

TEST(text_is_the_font_scaled_and_cropped)
{
    static const char *const lines[2] = {"Ag _|", "#\xE9j"};
    const char *text = "Ag _|\n#\xE9j";
    struct random random = random_seeded(1);

    for (int round = 0; round < 3000; round++) {
        struct bitmap bitmap = blank();
        int x = coordinate(&random), y = coordinate(&random), scale = int_max(round % 5, 1);
        int color = round % 3 ? 7 : 7 | GFX_XOR;
        bool centered = round % 2;
        uint8_t expected[HEIGHT][WIDTH];

        bitmap.clip = (struct clip){round % 7, round % 11, WIDTH - round % 13, HEIGHT - round % 4};
        if (round % 5)
            (centered ? gfx_text_scaled_centered : gfx_text_scaled)(&bitmap, x, y, scale, color,
                                                                    text);
        else
            (centered ? gfx_text_centered : gfx_text)(&bitmap, x, y, color, text);
        for (int64_t row = 0; row < HEIGHT; row++)
            for (int64_t column = 0; column < WIDTH; column++) {
                bool drawn = clip_contains(&bitmap.clip, (int)column, (int)row) &&
                             is_ink(lines, centered, scale, column - x, row - y);
                expected[row][column] = !drawn ? 1 : color & GFX_XOR ? 7 ^ 1 : 7;
            }
        assert_int_equal(memcmp(pixels, expected, sizeof pixels), 0);
    }
}

TEST(formatted_text_is_the_same_text)
{
    struct bitmap bitmap = blank();

    gfx_textf(&bitmap, 3, 4, 2 | GFX_XOR, "%s=%03d", "x", 7);
    gfx_textf_centered(&bitmap, 30, 20, 2 | GFX_XOR, "%d%%", 50);
    assert_non_null(memchr(pixels, 3, sizeof pixels));
    gfx_text(&bitmap, 3, 4, 2 | GFX_XOR, "x=007");
    gfx_text(&bitmap, 18, 20, 2 | GFX_XOR, "50%");
    assert_null(memchr(pixels, 3, sizeof pixels));
}

TEST(any_scale_is_safe)
{
    struct bitmap bitmap = blank();

    gfx_text_scaled(&bitmap, 0, 0, INT32_MAX, 9, "H");
    assert_null(memchr(pixels, 1, sizeof pixels));
    gfx_text_scaled_centered(&bitmap, 4, 0, INT32_MIN, 5, "H");
    assert_memory_equal(pixels, ((uint8_t[]){5, 5, 9, 9, 9, 5, 5, 9}), 8);
}

TEST(width_is_that_of_the_longest_line)
{
    assert_int_equal(text_width(""), 0);
    assert_int_equal(text_width("a\nbcd\n\nef\n"), 24);
}

TEST(glyphs_differ_and_only_space_is_blank)
{
    for (int a = FONT_FIRST; a <= FONT_UNKNOWN; a++)
        for (int b = FONT_FIRST; b < a; b++)
            assert_memory_not_equal(font_glyph((char)a), font_glyph((char)b), FONT_HEIGHT);
    assert_memory_equal(font_glyph(' '), (uint8_t[FONT_HEIGHT]){0}, FONT_HEIGHT);
    assert_ptr_equal(font_glyph('\t'), font_glyph('\xFF'));
}
