/* What holds for every drawing function, whatever its shape. */
#include "lib/gfx/simd.h"
#include "tests/unit/draw/canvas.h"

/* A call that can be repeated. */
struct call {
    int function;
    struct point p[3];
    int color;
    uint32_t extra;
    struct bitmap sprite;
};

enum { XOR_FUNCTIONS = 18, FUNCTIONS = 28 };

static struct call pick_call(const struct bitmap *canvas, int functions)
{
    struct call call = {.function = pick(0, functions - 1)};

    for (int i = 0; i < COUNT_OF(call.p); i++) {
        call.p[i].x = pick_coordinate(canvas->width);
        call.p[i].y = pick_coordinate(canvas->height);
    }
    call.color = pick_color();
    call.extra = (uint32_t)pick(INT32_MIN, INT32_MAX) >> pick(0, 16);
    call.sprite = canvas_create(pick(1, 70), pick(1, 12));
    return call;
}

static void make_call(struct bitmap *to, const struct call *call)
{
    const int x = call->p[0].x, y = call->p[0].y, x2 = call->p[1].x, y2 = call->p[1].y;
    const int x3 = call->p[2].x, y3 = call->p[2].y, color = call->color;
    const fixed fx = fix_from_int(x) ^ (uint16_t)call->extra, fy = fix_from_int(y);
    const struct point bow_tie[] = {{x, y}, {x2, y2}, {x, y2}, {x2, y}, {x3, y3}};
    const struct bitmap *sprite = &call->sprite;
    const char *text = "Wider than the strip in which text is laid out, so that it needs two\nWAVY";
    const int flips = (int)call->extra & (GFX_FLIP_H | GFX_FLIP_V);

    /* clang-format off */
    switch (call->function) {
    case 0: gfx_clear(to, color); break;
    case 1: gfx_putpixel(to, x, y, color); break;
    case 2: gfx_points(to, COUNT_OF(call->p), call->p, color); break;
    case 3: gfx_hline(to, x, y, x2, color); break;
    case 4: gfx_vline(to, x, y, y2, color); break;
    case 5: gfx_rect(to, x, y, x2, y2, color); break;
    case 6: gfx_rectfill(to, x, y, x2, y2, color); break;
    case 7: gfx_line(to, x, y, x2, y2, color); break;
    case 8: gfx_textured_line(to, x, y, x2, y2, color, (uint16_t)call->extra); break;
    case 9: gfx_fixed_line(to, fx, fy, fix_from_int(x2), fix_from_int(y2), color); break;
    case 10: gfx_circle(to, x, y, y2, color); break;
    case 11: gfx_circlefill(to, x, y, y2, color); break;
    case 12: gfx_ellipse(to, x, y, x2, y2, color); break;
    case 13: gfx_ellipsefill(to, x, y, x2, y2, color); break;
    case 14: gfx_triangle(to, x, y, x2, y2, x3, y3, color); break;
    case 15: gfx_sprite_ex(to, sprite, x, y, flips | (color & GFX_XOR)); break;
    case 16: gfx_text(to, x, y, color, text); break;
    case 17: gfx_text_scaled_centered(to, x, y, y2 % 5, color, text); break;
    case 18: gfx_smooth_line(to, fx, fy, fix_from_int(x2), fix_from_int(y2), x3, y3); break;
    case 19: gfx_trans_polygon(to, COUNT_OF(bow_tie), bow_tie, color, scrambled_table()); break;
    case 20: gfx_blit(sprite, to, x3, y3, x, y, x2, y2); break;
    case 21: gfx_masked_blit(sprite, to, x3, y3, x, y, x2, y2); break;
    case 22: gfx_trans_sprite(to, sprite, x, y, scrambled_table()); break;
    case 23: gfx_lit_sprite(to, sprite, x, y, x2, scrambled_table()); break;
    case 24: gfx_stretch_sprite(to, sprite, x, y, x2, y2); break;
    case 25: gfx_stretch_blit(sprite, to, x3, y3, x2, y2, x, y, y2, x2); break;
    case 26: gfx_rotate_sprite(to, sprite, x, y, (fixed)call->extra); break;
    default: gfx_pivot_scaled_sprite(to, sprite, x, y, x2, y2, fx, (fixed)call->extra); break;
    }
    /* clang-format on */
}

static void xor_twice(struct bitmap *actual, __attribute__((unused)) struct bitmap *untouched)
{
    struct call call = pick_call(actual, XOR_FUNCTIONS);

    call.color |= GFX_XOR;
    make_call(actual, &call);
    make_call(actual, &call);
    canvas_free(&call.sprite);
}

static void clip_or_crop(struct bitmap *actual, struct bitmap *expected)
{
    struct call call = pick_call(actual, FUNCTIONS);
    struct bitmap whole = canvas_copy(actual);

    make_call(actual, &call);
    bitmap_reset_clip(&whole);
    make_call(&whole, &call);
    foreach (x, y, expected)
        model_plot(expected, x, y, gfx_getpixel(&whole, x, y));
    canvas_free(&whole);
    canvas_free(&call.sprite);
}

static void vectors_or_words(struct bitmap *actual, struct bitmap *expected)
{
    const enum simd_level level = simd_selected;
    struct call call = pick_call(actual, FUNCTIONS);

    make_call(actual, &call);
    simd_select(SIMD_OFF);
    make_call(expected, &call);
    simd_select(level);
    canvas_free(&call.sprite);
}

/* With XOR, an overlap would show just as a gap does. */
static void fan_or_rectangle(struct bitmap *actual, struct bitmap *expected)
{
    const int size = pick(0, 1) ? 90 : INT32_MAX, color = 1 | GFX_XOR;
    const int left = pick(-size, 9), right = pick(10, size), x = pick(left, right);
    const int top = pick(-size, 9), bottom = pick(10, size), y = pick(top, bottom);

    gfx_triangle(actual, x, y, left, top, right, top, color);
    gfx_triangle(actual, right, bottom, x, y, right, top, color);
    gfx_triangle(actual, right, bottom, left, bottom, x, y, color);
    gfx_triangle(actual, left, top, left, bottom, x, y, color);
    gfx_rectfill(expected, left, top, right - 1, bottom - 1, color);
}

TEST(xor_twice_is_the_identity)
{
    run_trials(xor_twice, 400);
}

TEST(a_clipped_shape_is_the_cropped_whole_and_nothing_else_changes)
{
    run_trials(clip_or_crop, 1500);
}

TEST(every_instruction_set_gives_the_same_pixels)
{
    run_trials(vectors_or_words, 800);
}

TEST(triangles_that_share_edges_neither_overlap_nor_leave_gaps)
{
    run_trials(fan_or_rectangle, 300);
}
