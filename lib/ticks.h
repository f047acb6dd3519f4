/* The show's unit of time. A tick is one refresh of mode 13h. */
#pragma once

enum { TICKS_PER_SECOND = 70 };
