/* The local APIC, the CPU's own interrupt controller. It passes the PIC's on, and has a timer. */
#pragma once

#include "drivers/time/sleep.h"

/* Undoes what the firmware left in it. Does nothing on a CPU that has none. */
void apic_start(bool with_pic);

/* Needs the clock, to measure the timer's rate. */
alarm_finder apic_find_alarm;
