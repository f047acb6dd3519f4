/* Intel's 8259A data sheet. The slave controller hangs on line 2 of the master. Each is set up by
 * four initialisation command words (ICW), and then told what to do by operation ones (OCW). */
#include "drivers/cpu/pic.h"

#include "drivers/cpu/interrupts.h"
#include "drivers/cpu/io.h"

enum { PIC_MASTER = 0x20, PIC_SLAVE = 0xA0, PIC_COMMAND = 0, PIC_DATA = 1 };
enum { LINES_EACH = 8, LINES = 16, LINE_CASCADE = 2, LINE_SPURIOUS = 7 };

/* PIC_COMMAND */
enum { ICW1_START = 0x10, ICW1_WITH_ICW4 = 0x01 };
enum { OCW2_END_OF_INTERRUPT = 0x20, OCW3_READ_IN_SERVICE = 0x0B };
/* PIC_DATA */
enum { ICW4_8086 = 0x01 };

static void (*handlers[LINES])(void);

static void write_masks(void)
{
    unsigned unmasked = BIT(LINE_CASCADE);

    for (int line = 0; line < LINES; line++)
        unmasked |= handlers[line] ? BIT(line) : 0;
    outb(PIC_MASTER + PIC_DATA, ~unmasked);
    outb(PIC_SLAVE + PIC_DATA, ~unmasked >> LINES_EACH);
}

/* A request that went away before the CPU took it arrives on line 7, but is not in service. */
static bool is_spurious(int line)
{
    uint16_t command = (line < LINES_EACH ? PIC_MASTER : PIC_SLAVE) + PIC_COMMAND;

    if (line % LINES_EACH != LINE_SPURIOUS)
        return false;
    outb(command, OCW3_READ_IN_SERVICE);
    return !(inb(command) & BIT(LINE_SPURIOUS));
}

static void on_interrupt(int vector)
{
    int line = vector - INTERRUPT_PIC;
    bool real = !is_spurious(line);

    if (real && handlers[line])
        handlers[line]();
    if (real && line >= LINES_EACH)
        outb(PIC_SLAVE + PIC_COMMAND, OCW2_END_OF_INTERRUPT);
    if (real || line >= LINES_EACH) /* the master cannot tell that the slave's was spurious */
        outb(PIC_MASTER + PIC_COMMAND, OCW2_END_OF_INTERRUPT);
}

/* `wiring` is, for the master, a mask of the lines that have a slave; for a slave, its line. */
static void initialise(uint16_t pic, uint8_t first_vector, uint8_t wiring)
{
    outb(pic + PIC_COMMAND, ICW1_START | ICW1_WITH_ICW4);
    outb(pic + PIC_DATA, first_vector);
    outb(pic + PIC_DATA, wiring);
    outb(pic + PIC_DATA, ICW4_8086);
}

bool pic_start(void)
{
    for (int line = 0; line < LINES; line++) {
        handlers[line] = NULL;
        interrupts_attach(INTERRUPT_PIC + line, on_interrupt);
    }
    initialise(PIC_MASTER, INTERRUPT_PIC, BIT(LINE_CASCADE));
    initialise(PIC_SLAVE, INTERRUPT_PIC + LINES_EACH, LINE_CASCADE);
    write_masks();
    return inb(PIC_MASTER + PIC_DATA) == (uint8_t)~BIT(LINE_CASCADE);
}

void pic_attach(enum irq irq, void (*handler)(void))
{
    handlers[irq] = handler;
    write_masks();
}
