/* Lesson 9: draw lines, between whole pixels and between fractions. The tricks are in line.c. */
#include "lessons/06-starfield/demo.h"

void kernel_main(void)
{
    run_demo(&whirls);
}
