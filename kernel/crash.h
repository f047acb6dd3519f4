/* The crash screen, for CPU exceptions and for panic(). */
#pragma once

/* From now on, a crash is explained on COM1, and on the display once there is one. */
void crash_start(void);
