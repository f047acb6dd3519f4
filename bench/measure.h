/* Checking and timing one row. */
#pragma once

#include "bench/peer.h"

/* Times are in nanoseconds a call, and the least of all the rounds. */
struct result {
    const struct peer *peer; /* the fastest, or NULL if none has this operation */
    const struct method *method;
    double peer_ns, ours_ns, kernel_ns;
    double limit_ns; /* memset, or for copies memcpy, of as many bytes as a call changes */
};

/* Starts the program that holds the kernel's objects. */
void measure_start(const char *kernel_program);

/* Exits with a message if we or a peer draw the wrong thing. */
struct result measure_row(int row);
