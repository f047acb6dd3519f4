/* Lesson 5: read the keyboard. Type, and the keys light up. The eight lamps above them are the bits
 * of the last byte that came. */
#include "lessons/01-boot/boot.h"
#include "lessons/02-mode13h/vga.h"
#include "lessons/03-dac/dac.h"
#include "lessons/04-retrace/retrace.h"
#include "lessons/05-keyboard/keyboard.h"

/* Scancodes number the keys by where they are, not by what is printed on them. */
static const struct row {
    int left, first, last;
} rows[] = {{12, 0x02, 0x0D}, {24, 0x10, 0x1B}, {30, 0x1E, 0x28}, {42, 0x2C, 0x35}}; /* 1 Q A Z */

/* Each key is painted in the palette entry of its scancode, and each lamp in one from here on. */
enum { LAMPS = 128 };
static const struct color dark = {10, 12, 20}, amber = {63, 44, 8}, green = {16, 60, 28};

void kernel_main(void)
{
    set_mode(&vga_mode_13h);
    start_timer();
    fill_rect(0, 0, 320, 200, 0);
    for (int bit = 0; bit < 8; bit++)
        fill_rect(230 - 22 * bit, 24, 14, 14, LAMPS + bit);
    for (int i = 0; i < COUNT_OF(rows); i++)
        for (int key = rows[i].first; key <= rows[i].last; key++)
            fill_rect(rows[i].left + 24 * (key - rows[i].first), 60 + 24 * i, 21, 21, key);
    fill_rect(90, 156, 141, 21, KEY_SPACE);

    for (uint8_t last = 0;;) {
        uint8_t byte = poll_keyboard();
        if (byte)
            last = byte;

        wait_for_retrace(70);
        for (int key = 1; key < 128; key++)
            set_color(key, key_held[key] ? amber : dark);
        for (int bit = 0; bit < 8; bit++)
            set_color(LAMPS + bit, last >> bit & 1 ? green : dark);
    }
}
