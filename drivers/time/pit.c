/* Intel's 8254 data sheet. */
#include "drivers/time/pit.h"

#include "drivers/cpu/io.h"

enum { PIT_CHANNEL_0 = 0x40, PIT_CHANNEL_2 = 0x42, PIT_COMMAND = 0x43 };

/* PIT_COMMAND: a channel, then either the latch or how it is loaded and how it counts. */
enum { SELECT_0 = 0 << 6, SELECT_2 = 2 << 6, LATCH = 0 << 4, LOW_THEN_HIGH = 3 << 4 };
enum { MODE_ONCE = 0 << 1, MODE_REPEAT = 2 << 1 };

/* Channel 2 drives the speaker, and its gate is in the system control port. */
enum { SYSTEM_CONTROL = 0x61, CONTROL_GATE_2 = BIT(0), CONTROL_NMI_SWITCHES = BIT(2) | BIT(3) };

enum { FULL_COUNT = 0 }; /* stands for 65,536 */

static void load(uint16_t channel, uint8_t command, uint16_t count)
{
    outb(PIT_COMMAND, command | LOW_THEN_HIGH);
    outb(channel, (uint8_t)count);
    outb(channel, count >> 8);
}

static uint64_t read_counter(void)
{
    outb(PIT_COMMAND, SELECT_2 | LATCH);
    uint8_t low = inb(PIT_CHANNEL_2);
    return (uint16_t) ~(inb(PIT_CHANNEL_2) << 8 | low); /* it counts down */
}

struct counter pit_counter(void)
{
    uint8_t kept = inb(SYSTEM_CONTROL) & CONTROL_NMI_SWITCHES;

    outb(SYSTEM_CONTROL, kept | CONTROL_GATE_2); /* with the speaker off */
    load(PIT_CHANNEL_2, SELECT_2 | MODE_REPEAT, FULL_COUNT);
    return (struct counter){"pit", read_counter, UINT16_MAX, PIT_HZ};
}

void pit_set_alarm(uint32_t count)
{
    load(PIT_CHANNEL_0, SELECT_0 | MODE_ONCE, count);
}
