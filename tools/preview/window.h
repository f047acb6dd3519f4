/* The show in an SDL window, at 4:3 and 70 ticks a second. */
#pragma once

/* Returns when the window is closed. */
void window_run(void);
