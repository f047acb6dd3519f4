/* The library against Allegro 4, pixel for pixel, on seeded cases of which many are clipped.
 * docs/library.md lists where the two differ on purpose. */
#define ALLEGRO_NO_FIX_ALIASES
#include <allegro.h>
#include <errno.h>

#include "tests/unit/draw/canvas.h"

enum { CASES = 2000 };

/* The same pixels and clip, as Allegro's kind of bitmap. */
static BITMAP *view_of(const struct bitmap *canvas)
{
    const struct clip *clip = &canvas->clip;
    BITMAP *view = create_bitmap_ex(8, canvas->width, canvas->height);

    for (int y = 0; y < canvas->height; y++)
        view->line[y] = bitmap_row(canvas, y);
    view->cl = clip->left;
    view->ct = clip->top;
    view->cr = clip->right;
    view->cb = clip->bottom;
    return view;
}

/* Allegro visits every pixel of a shape, seen or not, so coordinates stay near. */
static int pick_near(int size)
{
    return pick(0, 9) ? pick(-size / 2 - 2, size + size / 2 + 2) : pick(-700, 700);
}

static void shapes(struct bitmap *actual, struct bitmap *expected)
{
    static void (*const pairs[])(struct bitmap *, int, int, int, int, int) = {gfx_line, gfx_rect,
                                                                              gfx_rectfill};
    static void (*const their_pairs[])(BITMAP *, int, int, int, int, int) = {line, rect, rectfill};
    BITMAP *view = view_of(expected);
    const int x1 = pick_near(actual->width), y1 = pick_near(actual->height);
    const int x2 = pick_near(actual->width), y2 = pick_near(actual->height);
    const int color = pick_color(), kind = pick(0, 5);

    xor_mode(color & GFX_XOR);
    if (kind < COUNT_OF(pairs)) {
        pairs[kind](actual, x1, y1, x2, y2, color);
        their_pairs[kind](view, x1, y1, x2, y2, color & ~GFX_XOR);
    } else if (kind == COUNT_OF(pairs)) {
        gfx_hline(actual, x1, y1, x2, color);
        hline(view, x1, y1, x2, color & ~GFX_XOR);
    } else {
        gfx_vline(actual, x1, y1, y2, color);
        vline(view, x1, y1, y2, color & ~GFX_XOR);
        gfx_putpixel(actual, x2, y2, color);
        putpixel(view, x2, y2, color & ~GFX_XOR);
        assert_int_equal(gfx_getpixel(actual, x2, y1), getpixel(view, x2, y1));
    }
    destroy_bitmap(view);
}

static void lines(struct bitmap *actual, struct bitmap *expected)
{
    BITMAP *view = view_of(expected);

    xor_mode(TRUE);
    for (int i = 0; i < 4; i++) {
        const int x1 = pick_near(actual->width), y1 = pick_near(actual->height);
        const int x2 = pick_near(actual->width), y2 = pick_near(actual->height);

        gfx_line(actual, x1, y1, x2, y2, (int)BIT(i) | GFX_XOR);
        line(view, x1, y1, x2, y2, (int)BIT(i));
    }
    destroy_bitmap(view);
}

static void circles(struct bitmap *actual, struct bitmap *expected)
{
    BITMAP *view = view_of(expected);
    const int radius = pick(0, pick(0, 3) ? 40 : 900), color = pick_color();
    const int x = pick_near(actual->width) + pick(-radius, radius);
    const int y = pick_near(actual->height) + pick(-radius, radius);

    xor_mode(color & GFX_XOR);
    if (pick(0, 1)) {
        gfx_circle(actual, x, y, radius, color);
        circle(view, x, y, radius, color & ~GFX_XOR);
    } else {
        gfx_circlefill(actual, x, y, radius, color);
        circlefill(view, x, y, radius, color & ~GFX_XOR);
    }
    destroy_bitmap(view);
}

static void copies(struct bitmap *actual, struct bitmap *expected)
{
    struct bitmap source = canvas_any();
    BITMAP *view = view_of(expected), *their_source = view_of(&source);
    const int from_x = pick(-9, source.width / 2), from_y = pick(-9, source.height / 2);
    const int x = pick(-9, actual->width / 2), y = pick(-9, actual->height / 2);
    const int width = pick(0, 100), height = pick(0, 60), kind = pick(0, 2);

    if (kind == 0) {
        gfx_blit(&source, actual, from_x, from_y, x, y, width, height);
        blit(their_source, view, from_x, from_y, x, y, width, height);
    } else if (kind == 1) {
        gfx_blit(actual, actual, from_x, from_y, x, y, width, height);
        blit(view, view, from_x, from_y, x, y, width, height);
    } else {
        gfx_masked_blit(&source, actual, from_x, from_y, x, y, width, height);
        masked_blit(their_source, view, from_x, from_y, x, y, width, height);
    }
    destroy_bitmap(their_source);
    destroy_bitmap(view);
    canvas_free(&source);
}

static void sprites(struct bitmap *actual, struct bitmap *expected)
{
    static void (*const flipped[])(BITMAP *, BITMAP *, int, int) = {
        draw_sprite, draw_sprite_h_flip, draw_sprite_v_flip, draw_sprite_vh_flip};
    struct bitmap sprite = canvas_any();
    BITMAP *view = view_of(expected), *their_sprite = view_of(&sprite);
    const int x = pick(-sprite.width, actual->width), y = pick(-sprite.height, actual->height);
    const int kind = pick(0, COUNT_OF(flipped) + 1), level = pick(0, 255);

    if (kind < COUNT_OF(flipped)) {
        gfx_sprite_ex(actual, &sprite, x, y, (kind & 1) * GFX_FLIP_H | (kind >> 1) * GFX_FLIP_V);
        flipped[kind](view, their_sprite, x, y);
    } else if (kind == COUNT_OF(flipped)) {
        gfx_trans_sprite(actual, &sprite, x, y, scrambled_table());
        draw_trans_sprite(view, their_sprite, x, y);
    } else {
        gfx_lit_sprite(actual, &sprite, x, y, int_max(level, 1), scrambled_table());
        draw_lit_sprite(view, their_sprite, x, y, int_max(level, 1));
    }
    destroy_bitmap(their_sprite);
    destroy_bitmap(view);
    canvas_free(&sprite);
}

TEST(pixels_and_rectangles_equal_allegros)
{
    run_trials(shapes, CASES);
}

TEST(lines_equal_allegros)
{
    run_trials(lines, CASES);
}

TEST(circles_equal_allegros)
{
    run_trials(circles, CASES);
}

TEST(copies_equal_allegros)
{
    run_trials(copies, CASES);
}

TEST(sprites_equal_allegros)
{
    static COLOR_MAP map;

    /* Allegro has no key for translucency: its tables leave index 0 out in their first row. */
    mem_copy(map.data, scrambled_table()->mix, sizeof map.data);
    for (int i = 0; i < PAL_SIZE; i++)
        map.data[0][i] = i;
    color_map = &map;
    run_trials(sprites, CASES);
}

TEST(the_default_palette_equals_allegros_but_for_its_last_entry)
{
    struct palette palette;

    palette_default(&palette);
    for (int i = 0; i < PALETTE_SIZE; i++) {
        RGB theirs = i < PALETTE_SIZE - 1 ? default_palette[i] : (RGB){0};

        assert_memory_equal(&palette.colors[i], (&(struct rgb){theirs.r, theirs.g, theirs.b}),
                            sizeof(struct rgb));
    }
}

__attribute__((constructor)) static void start_allegro(void)
{
    if (install_allegro(SYSTEM_NONE, &errno, atexit) != 0)
        exit(EXIT_FAILURE);
}
