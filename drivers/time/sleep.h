/* Waiting with the CPU halted. */
#pragma once

#include "lib/util.h"

/* A one-shot timer, whose interrupt wakes the CPU. */
struct alarm {
    const char *name;
    void (*set)(uint32_t count); /* interrupts once, after `count` of `hz`; NULL if there is none */
    uint32_t hz;
};

/* Makes a timer ready, with `handler` for its interrupt. */
typedef struct alarm alarm_finder(void (*handler)(void));

/* Finds a timer whose interrupts really arrive, and logs it: the PIT, or else the one that is
 * `offered`, which may be NULL. Needs the clock, and interrupts on. */
void sleep_start(alarm_finder *offered);

/* Returns when clock_now() has reached `time`. Where nothing would wake the CPU, it polls. */
void sleep_until(uint64_t time);
