#include <stdlib.h>
#include <string.h>

#include "lib/image/packed.h"
#include "lib/math/random.h"
#include "tests/unit/support/unit.h"

enum { MOST_PIXELS = 40 * 40, MOST_BYTES = 6 + 4 * 256 + 3 * MOST_PIXELS + 8 };

struct sample {
    uint8_t bytes[MOST_BYTES], pixels[MOST_PIXELS];
    size_t size, count;
};

static void put_16(struct sample *sample, int value)
{
    sample->bytes[sample->size++] = (uint8_t)value;
    sample->bytes[sample->size++] = (uint8_t)(value >> 8);
}

/* Makes up entries, runs of one pixel among them, and notes the pixels that they stand for. */
static void invent(struct sample *sample, struct random *random)
{
    int width = random_between(random, 1, 40), height = random_between(random, 1, 40);
    int colors = random_between(random, 1, 150), longest = random_between(random, 1, 20);
    int run_share = colors > 128 ? 0 : random_between(random, 0, 8);

    sample->size = sample->count = 0;
    put_16(sample, height);
    put_16(sample, width);
    put_16(sample, colors);
    memset(sample->bytes + sample->size, 0xFF, 4 * (size_t)colors);
    sample->size += 4 * (size_t)colors;

    for (int left = width * height, length; left > 0; left -= length) {
        int index = random_between(random, 0, colors - 1);
        bool is_run = random_between(random, 1, 8) <= run_share;

        length = is_run ? random_between(random, 1, int_min(left, longest)) : 1;
        sample->bytes[sample->size++] = (uint8_t)(is_run ? index + 128 : index);
        if (is_run)
            put_16(sample, length);
        memset(sample->pixels + sample->count, index, length);
        sample->count += length;
    }
}

/* The format's description, a pixel at a time. Returns the number of pixels, or 0 for damage. */
static size_t plain_decode(const uint8_t *in, size_t size, uint8_t *out, size_t capacity)
{
    if (size < 6)
        return 0;

    size_t count = (size_t)(in[0] + 256 * in[1]) * (size_t)(in[2] + 256 * in[3]);
    size_t colors = in[4] + 256 * in[5], at = 6 + 4 * colors, done = 0;

    if (colors < 1 || colors > 256 || count > capacity)
        return 0;
    while (at < size) {
        int index = in[at++];
        size_t length = 1;

        if (colors <= 128 && index >= 128) {
            length = at + 2 <= size ? in[at] + 256 * in[at + 1] : 0;
            index -= 128;
            at += 2;
        }
        if (length == 0 || done + length > count)
            return 0;
        while (length--)
            out[done++] = (uint8_t)index;
    }
    return done == count ? count : 0;
}

/* On the heap and at their exact sizes, so that the sanitizer sees a byte too many. */
static void expect(const struct sample *sample, size_t capacity, size_t count)
{
    uint8_t *in = malloc(sample->size), *out = malloc(capacity ? capacity : 1);
    struct picture picture = {memcpy(in, sample->bytes, sample->size), sample->size};

    assert_int_equal(packed_decode(&picture, out, capacity), count > 0);
    assert_true(memcmp(out, sample->pixels, count) == 0);
    free(in);
    free(out);
}

TEST(the_header_gives_height_first)
{
    static const uint8_t bytes[] = {2, 0, 1, 1, 1, 0, 10, 20, 30, 40, 0x80, 2, 2};
    struct packed_header header;

    assert_true(packed_read_header(&(struct picture){bytes, sizeof bytes}, &header));
    assert_int_equal(header.height, 2);
    assert_int_equal(header.width, 257);
    assert_int_equal(header.color_count, 1);
    assert_memory_equal(header.colors, (&(struct rgba){10, 20, 30, 40}), 4);
    assert_false(packed_read_header(&(struct picture){bytes, 9}, &header));
    assert_false(packed_read_header(&(struct picture){NULL, 0}, &header));
}

TEST(any_valid_picture_decodes_if_it_has_room)
{
    struct random random = random_seeded(1);
    struct sample sample;

    for (int i = 0; i < 2000; i++) {
        invent(&sample, &random);
        expect(&sample, sample.count, sample.count);
        expect(&sample, sample.count - 1, 0);
    }
}

/* FUZZ_CASES=5000000 makes a long run of it. */
TEST(damaged_pictures_get_the_plain_decoders_verdict)
{
    static const uint8_t telling[] = {0, 1, 0x7F, 0x80, 0x81, 0xFF};
    const char *asked = getenv("FUZZ_CASES");
    long cases = asked ? strtol(asked, NULL, 10) : 20000, survivors = 0;
    struct random random = random_seeded(2);
    struct sample sample;

    for (long i = 0; i < cases; i++) {
        invent(&sample, &random);
        for (int blows = random_between(&random, 1, 3); blows > 0; blows--) {
            int last = (int)sample.size - 1, kind = random_between(&random, 0, 4);
            int at = random_between(&random, kind == 1 ? int_max(last - 12, 0) : 0,
                                    kind == 2 ? int_min(5, last) : last);

            if (kind == 0)
                sample.size = at + 1;
            else
                sample.bytes[at] =
                    i % 2 ? telling[random_between(&random, 0, 5)] : random_bits(&random);
        }

        size_t count = plain_decode(sample.bytes, sample.size, sample.pixels, sample.count);
        expect(&sample, sample.count, count);
        survivors += count > 0;
    }
    assert_in_range(survivors, cases / 20, cases / 2);
}
