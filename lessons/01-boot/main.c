/* Lesson 1: run C with no operating system under it.
 *
 * There is no printf, but the loader leaves the screen in text mode, and the screen is memory:
 * 80 x 25 cells, each with a character in its low byte and two colours in its high one. */
#include "lessons/01-boot/boot.h"

#define TEXT ((volatile uint16_t *)0xB8000)

enum { BLACK = 0, GREY = 7, YELLOW = 14 };

static void print(int x, int y, const char *text, int foreground, int background)
{
    for (; *text; text++, x++)
        TEXT[y * 80 + x] = background << 12 | foreground << 8 | (uint8_t)*text;
}

void kernel_main(void)
{
    for (int i = 0; i < 80 * 25; i++)
        TEXT[i] = 0;

    print(8, 6, "Hello from the bare metal.", YELLOW, BLACK);
    print(8, 8, "No operating system, no library: these words are bytes at B8000.", GREY, BLACK);
    for (int background = 0; background < 8; background++)
        for (int foreground = 0; foreground < 16; foreground++)
            print(8 + 4 * foreground, 11 + background, " Hi ", foreground, background);
    halt();
}
