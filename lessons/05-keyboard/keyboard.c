/* A key sends its scancode when it goes down, and the same with bit 7 set when it comes up. The
 * keyboard controller, an i8042, keeps the byte at port 0x60 and its own status at port 0x64. */
#include "lessons/05-keyboard/keyboard.h"

#include "drivers/cpu/io.h"

enum { STATUS_BYTE_WAITING = 0x01, STATUS_FROM_MOUSE = 0x20 };

bool key_held[128];

uint8_t poll_keyboard(void)
{
    uint8_t status = inb(0x64);
    if (!(status & STATUS_BYTE_WAITING))
        return 0;

    uint8_t byte = inb(0x60);
    if (status & STATUS_FROM_MOUSE) /* or there is no i8042, and every bit reads as 1 */
        return 0;

    key_held[byte & 0x7F] = !(byte & 0x80);
    return byte;
}
