/* What the window and the recorder share, as hosts of the show. COM1 is standard output here. */
#pragma once

#include "player/show.h"
#include "tools/preview/script.h"

/* Give it its line and script first. */
extern struct preview {
    char command_line[2 * OPTIONS_LINE_MAX];
    struct script script;
    struct keyboard keyboard;
    int tick; /* how many have run */
    bool done;
} preview;

/* Runs the show until `done` is set. `host` needs only its `now`, `wait` and `present`. */
void preview_run(struct host host);
