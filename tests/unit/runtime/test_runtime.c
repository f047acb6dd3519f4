/* The kernel's own memcpy and 64-bit division, against the host's. */
#include <string.h>

#include "lib/math/random.h"
#include "tests/unit/support/unit.h"

#define memcpy kernel_memcpy
#define memmove kernel_memmove
#define memset kernel_memset
#define memcmp kernel_memcmp
#include "kernel/runtime.c" /* NOLINT(bugprone-suspicious-include): to rename its functions */
#undef memcpy
#undef memmove
#undef memset
#undef memcmp

/* Of any length, and often next to a power of two. */
static uint64_t awkward_number(struct random *random)
{
    uint64_t high = random_bits(random);
    uint64_t bits = random_bits(random) % 2 ? high << 32 | random_bits(random) : UINT64_MAX;

    return (bits >> random_between(random, 0, 63)) + random_between(random, -2, 2);
}

TEST(division_is_exact)
{
    struct random random = random_seeded(3);

    for (int i = 0; i < 500000; i++) {
        uint64_t a = awkward_number(&random), b = awkward_number(&random), left;
        int64_t x = (int64_t)(i & 1 ? -a : a), y = (int64_t)(i & 2 ? -b : b), signed_left;
        if (b == 0 || (x == INT64_MIN && y == -1))
            continue;
        assert_true(__udivmoddi4(a, b, &left) == a / b && left == a % b);
        assert_true(__umoddi3(a, b) == a % b && __moddi3(x, y) == x % y);
        assert_true(__divmoddi4(x, y, &signed_left) == x / y && signed_left == x % y);
    }
}

TEST(memory_functions_match_libc)
{
    struct random random = random_seeded(4);

    for (int i = 0; i < 20000; i++) {
        uint8_t ours[64], theirs[64];
        int to = i % 16, from = i / 16 % 16, size = random_between(&random, 0, 48);

        for (int at = 0; at < COUNT_OF(ours); at++)
            ours[at] = theirs[at] = random_bits(&random) % 16 ? 0 : random_bits(&random);
        assert_int_equal(int_clamp(kernel_memcmp(ours + to, ours + from, size), -1, 1),
                         int_clamp(memcmp(ours + to, ours + from, size), -1, 1));

        assert_ptr_equal(kernel_memmove(ours + to, ours + from, size), ours + to);
        memmove(theirs + to, theirs + from, size);
        assert_ptr_equal(kernel_memset(ours + from, i, size / 4), ours + from);
        memset(theirs + from, i, size / 4);
        assert_memory_equal(ours, theirs, sizeof ours);
    }
}
