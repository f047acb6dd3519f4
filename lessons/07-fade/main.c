/* Lesson 7: fade a picture without touching a pixel. The trick is in fade.c. */
#include "lessons/06-starfield/demo.h"

void kernel_main(void)
{
    run_demo(&sunset);
}
