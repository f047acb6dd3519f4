/* The show into files, with no window and as fast as it will go. */
#pragma once

struct recording {
    const char *screenshot; /* a PNG of the last tick, or NULL */
    const char *gif;        /* or NULL */
    int ticks;              /* how many to run; negative to go by `freeze=` and the script */
    int from, every;        /* the ticks that the GIF shows */
};

/* Exits with a message if a file cannot be written. */
void record(const struct recording *wanted);
