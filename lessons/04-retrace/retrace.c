/* Bit 3 of port 0x3DA, Input Status 1, is set while the beam goes back to the top of the screen.
 *
 * Not every PC tells the truth there. With no VGA the bit is always set, and QEMU's flips at each
 * read unless told otherwise. So we also watch a clock, the programmable interval timer (PIT). */
#include "lessons/04-retrace/retrace.h"

#include "drivers/cpu/io.h"

enum { PIT_HZ = 1193182 };

/* 0x43 takes the PIT's commands, and 0x40 is its counter 0: low byte, then high byte. */
void start_timer(void)
{
    outb(0x43, 0x34); /* counter 0 is to count down, again and again, */
    outb(0x40, 0);    /* from 65,536, which is written as 0 */
    outb(0x40, 0);
}

static uint16_t read_timer(void)
{
    outb(0x43, 0x00); /* latch the count, so that both bytes are of the same moment */
    uint8_t low = inb(0x40);
    return inb(0x40) << 8 | low;
}

/* Counts since `then`. In 16 bits, the subtraction is right even if the counter has wrapped. */
static uint16_t since(uint16_t then)
{
    return then - read_timer();
}

void wait_for_retrace(int hertz)
{
    static uint16_t previous;
    const uint16_t start = read_timer();
    const int frame = PIT_HZ / hertz, deadline = 2 * frame, soonest = frame - frame / 200;

    do {
        while ((inb(0x3DA) & 8) && since(start) < deadline)
            ; /* a retrace is under way, and may be nearly over: let it pass */
        while (!(inb(0x3DA) & 8) && since(start) < deadline)
            ;                            /* the beam is drawing the picture */
    } while (since(previous) < soonest); /* too soon to be a real one */
    previous = read_timer();
}
