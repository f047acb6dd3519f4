/* National Semiconductor's PC16550D data sheet. An 8250 or 16450 serves too. */
#include "drivers/platform/serial.h"

#include "drivers/cpu/io.h"

enum {
    COM1 = 0x3F8,
    UART_DATA = COM1 + 0,
    UART_INTERRUPTS = COM1 + 1,
    UART_FIFO = COM1 + 2,
    UART_LINE = COM1 + 3,
    UART_MODEM = COM1 + 4,
    UART_STATUS = COM1 + 5,
    UART_DIVISOR_LOW = COM1 + 0, /* these two while LINE_DIVISOR is set */
    UART_DIVISOR_HIGH = COM1 + 1,
};
enum { FIFO_ON = BIT(0) };
enum { LINE_8N1 = 0x03, LINE_DIVISOR = BIT(7) };
enum { MODEM_DTR = BIT(0), MODEM_RTS = BIT(1) };
enum { STATUS_CAN_SEND = BIT(5) };
enum { DIVISOR_115200 = 1 };

/* There is no clock yet when the first line goes out, so the deadline is a number of reads: about
 * a tenth of a second, where a full FIFO needs under two milliseconds. */
enum { TIMEOUT_READS = 100000 };

static bool present;
static bool stuck; /* a wait ran out, so we wait no more until the port moves again */

void serial_start(void)
{
    outb(UART_LINE, LINE_DIVISOR);
    outb(UART_DIVISOR_LOW, DIVISOR_115200);
    outb(UART_DIVISOR_HIGH, 0);
    outb(UART_LINE, LINE_8N1);
    outb(UART_INTERRUPTS, 0);
    outb(UART_FIFO, FIFO_ON);
    outb(UART_MODEM, MODEM_DTR | MODEM_RTS);
    present = inb(UART_LINE) == LINE_8N1;
    stuck = false;

    serial_write_line(""); /* the firmware may have left half a line */
}

static void write_text(const char *text)
{
    for (; present && *text; text++) {
        int reads = stuck ? 1 : TIMEOUT_READS;
        while (reads > 0 && !(inb(UART_STATUS) & STATUS_CAN_SEND))
            reads--;
        stuck = reads == 0;
        if (!stuck)
            outb(UART_DATA, *text);
    }
}

void serial_write_line(const char *line)
{
    write_text(line);
    write_text("\r\n");
}
