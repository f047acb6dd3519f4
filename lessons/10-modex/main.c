/* Lesson 10: Mode X, and page flipping.
 *
 * Mode 13h reaches only a quarter of the VGA's 256 KiB. Turn its chain-4 off, and each address
 * holds four pixels, one in each plane: pixel x is in plane x % 4, at y * 80 + x / 4. That leaves
 * room for 320 x 240 twice over, so we draw on one page while the monitor shows the other. */
#include "lessons/01-boot/boot.h"
#include "lessons/02-mode13h/vga.h"
#include "lessons/03-dac/dac.h"
#include "lessons/04-retrace/retrace.h"

enum { PAGE_BYTES = 80 * 240, RADIUS = 18, SKY = 0, BALL = 128 };

static struct color palette[256] = {[SKY] = {2, 2, 12},
                                    [SKY + 119] = {14, 34, 44},
                                    [BALL] = {63, 56, 36},
                                    [BALL + 12] = {63, 24, 6},
                                    [BALL + 63] = {16, 0, 6}};

static void set_mode_x(void)
{
    struct vga_mode mode = vga_mode_13h;

    /* Unchain the planes, and have the CRT controller step through them by single bytes. */
    mode.sequencer[SEQ_MEMORY_MODE] &= ~MEMORY_CHAIN_4;
    mode.crtc[CRTC_UNDERLINE_LOCATION] &= ~UNDERLINE_DOUBLE_WORDS;
    mode.crtc[CRTC_MODE_CONTROL] |= CRTC_MODE_BYTES;

    /* The timing of 640 x 480, at 60 Hz. Overflow takes the bits that do not fit in the others. */
    mode.misc |= MISC_480_LINES;
    mode.crtc[CRTC_V_DISPLAY_ENABLE_END] = 479 % 256;
    mode.crtc[CRTC_START_V_BLANKING] = 487 % 256;
    mode.crtc[CRTC_V_RETRACE_START] = 490 % 256;
    mode.crtc[CRTC_V_RETRACE_END] = 492 % 16;
    mode.crtc[CRTC_END_V_BLANKING] = 516 % 256;
    mode.crtc[CRTC_V_TOTAL] = (525 - 2) % 256;
    mode.crtc[CRTC_OVERFLOW] = 0x3E;
    set_mode(&mode);
}

/* With all four planes in the Map Mask, each byte that is written paints four pixels. */
static void draw_sky(int page)
{
    write_register(0x3C4, SEQ_MAP_MASK, PLANES_ALL);
    for (int y = 0; y < 240; y++)
        for (int x = 0; x < 320; x += 4)
            VGA[page + y * 80 + x / 4] = SKY + y / 2;
}

/* A column at a time, since all its pixels are in one plane and port writes are slow. */
static void draw_ball(int page, int center_x, int center_y)
{
    for (int dx = -RADIUS; dx <= RADIUS; dx++) {
        int x = center_x + dx;

        write_register(0x3C4, SEQ_MAP_MASK, 1 << x % 4);
        for (int dy = -RADIUS; dy <= RADIUS; dy++) {
            int shade = ((dx + 6) * (dx + 6) + (dy + 6) * (dy + 6)) / 12; /* lit from top left */

            if (dx * dx + dy * dy < RADIUS * RADIUS)
                VGA[page + (center_y + dy) * 80 + x / 4] = BALL + shade;
        }
    }
}

void kernel_main(void)
{
    set_mode_x();
    start_timer();
    gradient(palette, SKY, SKY + 119);
    gradient(palette, BALL, BALL + 12);
    gradient(palette, BALL + 12, BALL + 63);
    set_palette(palette);

    for (int frame = 0;; frame = (frame + 1) % 96) {
        int page = frame % 2 ? 0 : PAGE_BYTES; /* the one that is not on the screen */

        draw_sky(page);
        for (int i = 0; i < 7; i++) {
            int t = (frame + 9 * i) % 96; /* frames since this ball bounced */
            draw_ball(page, 31 + 43 * i, 240 - RADIUS - t * (96 - t) / 12);
        }

        /* The flip. Both pages start at multiples of 256, so one register does it. The card reads
         * that at the next retrace, and until then the old page is still on the screen. */
        write_register(0x3D4, CRTC_START_ADDRESS_HIGH, page >> 8);
        wait_for_retrace(60);
    }
}
