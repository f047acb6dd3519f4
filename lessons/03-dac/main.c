/* Lesson 3: choose the 256 colours. The chart shows them in reading order, 32 to a row. */
#include "lessons/01-boot/boot.h"
#include "lessons/02-mode13h/vga.h"
#include "lessons/03-dac/dac.h"

static const struct color black = {0, 0, 0}, white = {63, 63, 63};
static const struct color hues[8] = {{63, 0, 0},  {63, 32, 0}, {63, 58, 0}, {0, 52, 0},
                                     {0, 52, 56}, {0, 16, 63}, {44, 0, 63}, {32, 32, 32}};

void kernel_main(void)
{
    set_mode(&vga_mode_13h);
    for (int i = 0; i < 256; i++)
        fill_rect(i % 32 * 10, i / 32 * 25, 10, 25, i);

    /* The pixels are finished. All that follows changes only what they mean. */
    for (int row = 0; row < 8; row++)
        for (int step = 0; step < 16; step++) {
            set_color(32 * row + step, mix(black, hues[row], step, 16));
            set_color(32 * row + 16 + step, mix(hues[row], white, step, 16));
        }
    halt();
}
