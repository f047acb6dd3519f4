/* Lesson 2: switch to mode 13h with no help from the BIOS, and plot pixels.
 *
 * The colours are still the 64 that text mode left. The bits of their numbers are rgbRGB, where
 * a capital adds two thirds of full red, green or blue, and a small letter one third. */
#include "lessons/01-boot/boot.h"
#include "lessons/02-mode13h/vga.h"

/* From the inside out, in octal: one digit for rgb and one for RGB. */
static const uint8_t rainbow[] = {015, 011, 031, 022, 066, 046, 044};
enum { SKY = 010 };

void kernel_main(void)
{
    set_mode(&vga_mode_13h);

    for (int y = 0; y < 180; y++)
        for (int x = 0; x < 320; x++) {
            int dx = x - 160, dy = y - 180;
            int band = (dx * dx + dy * dy) / 2048 - 4;

            VGA[y * 320 + x] = band >= 0 && band < COUNT_OF(rainbow) ? rainbow[band] : SKY;
        }
    for (int color = 0; color < 64; color++)
        fill_rect(5 * color, 180, 5, 20, color);
    halt();
}
