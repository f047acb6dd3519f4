#include "player/overlay/panel.h"

#include "lib/gfx/rect.h"
#include "lib/gfx/text.h"
#include "lib/string.h"

enum { ROW_HEIGHT = 9, TITLE_HEIGHT = 13, PADDING = 4, SIDE = 6, INDENT_COLUMNS = 2 };

/* One row of wrapped text. To begin, set `rest` and `columns`. */
struct row {
    const char *rest;
    int columns;
    int hanging; /* columns by which the later rows of a line are indented */
    const char *text;
    int length, indent;
    bool cut; /* its line goes on in the next row */
};

/* Breaks at a space if there is one. Returns false after the last row. */
static bool next_row(struct row *row)
{
    const char *text = row->text = row->rest;
    int length = 0;

    row->indent = row->cut ? row->hanging : 0;
    int room = row->columns - row->indent;
    while (length <= room && text[length] && text[length] != '\n')
        length++;
    row->cut = length > room;
    if (row->cut) {
        for (length = room; length > 0 && text[length] != ' ';)
            length--;
        length = length ? length : room;
    }
    row->length = length;
    row->rest = text + length + (text[length] == ' ' || text[length] == '\n');
    return *text;
}

static struct row body_of(const struct panel *panel)
{
    return (struct row){.rest = panel->body, .columns = panel->columns, .hanging = INDENT_COLUMNS};
}

int panel_rows(const struct panel *panel)
{
    int rows = 0;

    for (struct row row = body_of(panel); next_row(&row);)
        rows++;
    return rows;
}

static int height_without_body(const struct panel *panel)
{
    return TITLE_HEIGHT + 4 * PADDING + panel->footer_rows * ROW_HEIGHT;
}

int panel_visible_rows(const struct panel *panel)
{
    return int_min(panel_rows(panel), (SCREEN_HEIGHT - height_without_body(panel)) / ROW_HEIGHT);
}

static struct clip panel_box(const struct panel *panel)
{
    int width = panel->columns * FONT_WIDTH + 2 * SIDE;
    int height = height_without_body(panel) + panel_visible_rows(panel) * ROW_HEIGHT;
    int left = (SCREEN_WIDTH - width) / 2, top = (SCREEN_HEIGHT - height) / 2;

    return (struct clip){left, top, left + width, top + height};
}

/* The length of what is picked out at the start of a row. */
static int label_length(const struct row *row)
{
    for (int i = 1; i + 1 < row->length && !row->indent; i++)
        if ((row->text[i] == ':' || row->text[i] == ' ') && row->text[i + 1] == ' ')
            return i + 1;
    return 0;
}

static void draw_row(struct bitmap *canvas, int x, int y, const struct row *row, int label_color,
                     int color)
{
    int label = label_length(row);

    x += row->indent * FONT_WIDTH;
    gfx_textf(canvas, x, y, label_color, "%.*s", label, row->text);
    gfx_textf(canvas, x + label * FONT_WIDTH, y, color, "%.*s", row->length - label,
              row->text + label);
}

void panel_draw(const struct panel *panel, struct bitmap *canvas, const struct reserved *reserved)
{
    const uint8_t *colors = reserved->entries;
    struct clip box = panel_box(panel);
    int right = box.right - 1, x = box.left + SIDE, y = box.top + TITLE_HEIGHT;
    int rows = panel_rows(panel), visible = panel_visible_rows(panel);
    int first = int_min(panel->first_row, rows - visible);

    gfx_rectfill(canvas, box.left, box.top, right, y - 1, colors[UI_SHADE]);
    gfx_rectfill(canvas, box.left, y, right, box.bottom - 1, colors[UI_PAPER]);
    gfx_rect(canvas, box.left, box.top, right, box.bottom - 1, colors[UI_DIM]);
    gfx_text(canvas, x, box.top + PADDING - 1, colors[UI_INK], panel->title);
    gfx_textf(canvas, box.right - SIDE - 2 * FONT_WIDTH, box.top + PADDING - 1, colors[UI_ACCENT],
              "%s%s", first > 0 ? GLYPH_MORE_ABOVE : " ",
              first + visible < rows ? GLYPH_MORE_BELOW : "");

    y += PADDING;
    struct row row = body_of(panel);
    for (int i = 0; i < first + visible && next_row(&row); i++) {
        bool lit = i == panel->cursor;

        if (i < first)
            continue;
        if (lit)
            gfx_rectfill(canvas, box.left + 2, y - 1, right - 2, y + FONT_HEIGHT - 1,
                         colors[UI_ACCENT]);
        draw_row(canvas, x, y, &row, colors[lit ? UI_PAPER : UI_ACCENT],
                 colors[lit ? UI_PAPER : UI_INK]);
        y += ROW_HEIGHT;
    }

    gfx_hline(canvas, x, y + PADDING - 1, right - SIDE, colors[UI_SHADE]);
    y += 2 * PADDING;
    row = (struct row){.rest = panel->footer, .columns = panel->columns};
    for (int i = 0; i < panel->footer_rows && next_row(&row); i++, y += ROW_HEIGHT)
        draw_row(canvas, x, y, &row, colors[UI_DIM], colors[UI_DIM]);
}
