/* Dimming 64,000 pixels would be slow. Dimming the 256 colours that they stand for is quick. */
#include "lessons/07-fade/fade.h"

const struct color all_black[256] = {0};

void fade(const struct color from[256], const struct color to[256], int position)
{
    for (int i = 0; i < 256; i++)
        set_color(i, mix(from[i], to[i], position, 64));
}
