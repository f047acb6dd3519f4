#include "demos/blitter/registers.h"
#include "tests/unit/support/unit.h"

enum { SIZE = 128, WORDS_A_ROW = SIZE / 16, LONGEST = 1024 };

static struct blitter_registers registers_between(struct point from, struct point to,
                                                  uint16_t texture, bool opaque)
{
    struct line_setup line = line_set_up(from.x, from.y, to.x, to.y);

    return registers_for_line(&line, from.x, texture, opaque);
}

/* The blitter in line mode, on a bit plane. It knows only its registers and the address of the
 * first word. The bits are numbers here, so that the test does not share the names under test. */
static void run_blitter(uint16_t *plane, int word, struct blitter_registers blt)
{
    int shift = blt.con0 >> 12, texture_bit = blt.con1 >> 12, minterms = blt.con0 & 0xFF;
    bool sign = blt.con1 & 0x40, sud = blt.con1 & 0x10, sul = blt.con1 & 8, aul = blt.con1 & 4;
    int16_t error = blt.apt;

    assert_int_equal(blt.con0 & 0x0F00, 0x0B00);
    assert_int_equal(blt.con1 & 0x0FA3, 1);
    assert_int_equal(blt.size & 63, 2);
    for (int left = blt.size >> 6 ? blt.size >> 6 : LONGEST; left > 0; left--) {
        unsigned a = 0x8000 >> shift, b = blt.bdat >> texture_bit & 1 ? 0xFFFF : 0, c = plane[word];
        int always = aul ? -1 : 1, sometimes = sign ? 0 : sul ? -1 : 1;

        plane[word] = 0;
        for (int term = 0; term < 8; term++)
            if (minterms >> term & 1)
                plane[word] |= (term & 4 ? a : ~a) & (term & 2 ? b : ~b) & (term & 1 ? c : ~c);

        shift += sud ? always : sometimes;
        word += (shift >> 4) + (sud ? sometimes : always) * WORDS_A_ROW;
        shift &= 15;
        texture_bit = (texture_bit + 15) % 16;
        error += sign ? blt.bmod : blt.amod;
        sign = error < 0;
    }
}

TEST(blitter_and_library_draw_the_same_pixels)
{
    static uint16_t plane[SIZE * WORDS_A_ROW];
    static uint8_t pixels[SIZE * SIZE];
    struct bitmap bitmap = bitmap_over(pixels, SIZE, SIZE);
    struct random random = random_seeded(1);

    for (int i = 0; i < 1500; i++) {
        /* Short lines bring out the axes, the diagonals and single pixels. */
        int low = i % 2 ? 0 : 14, high = i % 2 ? SIZE - 1 : 18, ends[4];

        for (int j = 0; j < COUNT_OF(ends); j++)
            ends[j] = random_between(&random, low, high);

        struct point from = {ends[0], ends[1]}, to = {ends[2], ends[3]};
        uint16_t texture = random_bits(&random);
        bool opaque = i % 5 < 3;

        run_blitter(plane, from.y * WORDS_A_ROW + from.x / 16,
                    registers_between(from, to, texture, opaque));
        gfx_textured_line(&bitmap, from.x, from.y, to.x, to.y, 1 | (opaque ? GFX_OPAQUE : 0),
                          texture);
        for (int at = 0; at < SIZE * SIZE; at++)
            if ((plane[at / 16] >> (15 - at % 16) & 1) != pixels[at])
                fail_msg("(%d, %d) to (%d, %d) differs", from.x, from.y, to.x, to.y);
    }
}

TEST(octant_codes_are_the_manuals)
{
    const struct point ends[] = {{5, -2}, {2, -5}, {-2, -5}, {-5, -2},
                                 {-5, 2}, {-2, 5}, {2, 5},   {5, 2}};
    const int codes[] = {6, 1, 3, 7, 5, 2, 0, 4};

    for (int octant = 0; octant < COUNT_OF(ends); octant++) {
        struct line_setup line = line_set_up(0, 0, ends[octant].x, ends[octant].y);
        struct blitter_registers blt = registers_for_line(&line, 0, 0xFFFF, false);

        assert_int_equal(line_octant(&line), octant);
        assert_int_equal(blt.con1 >> 2 & 7, codes[octant]);
        assert_int_equal(blt.apt, 4 * 2 - 2 * 5);
        assert_int_equal(blt.amod, 4 * 2 - 4 * 5);
        assert_int_equal(blt.bmod, 4 * 2);
    }
}

TEST(size_counts_both_ends_and_wraps_at_the_longest_line)
{
    struct point start = {100, 100};

    assert_int_equal(registers_between(start, (struct point){110, 110}, 0, false).size,
                     11 * 64 + 2);
    assert_int_equal(registers_between(start, (struct point){1123, 0}, 0, false).size, 2);
}
