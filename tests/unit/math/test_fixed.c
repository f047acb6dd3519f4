#include "tests/unit/math/samples.h"

TEST(constants_round_halves_up)
{
    static const fixed constants[] = {FIX(1.5),          FIX(-1.5),   FIX(0.1),  FIX(0.5 / 65536),
                                      FIX(-0.5 / 65536), FIX(-32768), FIX(1 + 2)};
    const fixed expected[] = {0x18000, -0x18000, 6554, 1, 0, FIX_MIN, 0x30000};

    assert_memory_equal(constants, expected, sizeof expected);
}

TEST(conversions_are_exact)
{
    struct random random = random_seeded(1);

    for (int i = 0; i < SAMPLES; i++) {
        fixed a = any_fixed(&random);

        assert_int_equal(fix_from_int(a), nearest(a * 65536.0L));
        assert_int_equal(fix_floor(a), (int)floor(real(a)));
        assert_int_equal(fix_ceil(a), (int)ceil(real(a)));
        assert_int_equal(fix_round(a), nearest(real(a)));
        assert_true(real(fix_fraction(a)) == real(a) - floor(real(a)));
    }
}

TEST(arithmetic_is_exact_or_saturates)
{
    struct random random = random_seeded(2);

    for (int i = 0; i < SAMPLES; i++) {
        fixed a = any_fixed(&random), b = any_fixed(&random);
        long double wide = a;

        assert_int_equal(fix_add(a, b), nearest(wide + b));
        assert_int_equal(fix_sub(a, b), nearest(wide - b));
        assert_int_equal(fix_mul(a, b), nearest(wide * b / FIX_ONE));
        if (b != 0)
            assert_int_equal(fix_div(a, b), nearest(wide * FIX_ONE / b));
    }
}

TEST(division_by_zero_saturates)
{
    assert_int_equal(fix_div(1, 0), FIX_MAX);
    assert_int_equal(fix_div(-1, 0), FIX_MIN);
    assert_int_equal(fix_div(0, 0), 0);
}

TEST(halves_round_up_on_both_sides_of_zero)
{
    assert_int_equal(fix_mul(1, FIX_HALF), 1);
    assert_int_equal(fix_mul(-1, FIX_HALF), 0);
    assert_int_equal(fix_div(3, FIX(2)), 2);
    assert_int_equal(fix_div(-3, FIX(2)), -1);
    assert_int_equal(fix_div(3, FIX(-2)), -1);
}

TEST(roots_are_exact)
{
    struct random random = random_seeded(3);

    for (int i = 0; i < SAMPLES; i++) {
        fixed a = any_fixed(&random), b = any_fixed(&random);

        assert_int_equal(fix_sqrt(a), a < 0 ? 0 : nearest(sqrtl(a * 65536.0L)));
        assert_int_equal(fix_hypot(a, b), nearest(hypotl(a, b)));
    }
    for (uint32_t root = 0; root <= UINT16_MAX; root++) {
        assert_int_equal(int_sqrt(root * root), root);
        assert_int_equal(int_sqrt(root * root + 2 * root), root);
    }
}

TEST(sine_and_cosine_are_within_one_unit)
{
    struct random random = random_seeded(4);

    for (int i = 0; i < SAMPLES; i++) {
        fixed angle = any_fixed(&random);

        ASSERT_NEAR(fix_sin(angle), sin(radians(angle)) * FIX_ONE, 0.99);
        ASSERT_NEAR(fix_cos(angle), cos(radians(angle)) * FIX_ONE, 0.99);
    }
    for (int quarter = -4; quarter <= 4; quarter++) {
        fixed angle = quarter * FIX(64);

        assert_int_equal(fix_sin(angle), nearest(sin(radians(angle)) * FIX_ONE));
        assert_int_equal(fix_cos(angle), nearest(cos(radians(angle)) * FIX_ONE));
    }
}

TEST(atan2_is_within_a_thousandth)
{
    struct random random = random_seeded(5);

    for (int i = 0; i < SAMPLES; i++) {
        fixed y = any_fixed(&random), x = any_fixed(&random);

        ASSERT_NEAR(real(fix_atan2(y, x)), atan2(y, x) / radians(FIX_ONE), x && y ? 0.001 : 1e-9);
    }
}
