/* The 8254 programmable interval timer (PIT). Every old PC has it; many new ones stop it. */
#pragma once

#include "drivers/time/counter.h"

enum { PIT_HZ = 1193182 };

/* Starts channel 2 as a counter. It wraps every 55 ms. */
struct counter pit_counter(void);

/* Has channel 0 raise IRQ_TIMER once, after `count` of PIT_HZ: 1 to 65,535. */
void pit_set_alarm(uint32_t count);
