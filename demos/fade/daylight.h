/* The colours of the lake. */
#pragma once

#include "demos/demo.h"

enum { TIMES_OF_DAY = 4 }; /* sunset, night, dawn and noon */

void daylight_palette(struct palette *palette, int time_of_day);

/* Sets the entries that never fade: the speed gauge's, and a white for captions. */
void daylight_gauge(struct palette *palette, int speed, bool shown);
