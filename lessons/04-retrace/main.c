/* Lesson 4: move in step with the monitor. The rings are painted once, and flow because the palette
 * turns by one entry at each retrace. This is colour cycling. */
#include "lessons/01-boot/boot.h"
#include "lessons/02-mode13h/vga.h"
#include "lessons/03-dac/dac.h"
#include "lessons/04-retrace/retrace.h"

static struct color sea[256] = {
    [0] = {0, 4, 16}, [40] = {4, 40, 48}, [52] = {52, 63, 60}, [64] = {0, 4, 16}};

void kernel_main(void)
{
    set_mode(&vga_mode_13h);
    start_timer();
    gradient(sea, 0, 40);
    gradient(sea, 40, 52);
    gradient(sea, 52, 64);
    for (int y = 0; y < 200; y++)
        for (int x = 0; x < 320; x++)
            VGA[y * 320 + x] = ((x - 160) * (x - 160) + (y - 100) * (y - 100)) / 64 % 64;

    for (unsigned frame = 0;; frame++) {
        wait_for_retrace(70);
        for (int i = 0; i < 64; i++)
            set_color(i, sea[(i - frame) % 64]);
    }
}
