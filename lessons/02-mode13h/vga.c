/* The VGA has some sixty registers but few ports, so they come in banks. A bank's first port takes
 * the index of a register, and its second takes the value. */
#include "lessons/02-mode13h/vga.h"

#include "drivers/cpu/io.h"

void write_register(int port, int index, int value)
{
    outb(port, index);
    outb(port + 1, value);
}

void set_mode(const struct vga_mode *mode)
{
    /* 0x3C4, the sequencer, must be held while 0x3C2, Miscellaneous Output, changes its clock. */
    write_register(0x3C4, SEQ_RESET, RESET_HOLD);
    outb(0x3C2, mode->misc);
    for (int i = SEQ_CLOCKING_MODE; i < SEQ_COUNT; i++)
        write_register(0x3C4, i, mode->sequencer[i]);
    write_register(0x3C4, SEQ_RESET, RESET_RUN);

    /* 0x3D4, the CRT controller. The first write clears a bit that locks eight of its registers. */
    write_register(0x3D4, CRTC_V_RETRACE_END, 0);
    for (int i = 0; i < CRTC_COUNT; i++)
        write_register(0x3D4, i, mode->crtc[i]);

    /* 0x3CE, the graphics controller. */
    for (int i = 0; i < GC_COUNT; i++)
        write_register(0x3CE, i, mode->graphics[i]);

    /* 0x3C0, the attribute controller, takes index and value by turns at the same port. */
    inb(0x3DA); /* reading the status makes it the index's turn */
    for (int i = 0; i < AC_COUNT; i++) {
        outb(0x3C0, i);
        outb(0x3C0, mode->attributes[i]);
    }
    outb(0x3C0, AC_INDEX_SHOW_PICTURE);
    outb(0x3C6, 0xFF); /* the PEL mask: let all eight bits of a pixel through */
}

void fill_rect(int left, int top, int width, int height, int color)
{
    for (int y = top; y < top + height; y++)
        for (int x = left; x < left + width; x++)
            VGA[y * 320 + x] = color;
}
