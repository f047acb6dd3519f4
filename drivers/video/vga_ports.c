#include "drivers/video/vga_ports.h"

#include "drivers/cpu/io.h"

enum {
    VGA_ATTRIBUTES = 0x3C0,
    VGA_MISC_WRITE = 0x3C2,
    VGA_DAC_MASK = 0x3C6,
    VGA_DAC_INDEX = 0x3C8,
    VGA_DAC_DATA = 0x3C9,
    VGA_MISC_READ = 0x3CC,
    VGA_STATUS = 0x3DA,
};
enum { ATTRIBUTES_FEED_PICTURE = BIT(5) };
enum { DAC_MASK_NONE = 0xFF };
enum { STATUS_RETRACE = BIT(3) };
enum { NOTHING_THERE = 0xFF };

void vga_write(enum vga_bank bank, int index, uint8_t value)
{
    outb(bank, index);
    outb(bank + 1, value);
}

static bool holds(uint8_t pattern)
{
    vga_write(VGA_GRAPHICS, GC_BIT_MASK, pattern);
    return inb(VGA_GRAPHICS + 1) == pattern;
}

bool vga_ports_answer(void)
{
    return inb(VGA_MISC_READ) != NOTHING_THERE && holds(0x55) && holds(0xAA);
}

void vga_write_misc(uint8_t value)
{
    outb(VGA_MISC_WRITE, value);
}

void vga_write_attributes(const uint8_t values[AC_COUNT])
{
    /* One port takes an index and a value by turns. Reading the status makes it the index's turn.
     */
    inb(VGA_STATUS);
    for (int i = 0; i < AC_COUNT; i++) {
        outb(VGA_ATTRIBUTES, i);
        outb(VGA_ATTRIBUTES, values[i]);
    }
    outb(VGA_DAC_MASK, DAC_MASK_NONE);
    outb(VGA_ATTRIBUTES, ATTRIBUTES_FEED_PICTURE);
}

void vga_write_colors(int first, const struct rgb *colors, int count)
{
    outb(VGA_DAC_INDEX, first); /* it moves on by itself after each blue */
    for (int i = 0; i < count; i++) {
        outb(VGA_DAC_DATA, colors[i].r);
        outb(VGA_DAC_DATA, colors[i].g);
        outb(VGA_DAC_DATA, colors[i].b);
    }
}

bool vga_in_retrace(void)
{
    return inb(VGA_STATUS) & STATUS_RETRACE;
}
