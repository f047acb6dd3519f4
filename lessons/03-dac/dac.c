/* Say which entry at 0x3C8 to write it, or at 0x3C7 to read it. Its red, green and blue then pass
 * through 0x3C9, in that order. */
#include "lessons/03-dac/dac.h"

#include "drivers/cpu/io.h"

void set_color(int index, struct color color)
{
    outb(0x3C8, index);
    outb(0x3C9, color.red);
    outb(0x3C9, color.green);
    outb(0x3C9, color.blue);
}

struct color get_color(int index)
{
    outb(0x3C7, index);
    uint8_t red = inb(0x3C9), green = inb(0x3C9), blue = inb(0x3C9);
    return (struct color){red, green, blue};
}

void set_palette(const struct color palette[256])
{
    for (int i = 0; i < 256; i++)
        set_color(i, palette[i]);
}

struct color mix(struct color from, struct color to, int step, int steps)
{
    return (struct color){
        from.red + (to.red - from.red) * step / steps,
        from.green + (to.green - from.green) * step / steps,
        from.blue + (to.blue - from.blue) * step / steps,
    };
}

void gradient(struct color palette[256], int first, int last)
{
    for (int i = first + 1; i < last; i++)
        palette[i] = mix(palette[first], palette[last], i - first, last - first);
}
