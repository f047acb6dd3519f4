/* The machine that the core and its optional parts share, and calling those parts. */
#pragma once

#include "drivers/part.h"

extern struct machine machine;

void parts_start(enum part_phase phase);

/* Feeds the machine's keyboard from the PS/2 port and from every part. */
void parts_poll(void);

/* Goes on polling, for as long as a part wants that, until shortly before `time`. */
void parts_use_spare_time(uint64_t time);
