#include <stdlib.h>
#include <string.h>

#include "drivers/usb/descriptor.h"
#include "lib/math/random.h"
#include "tests/unit/support/unit.h"

/* clang-format off */
static const uint8_t receiver[] = {
    9, 2, 66, 0, 2, 1, 0, 0xA0, 49, /* configuration 1 */
    9, 4, 0, 0, 1, 3, 1, 2, 0,      /* interface 0: a mouse */
    7, 5, 0x81, 3, 8, 0, 2,
    9, 4, 1, 0, 3, 3, 1, 1, 0,      /* interface 1: a keyboard */
    9, 0x21, 0x11, 1, 0, 1, 0x22, 59, 0,
    7, 5, 0x02, 3, 8, 0, 10,        /* OUT, for its lamps */
    9, 5, 0x83, 2, 64, 0, 0, 0, 0,  /* bulk, and longer than usual */
    7, 5, 0x84, 3, 32, 0, 10,       /* interrupt IN */
};
/* clang-format on */
enum { MOUSE_ENDS = 25, KEYBOARD_STARTS_AT = MOUSE_ENDS + 9 };

/* Parses a copy of the exact size, so that ASan sees any read beyond it. */
static bool parse(const uint8_t *bytes, int size, enum speed speed, struct configuration *found)
{
    uint8_t *copy = memcpy(malloc(size + !size), bytes, size);
    bool sense = descriptor_configuration(copy, size, speed, found);

    free(copy);
    return sense;
}

TEST(the_keyboards_interrupt_endpoint_is_picked_out)
{
    struct configuration found;

    assert_int_equal(descriptor_total_length(receiver), sizeof receiver);
    assert_true(parse(receiver, sizeof receiver, SPEED_FULL, &found));
    assert_true(found.kind == KIND_KEYBOARD && found.value == 1 && found.endpoint_count == 1);
    assert_memory_equal(found.endpoints, (&(struct endpoint){1, 4, 32, 6}),
                        sizeof(struct endpoint));
}

TEST(a_cut_configuration_makes_sense_only_between_descriptors)
{
    struct configuration found;

    for (int size = 0; size < (int)sizeof receiver; size++) {
        bool whole = size == 9 || size == 18 || size == MOUSE_ENDS;

        assert_int_equal(parse(receiver, size, SPEED_FULL, &found), whole);
        assert_int_equal(found.kind, size < KEYBOARD_STARTS_AT ? KIND_OTHER : KIND_KEYBOARD);
    }
}

TEST(the_interval_is_the_longest_within_what_was_asked_and_8_ms)
{
    uint8_t bytes[sizeof receiver];
    struct configuration found;

    memcpy(bytes, receiver, sizeof bytes);
    for (int asked = 1; asked <= 255; asked++)
        for (enum speed speed = SPEED_LOW; speed <= SPEED_HIGH; speed++) {
            int limit =
                speed == SPEED_HIGH ? 125 << int_min(asked - 1, 6) : 1000 * int_min(asked, 8);

            bytes[sizeof bytes - 1] = asked;
            assert_true(parse(bytes, sizeof bytes, speed, &found));
            assert_in_range(125 << found.endpoints[0].interval, limit / 2 + 1, limit);
        }
}

TEST(only_four_packet_sizes_are_believed)
{
    int believed = 0;

    for (int size = 0; size <= 255; size++) {
        believed += descriptor_max_packet((uint8_t[]){18, 1, 0, 2, 0, 0, 0, size});
        assert_int_equal(descriptor_max_packet((uint8_t[]){18, 2, 0, 2, 0, 0, 0, size}), 0);
    }
    assert_int_equal(believed, 8 + 16 + 32 + 64);
}

static void check_endpoints(const struct configuration *found, enum speed speed)
{
    unsigned numbers = 0;

    assert_in_range(found->endpoint_count, found->kind != KIND_OTHER, MAX_ENDPOINTS);
    for (int i = 0; i < found->endpoint_count; i++) {
        const struct endpoint *endpoint = &found->endpoints[i];

        assert_in_range(endpoint->number, 1, 15);
        assert_false(numbers & BIT(endpoint->number));
        assert_in_range(endpoint->max_packet, 1, ((int[]){8, 64, 1024}[speed]));
        assert_in_range(endpoint->interval, speed == SPEED_HIGH ? 0 : 3, 6);
        numbers |= BIT(endpoint->number);
    }
}

TEST(random_descriptors_give_only_what_a_controller_accepts)
{
    struct random random = random_seeded(6);
    uint8_t bytes[6 * sizeof receiver];
    int most = 0;

    for (int i = 0; i < 30000; i++) {
        struct configuration found;
        enum speed speed = random_between(&random, SPEED_LOW, SPEED_HIGH);

        for (size_t at = 0; at < sizeof bytes; at += sizeof receiver) {
            memcpy(bytes + at, receiver, sizeof receiver);
            bytes[at + sizeof receiver - 5] = 0x80 | random_between(&random, 0, 7);
        }
        for (int n = random_between(&random, 0, 40); n > 0; n--)
            bytes[random_between(&random, 0, sizeof bytes - 1)] =
                random_bits(&random) >> random_between(&random, 24, 31);
        if (parse(bytes, random_between(&random, 0, sizeof bytes), speed, &found)) {
            check_endpoints(&found, speed);
            most = int_max(most, found.endpoint_count);
        }
    }
    assert_int_equal(most, MAX_ENDPOINTS);
}
