#pragma once

/* Call this once, before the first wait. */
void start_timer(void);

/* Returns as a vertical retrace begins. `hertz` is the mode's refresh rate: 70 for mode 13h. */
void wait_for_retrace(int hertz);
