#include <stdlib.h>

#include "lib/display/presenter.h"
#include "lib/math/random.h"
#include "tests/unit/present/stars.h"
#include "tests/unit/support/simd.h"
#include "tests/unit/support/unit.h"

enum { UNTOUCHED = 0xA5 };

static const struct framebuffer formats[] = {
    {.bits = 32, .red = {16, 8}, .green = {8, 8}, .blue = {0, 8}},
    {.bits = 32, .red = {0, 8}, .green = {8, 8}, .blue = {16, 8}},
    {.bits = 32, .red = {22, 10}, .green = {12, 10}, .blue = {2, 10}},
    {.bits = 24, .red = {16, 8}, .green = {8, 8}, .blue = {0, 8}},
    {.bits = 16, .red = {11, 5}, .green = {5, 6}, .blue = {0, 5}},
    {.bits = 15, .red = {10, 5}, .green = {5, 5}, .blue = {0, 5}},
};

static uint8_t pixels[FRAME_BYTES];
static struct palette palette;
static struct framebuffer target;
static int bytes; /* a pixel's */
static struct presenter *presenter;

static struct presenter *create(const struct framebuffer *framebuffer)
{
    static uint8_t memory[140 * 1024];
    struct arena arena = arena_over(memory, sizeof memory);

    arena_reset(&arena);
    return presenter_create(&arena, framebuffer);
}

static void open_screen(int format, int width, int height, int padding)
{
    free(target.pixels);
    target = formats[format];
    bytes = (target.bits + 7) / 8;
    target.width = width;
    target.height = height;
    target.pitch = width * bytes + padding;
    target.pixels = mem_set(malloc(target.pitch * height), UNTOUCHED, target.pitch * height);
    presenter = create(&target);
    assert_non_null(presenter);
}

static size_t show(void)
{
    struct bitmap bitmap = bitmap_over(pixels, SCREEN_WIDTH, SCREEN_HEIGHT);

    return presenter_show(presenter, &(struct frame){.pixels = &bitmap, .palette = &palette});
}

/* Bit by bit from the top, the level's six bits over and over. */
static uint32_t expected_channel(struct channel channel, int level)
{
    uint32_t value = 0;

    for (int i = 0; i < channel.bits; i++)
        value = value << 1 | (level >> (5 - i % 6) & 1);
    return value << channel.shift;
}

static void assert_screen(void)
{
    int w = int_min(target.width, target.height * 4 / 3), left = (target.width - w) / 2;
    int h = int_min(target.height, target.width * 3 / 4), top = (target.height - h) / 2;
    uint8_t *row = mem_set(malloc(target.pitch), UNTOUCHED, target.pitch);
    uint32_t colors[PALETTE_SIZE];

    for (int i = 0; i < PALETTE_SIZE; i++)
        colors[i] = expected_channel(target.red, palette.colors[i].r) |
                    expected_channel(target.green, palette.colors[i].g) |
                    expected_channel(target.blue, palette.colors[i].b);
    for (int y = 0, made = -2; y < target.height; y++) {
        int source = y >= top && y < top + h ? (y - top) * 200 / h : -1;

        if (source != made) {
            mem_set(row, 0, target.width * bytes);
            for (int x = 0; x < w && source >= 0; x++)
                mem_copy(row + (left + x) * bytes, &colors[pixels[source * 320 + x * 320 / w]],
                         bytes);
        }
        made = source;
        if (mem_compare(target.pixels + y * target.pitch, row, target.pitch) != 0)
            fail_msg("row %d of %dx%dx%d is wrong", y, target.width, target.height, target.bits);
    }
    free(row);
}

static void scramble_colors(struct random *random, int first, int count)
{
    for (int i = 3 * first; i < 3 * (first + count); i++)
        ((uint8_t *)&palette)[i] = random_between(random, 0, CHANNEL_MAX);
}

/* A whole picture, then runs of every length in the same frame as a change of palette. */
static void assert_follows_changes(void)
{
    struct random random = random_seeded(target.width);

    scramble_colors(&random, 0, PALETTE_SIZE);
    for (int i = 0; i < FRAME_BYTES; i++)
        pixels[i] = random_bits(&random);
    show();
    assert_screen();

    scramble_colors(&random, 100, 3);
    for (int length = 1; length <= 200; length++) {
        int at = random_between(&random, 0, FRAME_BYTES - length);

        for (int i = 0; i < length; i++)
            pixels[at + i]++;
    }
    show();
    assert_screen();
    assert_int_equal(show(), 0);
}

TEST(each_format_on_each_instruction_set)
{
    for (int level = 0; simd_try(level); level++) {
        for (int format = 0; format < COUNT_OF(formats); format++) {
            open_screen(format, 640, 480, format); /* rows at every alignment */
            assert_follows_changes();
            open_screen(format, 1366, 768, 10 * bytes);
            assert_follows_changes();
        }
    }
}

TEST(each_size_on_each_instruction_set)
{
    const int sizes[][2] = {{320, 240},  {480, 640},   {801, 601},  {1280, 1024},
                            {800, 1280}, {3840, 2160}, {16384, 241}};

    for (int level = 0; simd_try(level); level++) {
        for (int i = 0; i < COUNT_OF(sizes); i++) {
            open_screen(i % COUNT_OF(formats), sizes[i][0], sizes[i][1], 0);
            assert_follows_changes();
        }
    }
}

/* Shows the frame on a screen that was wiped, to count the bytes that really are written. */
static size_t count_writes(void)
{
    size_t size = target.pitch * target.height, seen = 0;

    mem_set(target.pixels, UNTOUCHED, size);
    size_t written = show();
    for (size_t i = 3; i < size; i += 4) /* the spare byte of each pixel */
        seen += target.pixels[i] == UNTOUCHED ? 0 : 4;
    assert_int_equal(written, seen);
    return written;
}

TEST(only_pixels_whose_colour_changed_are_written)
{
    enum { BLOCK = 5 * 6 * 4 }; /* a pixel at 1600x1200 */

    for (int level = 0; simd_try(level); level++) {
        open_screen(0, 1600, 1200, 0);
        palette = palette_black;
        mem_set(pixels, 0, FRAME_BYTES);
        assert_int_equal(count_writes(), 0);
        mem_set(pixels + 1000, 7, 700);
        show();
        palette.colors[7].g = 40;
        palette.colors[8].g = 41;
        assert_int_equal(count_writes(), 700 * BLOCK);
        pixels[0] = pixels[2] = pixels[FRAME_BYTES - 1] = 8;
        assert_int_equal(count_writes(), 3 * BLOCK);
        for (int x = 100; x < 200; x += 2)
            pixels[x] = 8;
        assert_int_equal(count_writes(), 50 * BLOCK);
        palette.colors[0].b = 1;
        assert_int_equal(count_writes(), (FRAME_BYTES - 753) * BLOCK);
    }
}

TEST(the_starfield_writes_at_most_150_kb_at_1080p)
{
    open_screen(0, 1920, 1080, 0);
    palette_default(&palette);
    stars_draw(pixels, 0);
    show();
    for (int tick = 1; tick <= 100; tick++) {
        stars_draw(pixels, tick);
        assert_in_range(show(), 10000, 150000);
    }
    assert_screen();
}

TEST(what_cannot_be_drawn_on_is_refused)
{
    struct framebuffer bad[11];

    open_screen(0, 640, 480, 0);
    for (int i = 0; i < COUNT_OF(bad); i++)
        bad[i] = target;
    bad[0].pixels = NULL;
    bad[1].bits = 8;
    bad[2].bits = 16;
    bad[3].width = PRESENTER_MIN_WIDTH - 1;
    bad[4].height = PRESENTER_MAX_SIDE + 1;
    bad[5].height = 0;
    bad[6].pitch--;
    bad[7].pitch = INT32_MAX;
    bad[8].red.bits = 0;
    bad[9].red.shift = 255;
    bad[10].green.shift = 7;
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_null(create(&bad[i]));
}
