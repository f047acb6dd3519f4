/* The lessons' wait, with status bits that no emulator has. Time is counted in the PIT's steps, and
 * each port access takes one, as on an ISA bus. */
#include "drivers/cpu/io.h"
#include "lessons/04-retrace/retrace.h"
#include "tests/unit/support/unit.h"

enum { FRAME = 17025, PULSE = 76 }; /* 14.268 ms and 64 microseconds */

static enum { REAL, ALWAYS_SET, NEVER_SET } status;
static uint32_t now, latched;

void outb(uint16_t port, uint8_t value)
{
    now++;
    if (port == 0x43 && value == 0)
        latched = (uint16_t)-now;
}

uint8_t inb(uint16_t port)
{
    uint8_t low = latched;

    now++;
    if (port == 0x3DA)
        return status == ALWAYS_SET || (status == REAL && now % FRAME < PULSE) ? 8 : 0;
    latched >>= 8;
    return low;
}

TEST(each_wait_ends_in_the_next_short_pulse_however_long_the_drawing_took)
{
    status = REAL;
    wait_for_retrace(70);
    for (uint32_t work = 0; work < 3 * FRAME; work += 997) {
        uint32_t frame = (now += work) / FRAME;

        wait_for_retrace(70);
        assert_int_equal(now / FRAME, frame + 1);
        assert_in_range(now % FRAME, 0, PULSE);
    }
}

TEST(a_stuck_bit_costs_two_frames)
{
    for (status = ALWAYS_SET; status <= NEVER_SET; status++) {
        uint32_t before = now;

        wait_for_retrace(70);
        assert_in_range(now - before, 2 * FRAME, 2 * FRAME + 100);
    }
}
