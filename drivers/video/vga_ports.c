#include "drivers/video/vga_ports.h"

#include "drivers/cpu/io.h"
#include "drivers/video/vga_modes.h"

enum {
    VGA_ATTRIBUTES = 0x3C0,
    VGA_MISC_WRITE = 0x3C2,
    VGA_PEL_MASK = 0x3C6,
    VGA_DAC_INDEX = 0x3C8,
    VGA_DAC_DATA = 0x3C9,
    VGA_MISC_READ = 0x3CC,
    VGA_INPUT_STATUS_1 = 0x3DA,
};
enum { PEL_MASK_ALL_BITS = 0xFF }; /* each pixel is ANDed with it on its way to the DAC */
enum { STATUS_RETRACE = BIT(3) };
enum { NOTHING_THERE = 0xFF };
enum { FONT_PLANE = 2 };

static const struct vga_mode *const modes[] = {
    [VIDEO_VGA_256] = &vga_mode_13h,
    [VIDEO_CGA_4] = &vga_mode_04h,
    [VIDEO_TEXT] = &vga_mode_03h,
};

void vga_write(enum vga_bank bank, int index, uint8_t value)
{
    outb(bank, index);
    outb(bank + 1, value);
}

static bool bit_mask_holds(uint8_t pattern)
{
    vga_write(VGA_GRAPHICS, GC_BIT_MASK, pattern);
    return inb(VGA_GRAPHICS + 1) == pattern;
}

bool vga_ports_answer(void)
{
    return inb(VGA_MISC_READ) != NOTHING_THERE && bit_mask_holds(0x55) && bit_mask_holds(0xAA);
}

static void write_attributes(const uint8_t values[AC_COUNT])
{
    /* One port takes an index and a value by turns. After a read of the status, it is an index. */
    inb(VGA_INPUT_STATUS_1);
    for (int i = 0; i < AC_COUNT; i++) {
        outb(VGA_ATTRIBUTES, i);
        outb(VGA_ATTRIBUTES, values[i]);
    }
    outb(VGA_PEL_MASK, PEL_MASK_ALL_BITS);
    outb(VGA_ATTRIBUTES, AC_INDEX_SHOW_PICTURE);
}

static void write_bank(enum vga_bank bank, const uint8_t *values, int first, int count)
{
    for (int i = first; i < count; i++)
        vga_write(bank, i, values[i]);
}

void vga_mode_set(enum video_mode mode)
{
    const struct vga_mode *values = modes[mode];

    /* The dot clock may change only while the sequencer is held. */
    vga_write(VGA_SEQUENCER, SEQ_RESET, RESET_HOLD);
    outb(VGA_MISC_WRITE, values->misc);
    vga_write(VGA_SEQUENCER, SEQ_CLOCKING_MODE,
              values->sequencer[SEQ_CLOCKING_MODE] | CLOCKING_SCREEN_OFF);
    write_bank(VGA_SEQUENCER, values->sequencer, SEQ_MAP_MASK, SEQ_COUNT);
    vga_write(VGA_SEQUENCER, SEQ_RESET, RESET_RUN);

    vga_write(VGA_CRTC, CRTC_V_RETRACE_END, values->crtc[CRTC_V_RETRACE_END] & ~V_RETRACE_END_LOCK);
    write_bank(VGA_CRTC, values->crtc, 0, CRTC_COUNT);
    write_bank(VGA_GRAPHICS, values->graphics, 0, GC_COUNT);
    write_attributes(values->attributes);
}

void vga_screen_on(enum video_mode mode)
{
    vga_write(VGA_SEQUENCER, SEQ_CLOCKING_MODE, modes[mode]->sequencer[SEQ_CLOCKING_MODE]);
}

void vga_mode_open_font(void)
{
    vga_write(VGA_SEQUENCER, SEQ_RESET, RESET_HOLD);
    vga_write(VGA_SEQUENCER, SEQ_MAP_MASK, BIT(FONT_PLANE));
    vga_write(VGA_SEQUENCER, SEQ_MEMORY_MODE, MEMORY_256K | MEMORY_NOT_ODD_EVEN);
    vga_write(VGA_SEQUENCER, SEQ_RESET, RESET_RUN);
    vga_write(VGA_GRAPHICS, GC_READ_MAP_SELECT, FONT_PLANE);
    vga_write(VGA_GRAPHICS, GC_GRAPHICS_MODE, 0);
    vga_write(VGA_GRAPHICS, GC_MISCELLANEOUS, GC_MISC_AT_A0000);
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
    return inb(VGA_INPUT_STATUS_1) & STATUS_RETRACE;
}
