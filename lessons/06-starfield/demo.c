#include "lessons/06-starfield/demo.h"

#include "lessons/02-mode13h/vga.h"
#include "lessons/04-retrace/retrace.h"
#include "lessons/05-keyboard/keyboard.h"

void run_demo(const struct demo *demo)
{
    set_mode(&vga_mode_13h);
    start_timer();
    demo->start();
    for (;;) {
        poll_keyboard();
        wait_for_retrace(70);
        demo->tick();
    }
}
