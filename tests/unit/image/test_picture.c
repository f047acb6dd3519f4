#include <string.h>

#include "lib/image/picture.h"
#include "lib/panic.h"
#include "tests/unit/support/unit.h"

/* clang-format off */
static const uint8_t bytes[] = {
    1, 0, 6, 0, 4, 0,
    255, 0, 0, 255, /* red, once */
    9, 9, 9, 127,   /* too faint to draw */
    0, 128, 4, 128, /* green, four times */
    8, 8, 8, 255,   /* unused */
    0, 1, 0x82, 4, 0,
};
/* clang-format on */
static const struct picture picture = {bytes, sizeof bytes};
static const struct rgb red = {63, 0, 0}, green = {0, 32, 1};

static struct arena memory;
static struct palette palette, expected;

/* An effect's palette, of blues. */
static void begin(void)
{
    static uint8_t space[4096];

    memory = arena_over(space, sizeof space);
    for (int i = 0; i < PALETTE_SIZE; i++)
        palette.colors[i] = (struct rgb){0, 0, i / 4};
    expected = palette;
}

static void expect(struct bitmap bitmap, int first, int second, int rest)
{
    assert_int_equal(bitmap.width, 6);
    assert_int_equal(bitmap.height, 1);
    assert_memory_equal(bitmap.pixels, ((uint8_t[]){first, second, rest, rest, rest, rest}), 6);
    assert_memory_equal(&palette, &expected, sizeof palette);
}

TEST(a_picture_keeps_its_indices_and_sets_only_its_entries)
{
    begin();
    memcpy(expected.colors, (struct rgb[]){red, {2, 2, 2}, green, {2, 2, 2}}, 4 * sizeof red);
    expect(picture_load(&picture, &memory, &palette), 0, 1, 2);
}

TEST(a_sprite_takes_only_the_entries_that_it_needs)
{
    begin();
    expected.colors[200] = green;
    expected.colors[201] = red;
    expect(picture_sprite(&picture, &memory, &palette, 200, 50), 201, 0, 200);
}

TEST(colors_without_room_take_the_nearest)
{
    begin();
    palette.colors[9] = expected.colors[9] = (struct rgb){50, 0, 0};
    expected.colors[255] = green;
    expect(picture_sprite(&picture, &memory, &palette, 255, INT32_MAX), 9, 0, 255);
    expect(picture_sprite(&picture, &memory, &palette, 0, 0), 9, 0, 255);
}

TEST(a_visible_pixel_never_gets_index_0)
{
    begin();
    palette.colors[0] = expected.colors[0] = red;
    expect(picture_sprite(&picture, &memory, &palette, 0, 0), 1, 0, 4);
    expected.colors[1] = green;
    expected.colors[2] = red;
    expect(picture_sprite(&picture, &memory, &palette, 0, 3), 2, 0, 1);
}

static void on_panic(const char *cause, uintptr_t address)
{
    (void)address;
    mock_assert(strstr(cause, "damaged") == NULL, "damaged", __FILE__, __LINE__);
}

TEST(damage_panics)
{
    const struct picture no_header = {bytes, 3}, cut_short = {bytes, sizeof bytes - 1};

    begin();
    panic_set_handler(on_panic);
    expect_assert_failure(picture_load(&no_header, &memory, &palette));
    expect_assert_failure(picture_load(&cut_short, &memory, &palette));
}
