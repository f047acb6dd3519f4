/* Lesson 6: fly through the stars. The trick is in starfield.c, and the loop in demo.c. */
#include "lessons/06-starfield/demo.h"

void kernel_main(void)
{
    run_demo(&starfield);
}
