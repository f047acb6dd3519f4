/* The four classic demos all need the same loop, so it is written once, here. */
#pragma once

#include "lessons/01-boot/boot.h"

struct demo {
    void (*start)(void); /* sets the palette and paints the whole screen */
    void (*tick)(void);  /* moves on by a 70th of a second; called as a retrace begins */
};

extern const struct demo starfield, sunset, sprites, whirls; /* of lessons 6, 7, 8 and 9 */

_Noreturn void run_demo(const struct demo *demo);
