#include "lib/display/changes.h"
#include "lib/math/random.h"
#include "tests/unit/present/stars.h"
#include "tests/unit/support/unit.h"

static _Alignas(4) uint8_t video[FRAME_BYTES], shown[FRAME_BYTES], next[FRAME_BYTES];

/* Video memory starts as the opposite of `next`, which reveals each byte that is written. */
static size_t present(void)
{
    static uint8_t before[FRAME_BYTES];
    size_t seen = 0;

    mem_copy(before, shown, FRAME_BYTES);
    for (int i = 0; i < FRAME_BYTES; i++)
        video[i] = ~next[i];

    size_t written = changes_copy(video, shown, next, FRAME_BYTES);
    for (int i = 0; i < FRAME_BYTES; i++) {
        if (video[i] == next[i])
            seen++;
        else if (before[i] != next[i] || (video[i] ^ next[i]) != UINT8_MAX)
            fail_msg("byte %d is wrong", i);
    }
    assert_memory_equal(shown, next, FRAME_BYTES);
    assert_int_equal(written, seen);
    return written;
}

TEST(any_change_arrives_and_is_written_once)
{
    struct random random = random_seeded(1);

    for (int changes = 1; changes < 8 * FRAME_BYTES; changes *= 2) {
        for (int i = 0; i < changes; i++) {
            int at = random_between(&random, 0, FRAME_BYTES - 1);

            next[at] = random_bits(&random);
        }
        present();
        assert_int_equal(present(), 0);
    }
}

TEST(scattered_bytes_cost_two_each)
{
    struct random random = random_seeded(2);

    present();
    for (int i = 0; i < 1000; i++)
        next[random_between(&random, 0, FRAME_BYTES - 1)]++;
    assert_in_range(present(), 1800, 2000);
}

TEST(the_starfield_writes_at_most_2000_bytes)
{
    stars_draw(next, 0);
    present();
    for (int tick = 1; tick <= 50; tick++) {
        stars_draw(next, tick);
        assert_in_range(present(), 100, 2000);
    }
}

TEST(a_sprite_costs_about_its_own_size)
{
    for (int left = 0; left < SCREEN_WIDTH - 64; left += 13) {
        present();
        for (int i = 0; i < 64 * 64; i++)
            next[i / 64 * SCREEN_WIDTH + left + i % 64]++;
        assert_in_range(present(), 64 * 64, 64 * 68);
    }
}
