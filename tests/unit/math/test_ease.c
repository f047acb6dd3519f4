#include "lib/math/ease.h"
#include "tests/unit/math/samples.h"

TEST(curves_follow_their_formulas)
{
    for (fixed t = -100; t <= FIX_ONE + 100; t++) {
        long double x = fmin(fmax(real(t), 0), 1);

        assert_int_equal(ease_in(t), nearest(x * x * FIX_ONE));
        ASSERT_NEAR(ease_out(t), (double)(x * (2 - x) * FIX_ONE), 0.5);
        assert_int_equal(ease_smooth(t), nearest(x * x * (3 - 2 * x) * FIX_ONE));
    }
    assert_int_equal(ease_out(FIX_MIN), 0);
}

TEST(mixing_is_exact)
{
    struct random random = random_seeded(1);

    for (int i = 0; i < SAMPLES; i++) {
        int from = any_fixed(&random), to = any_fixed(&random), t = any_fixed(&random);

        assert_int_equal(ease_mix(from, to, t),
                         nearest(from + ((long double)to - from) * t / FIX_ONE));
    }
}

TEST(ramps_hold_at_both_ends)
{
    assert_int_equal(ease_ramp(INT32_MIN, 100, 200), 0);
    assert_int_equal(ease_ramp(125, 100, 200), FIX(0.25));
    assert_int_equal(ease_ramp(INT32_MAX, 100, 200), FIX_ONE);
    assert_int_equal(ease_ramp(99, 100, 100), 0);
    assert_int_equal(ease_ramp(100, 100, 100), FIX_ONE);
    assert_int_equal(ease_between(125, 100, 200), FIX(0.15625));
}

TEST(towards_stops_at_its_target)
{
    assert_int_equal(ease_towards(0, 10, 3), 3);
    assert_int_equal(ease_towards(0, -10, 3), -3);
    assert_int_equal(ease_towards(9, 10, 3), 10);
    assert_int_equal(ease_towards(INT32_MAX - 1, INT32_MAX, 3), INT32_MAX);
}

TEST(waves_keep_time_however_late)
{
    struct random random = random_seeded(2);

    for (int i = 0; i < SAMPLES; i++) {
        int tick = any_fixed(&random), period = any_fixed(&random);
        double turns = period ? fmod(tick, period) / period : 0;

        assert_in_range(ease_angle(tick, period), 0, FIX_TURN - 1);
        ASSERT_NEAR(ease_wave(tick, period, 1000), 1000 * sin(turns * radians(FIX_TURN)), 0.6);
    }
}
