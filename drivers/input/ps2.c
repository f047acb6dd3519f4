/* IBM's PS/2 Hardware Interface Technical Reference, on the keyboard and auxiliary device
 * controller. It holds one byte, and fetches the next about a millisecond after that is read. */
#include "drivers/input/ps2.h"

#include "drivers/cpu/instructions.h"
#include "drivers/cpu/io.h"
#include "drivers/cpu/pic.h"
#include "drivers/input/scancodes.h"
#include "drivers/time/clock.h"

enum { PS2_DATA = 0x60, PS2_STATUS = 0x64, PS2_COMMAND = 0x64 };

enum { STATUS_HAS_BYTE = BIT(0), STATUS_BUSY = BIT(1), STATUS_FROM_MOUSE = BIT(5) };
enum { STATUS_ABSENT = 0xFF };

enum {
    COMMAND_READ_CONFIGURATION = 0x20,
    COMMAND_WRITE_CONFIGURATION = 0x60,
    COMMAND_KEYBOARD_OFF = 0xAD,
    COMMAND_KEYBOARD_ON = 0xAE,
    COMMAND_PULSE_RESET = 0xFE,
};
enum { CONFIGURATION_KEYBOARD_IRQ = BIT(0), CONFIGURATION_TRANSLATE_TO_SET_1 = BIT(6) };
enum { KEYBOARD_START_SCANNING = 0xF4 }; /* it answers 0xFA, which is no key's scan code */

enum { ANSWER_US = 20000, NEXT_BYTE_US = 2000, LONGEST_POLL_US = 10000 };

static struct keyboard *keys;
static struct scancodes scancodes;

/* A ring buffer from the interrupt handler, which writes at `head`, to ps2_poll(), which reads at
 * `tail`. It has 256 places, so that a byte as its index goes round by overflowing. */
static volatile uint8_t queue[UINT8_MAX + 1], head, tail;

/* Moves the controller's byte, if it has one, to the queue; a mouse's is dropped. */
static bool fetch_byte(void)
{
    bool interrupts = cpu_disable_interrupts();
    uint8_t status = inb(PS2_STATUS);
    bool has_byte = status != STATUS_ABSENT && (status & STATUS_HAS_BYTE);

    if (has_byte) {
        uint8_t byte = inb(PS2_DATA);
        if (!(status & STATUS_FROM_MOUSE) && (uint8_t)(head + 1) != tail)
            queue[head++] = byte;
    }
    cpu_set_interrupts(interrupts);
    return has_byte;
}

static void on_interrupt(void)
{
    fetch_byte();
}

/* For PCs on which the keyboard's interrupt never comes, so that a poll finds a byte still waiting.
 * An arrow key is up to eight bytes, and one a tick would make it a tenth of a second late. So we
 * stay for as long as more follow. */
static void fetch_burst(void)
{
    if (!fetch_byte())
        return;

    uint64_t start = clock_now(), last = start;
    for (uint64_t now = start; now - last < NEXT_BYTE_US && now - start < LONGEST_POLL_US;) {
        now = clock_now();
        if (fetch_byte())
            last = now;
    }
}

static void send(uint16_t port, uint8_t byte)
{
    uint64_t deadline = clock_now() + ANSWER_US;

    while (clock_now() < deadline && (inb(PS2_STATUS) & STATUS_BUSY))
        continue;
    outb(port, byte);
}

static bool configure(void)
{
    /* With the keyboard off and its bytes gone, none can be taken for the answer. */
    send(PS2_COMMAND, COMMAND_KEYBOARD_OFF);
    fetch_burst();
    tail = head;

    send(PS2_COMMAND, COMMAND_READ_CONFIGURATION);
    for (uint64_t now = clock_now(), deadline = now + ANSWER_US; tail == head && now < deadline;) {
        now = clock_now();
        fetch_byte();
    }

    bool answered = tail != head;
    if (answered) {
        send(PS2_COMMAND, COMMAND_WRITE_CONFIGURATION);
        send(PS2_DATA,
             queue[tail++] | CONFIGURATION_KEYBOARD_IRQ | CONFIGURATION_TRANSLATE_TO_SET_1);
    }
    send(PS2_COMMAND, COMMAND_KEYBOARD_ON);
    send(PS2_DATA, KEYBOARD_START_SCANNING);
    return answered;
}

bool ps2_start(struct keyboard *keyboard)
{
    keys = keyboard;
    scancodes = (struct scancodes){0};
    if (inb(PS2_STATUS) == STATUS_ABSENT || !configure())
        return false;
    pic_attach(IRQ_KEYBOARD, on_interrupt);
    pic_attach(IRQ_MOUSE, on_interrupt); /* a mouse's byte would block the keyboard's */
    return true;
}

void ps2_poll(void)
{
    fetch_burst();
    while (tail != head)
        scancodes_feed(&scancodes, queue[tail++], keys);
}

void ps2_pulse_reset(void)
{
    send(PS2_COMMAND, COMMAND_PULSE_RESET);
}
