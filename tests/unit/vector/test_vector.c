#include "tests/unit/support/simd.h"
#include "tests/unit/support/unit.h"

typedef int brighten(uint8_t *pixels, int count);

brighten brighten_words, brighten_sse2, brighten_avx2;

static void assert_brightens_with(int vector_bytes)
{
    static brighten *const builds[] = SIMD_BUILDS(brighten);
    uint8_t pixels[2 * AVX2_BYTES];

    for (int i = 0; i < COUNT_OF(pixels); i++)
        pixels[i] = i % 3 ? 3 * i : 0;
    assert_int_equal(builds[simd_selected](pixels, COUNT_OF(pixels)), vector_bytes);
    for (int i = 0; i < COUNT_OF(pixels); i++)
        assert_int_equal(pixels[i], i % 3 ? 3 * i + 1 : 0);
}

TEST(a_demos_own_routine_follows_the_selected_instruction_set)
{
    const int widths[SIMD_LEVELS] = {4, 16, 32};

    assert_brightens_with(4); /* as in a kernel without lib/simd/, where nothing selects */
    for (int level = 0; simd_try(level); level++)
        assert_brightens_with(widths[level]);
}
