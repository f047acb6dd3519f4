#include "tests/unit/math/samples.h"

TEST(a_seed_decides_the_sequence)
{
    struct random first = random_seeded(0), again = random_seeded(0), other = random_seeded(1);

    for (int i = 0; i < 1000; i++) {
        uint32_t bits = random_bits(&first);

        assert_int_equal(bits, random_bits(&again));
        assert_int_not_equal(bits, random_bits(&other));
    }
}

/* Chi-squared with 99 degrees of freedom lies within 50..170 all but once in 30,000 times. */
TEST(pairs_of_numbers_are_evenly_spread)
{
    struct random random = random_seeded(2);
    int counts[100] = {0};
    double expected = SAMPLES / 100.0, chi_squared = 0;

    for (int i = 0; i < SAMPLES; i++) {
        int tens = random_between(&random, -4, 5) + 4;

        counts[tens * 10 + random_between(&random, 0, 9)]++;
    }
    for (int i = 0; i < COUNT_OF(counts); i++)
        chi_squared += pow(counts[i] - expected, 2) / expected;
    assert_in_range(chi_squared, 50, 170);
}

TEST(any_range_is_kept)
{
    struct random random = random_seeded(3);

    for (int i = 0; i < SAMPLES; i++) {
        int a = any_fixed(&random), b = any_fixed(&random);
        int value = random_between(&random, int_min(a, b), int_max(a, b));

        assert_true(value >= int_min(a, b) && value <= int_max(a, b));
    }
}

TEST(each_bit_of_a_hash_hangs_on_each_bit_given)
{
    for (int in = 0; in < 32; in++) {
        for (int out = 0; out < 32; out++) {
            int flips = 0;

            for (uint32_t i = 0; i < 1000; i++)
                flips += (random_hash(i * 7919) ^ random_hash(i * 7919 ^ BIT(in))) >> out & 1;
            assert_in_range(flips, 400, 600);
        }
    }
}
