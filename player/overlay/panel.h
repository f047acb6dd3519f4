/* A box of text in the middle of the screen: a title, a body that wraps and scrolls, a footer. */
#pragma once

#include "player/overlay/reserved.h"

enum { PANEL_MAX_COLUMNS = 38, PANEL_NO_CURSOR = -1 };

struct panel {
    const char *title;
    const char *body; /* in each line, what stands before ": " or two spaces is picked out */
    const char *footer;
    int columns, footer_rows;
    int first_row; /* of the body; one too near the end shows the last rows */
    int cursor;    /* the row of the body that is lit, or PANEL_NO_CURSOR */
};

/* How many rows the body has once it is wrapped, and how many of them show at a time. */
int panel_rows(const struct panel *panel);
int panel_visible_rows(const struct panel *panel);

void panel_draw(const struct panel *panel, struct bitmap *canvas, const struct reserved *reserved);
