/* What the panels say, and how one moves about in them: the menu, help, F2 and bad options. */
#pragma once

#include "demos/demo.h"
#include "player/overlay/panel.h"

enum page { PAGE_NONE, PAGE_MENU, PAGE_HELP, PAGE_FACTS, PAGE_ERRORS };

struct pages {
    const struct demo *const *demos;
    int demo_count;
    const char *(*facts)(void);
    const char *errors;
    char *text; /* room for the menu's or the help's body */
    size_t text_size;

    enum page open;
    struct panel panel; /* in the menu, its cursor is a demo's place in the playlist */
    int age;            /* ticks since it opened */
    bool scrolled;      /* by the user; until then, a long page turns by itself */
};

/* `facts` gives the F2 page at each draw, and `errors` is the page of bad options. */
void pages_init(struct pages *pages, struct arena *arena, const struct demo *const *demos,
                int demo_count, const char *(*facts)(void), const char *errors);

/* Opens `page`, or with PAGE_NONE closes the open one. `running` is a place in the playlist. */
void pages_open(struct pages *pages, enum page page, int running);

/* Moves the cursor or scrolls, and mutes `keys` if they are not for the demo. */
void pages_steer(struct pages *pages, struct keys *keys);

/* One tick of what the open page does by itself: turning, and going away. */
void pages_age(struct pages *pages);

/* The open page's panel, with its text up to date; NULL if none is open. */
const struct panel *pages_panel(struct pages *pages);

/* The page that Q leaves: a VIDEO_TEXT frame, also painted on `canvas` for other displays. */
struct frame pages_goodbye(struct bitmap *canvas, struct palette *palette);
