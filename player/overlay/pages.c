#include "player/overlay/pages.h"

#include "lib/gfx/rect.h"
#include "lib/gfx/text.h"
#include "lib/string.h"

enum {
    MENU_COLUMNS = 26,
    MENU_LINE = MENU_COLUMNS + 1,
    HELP_BYTES = 2048,
    TURN_TICKS = 6 * TICKS_PER_SECOND,
    ERROR_TICKS = 12 * TICKS_PER_SECOND,
};

static const char show_keys[] = "Tab  next demo; with Shift, previous\n"
                                "Esc  menu of the demos\n"
                                "P    pause\n"
                                "F2   about this PC\n"
                                "Q    quit to text\n"
                                "Ctrl+Alt+Del  reboot\n";

static const char farewell[] = "Retrace: goodbye, and thank you for\n"
                               "watching.\n"
                               "\n"
                               "It is safe to switch off now.\n"
                               "\n"
                               "Any key starts the show again;\n"
                               "Ctrl+Alt+Del reboots.\n";

static const struct panel layouts[] = {
    [PAGE_MENU] = {"Retrace   " GLYPH_UP GLYPH_DOWN " Enter", .columns = MENU_COLUMNS,
                   .footer_rows = 2},
    [PAGE_HELP] = {"Keys", .footer = "F1 or Esc closes", .columns = 36, .footer_rows = 1},
    [PAGE_FACTS] = {"This PC", .footer = GLYPH_UP GLYPH_DOWN " scroll, F2 or Esc closes",
                    .columns = PANEL_MAX_COLUMNS, .footer_rows = 1},
    [PAGE_ERRORS] = {"Options not understood", .footer = "The defaults are used. Esc closes",
                     .columns = 36, .footer_rows = 1},
};

void pages_init(struct pages *pages, struct arena *arena, const struct demo *const *demos,
                int demo_count, const char *(*facts)(void), const char *errors)
{
    *pages =
        (struct pages){.demos = demos, .demo_count = demo_count, .facts = facts, .errors = errors};
    pages->text_size = HELP_BYTES + (size_t)demo_count * MENU_LINE;
    pages->text = arena_take(arena, pages->text_size);
}

/* Scrolls so that the cursor is in the middle, where it can be. */
static void put_cursor(struct panel *panel, int cursor)
{
    panel->cursor = cursor;
    panel->first_row = int_max(cursor - panel_visible_rows(panel) / 2, 0);
}

void pages_open(struct pages *pages, enum page page, int running)
{
    const struct demo *demo = pages->demos[running];

    pages->open = page;
    pages->age = 0;
    pages->scrolled = false;
    pages->text[0] = '\0';
    pages->panel = layouts[page];
    pages->panel.body = page == PAGE_ERRORS ? pages->errors : pages->text;
    pages->panel.cursor = PANEL_NO_CURSOR;
    if (page == PAGE_HELP) {
        string_append(pages->text, pages->text_size, "%s\n" GLYPH_POINTER "%s  \n%s", show_keys,
                      demo->name, demo->help ? demo->help : "has no keys of its own.");
    } else if (page == PAGE_MENU) {
        for (int i = 0; i < pages->demo_count; i++)
            string_append(pages->text, pages->text_size, "%s %.*s\n",
                          i == running ? GLYPH_POINTER : " ", MENU_COLUMNS - 2,
                          pages->demos[i]->name);
        put_cursor(&pages->panel, running);
    }
}

const struct panel *pages_panel(struct pages *pages)
{
    if (pages->open == PAGE_FACTS) {
        pages->panel.body = pages->facts();
    } else if (pages->open == PAGE_MENU) {
        const char *about = pages->demos[pages->panel.cursor]->about;
        pages->panel.footer = about ? about : "";
    }
    return pages->open == PAGE_NONE ? NULL : &pages->panel;
}

void pages_steer(struct pages *pages, struct keys *keys)
{
    struct panel *panel = &pages->panel;

    if (pages->open != PAGE_MENU && pages->open != PAGE_FACTS)
        return;

    struct direction way = keys_direction(keys, key_typed);
    if (way.y) {
        int rows = panel_rows(pages_panel(pages)), visible = panel_visible_rows(panel);

        /* Home and End count as diagonals to the left, and PgUp and PgDn to the right. */
        int step = way.y * (way.x < 0 ? rows : way.x > 0 ? visible : 1);

        /* The cursor goes round the ends for a fresh press of an arrow, but not for a repeat. */
        if (pages->open == PAGE_FACTS)
            panel->first_row = int_clamp(panel->first_row + step, 0, rows - visible);
        else if (!way.x && keys_any_pressed(keys))
            put_cursor(panel, (panel->cursor + step + rows) % rows);
        else
            put_cursor(panel, int_clamp(panel->cursor + step, 0, rows - 1));
        pages->scrolled = true;
    }
    keys->muted = true;
    keys->used = false;
}

/* Pages turn by themselves because F2 is needed most where the keyboard is dead. */
void pages_age(struct pages *pages)
{
    struct panel *panel = &pages->panel;

    if (pages->open == PAGE_NONE || pages->open == PAGE_MENU || pages->scrolled)
        return;
    if (++pages->age % TURN_TICKS)
        return;

    int hidden = panel_rows(pages_panel(pages)) - panel_visible_rows(panel);
    if (panel->first_row < hidden)
        panel->first_row = int_min(panel->first_row + panel_visible_rows(panel), hidden);
    else if (pages->open == PAGE_ERRORS && pages->age >= ERROR_TICKS)
        pages->open = PAGE_NONE;
    else
        panel->first_row = 0;
}

struct frame pages_goodbye(struct bitmap *canvas, struct palette *palette)
{
    enum { PAPER, INK };
    static const struct rgb text_mode_grey = {42, 42, 42};

    *palette = palette_black;
    palette->colors[INK] = text_mode_grey;
    gfx_clear(canvas, PAPER);
    gfx_text(canvas, FONT_WIDTH, FONT_HEIGHT, INK, farewell);
    return (struct frame){canvas, palette, VIDEO_TEXT, farewell};
}
