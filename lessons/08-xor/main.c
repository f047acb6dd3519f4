/* Lesson 8: move sprites over a picture of which no copy is kept. The trick is in sprites.c. */
#include "lessons/06-starfield/demo.h"

void kernel_main(void)
{
    run_demo(&sprites);
}
