/* The presenter remembers the indices that it last showed, and compares each new row with them. A
 * run of pixels that differ is scaled once, in RAM, and then copied to each row of the framebuffer
 * that shows it. */
#include "lib/display/presenter.h"

#include "lib/gfx/loops.h"

struct presenter {
    uint8_t shown[SCREEN_HEIGHT * SCREEN_WIDTH];
    struct palette palette;
    uint32_t colors[PALETTE_SIZE]; /* that palette as pixels; 16-bit ones in both halves */
    struct framebuffer target;
    uint8_t *origin;              /* the picture's top left corner */
    int height;                   /* the picture's */
    int starts[SCREEN_WIDTH + 1]; /* the byte of a scaled row at which each column starts */
    uint8_t *line;                /* room for one scaled row */
};

static bool format_is_usable(const struct framebuffer *target)
{
    return (target->bits == 15 || target->bits == 16 || target->bits == 24 || target->bits == 32) &&
           framebuffer_channels_fit(target);
}

static bool size_is_usable(const struct framebuffer *target)
{
    return target->width >= PRESENTER_MIN_WIDTH && target->width <= PRESENTER_MAX_SIDE &&
           target->height >= PRESENTER_MIN_HEIGHT && target->height <= PRESENTER_MAX_SIDE &&
           target->pitch >= target->width * framebuffer_pixel_bytes(target) &&
           target->pitch <= INT32_MAX / target->height;
}

/* The first of `outputs` pixels that shows number `index` of `sources`. */
static int first_output(int index, int sources, int outputs)
{
    return (index * outputs + sources - 1) / sources;
}

struct presenter *presenter_create(struct arena *arena, const struct framebuffer *target)
{
    if (!target->pixels || !format_is_usable(target) || !size_is_usable(target))
        return NULL;

    struct presenter *presenter = arena_take(arena, sizeof *presenter);
    int bytes = framebuffer_pixel_bytes(target);
    int width = int_min(target->width, target->height * 4 / 3);
    int height = int_min(target->height, target->width * 3 / 4);

    presenter->target = *target;
    presenter->height = height;
    presenter->origin = target->pixels + (target->height - height) / 2 * target->pitch +
                        (target->width - width) / 2 * bytes;
    presenter->line = arena_take(arena, width * bytes + EXPAND_OVERRUN);
    for (int x = 0; x <= SCREEN_WIDTH; x++)
        presenter->starts[x] = first_output(x, SCREEN_WIDTH, width) * bytes;

    /* Now the screen is what the zeroed presenter believes it to be: all black. */
    for (int y = 0; y < target->height; y++)
        mem_set(target->pixels + y * target->pitch, 0, target->width * bytes);
    return presenter;
}

static uint32_t channel_bits(struct channel channel, uint8_t level)
{
    return channel_widen(level, channel.bits) << channel.shift;
}

static uint32_t pixel_of(const struct framebuffer *target, struct rgb color)
{
    uint32_t pixel = channel_bits(target->red, color.r) | channel_bits(target->green, color.g) |
                     channel_bits(target->blue, color.b);

    return framebuffer_pixel_bytes(target) == 2 ? pixel << 16 | pixel : pixel;
}

/* Takes on a new palette. From then on an index that is the same may need drawing, and one that
 * differs may not. So `shown` is rewritten, to differ from `next` exactly where the colour does:
 * flipping the low bit is enough. */
static void change_palette(struct presenter *presenter, const struct palette *palette,
                           const uint8_t *next)
{
    uint32_t old[PALETTE_SIZE], *colors = presenter->colors;

    presenter->palette = *palette;
    for (int i = 0; i < PALETTE_SIZE; i++) {
        old[i] = colors[i];
        colors[i] = pixel_of(&presenter->target, palette->colors[i]);
    }
    for (int i = 0; i < SCREEN_HEIGHT * SCREEN_WIDTH; i++)
        presenter->shown[i] = next[i] ^ (old[presenter->shown[i]] != colors[next[i]]);
}

/* Draws columns left <= x < right of row `y`, which is `next`. Returns the bytes written. */
HOT static size_t draw_run(struct presenter *presenter, const uint8_t *next, int y, int left,
                           int right)
{
    const struct framebuffer *target = &presenter->target;
    const int top = first_output(y, SCREEN_HEIGHT, presenter->height);
    const int *starts = presenter->starts;
    const struct block run = {
        .to = presenter->origin + top * target->pitch + starts[left],
        .from = presenter->line + starts[left],
        .to_stride = target->pitch,
        .from_stride = 0, /* the same line for every row */
        .width = starts[right] - starts[left],
        .height = first_output(y + 1, SCREEN_HEIGHT, presenter->height) - top,
    };

    selected_loops->expand(presenter->line, starts + left, next + left, right - left,
                           presenter->colors, framebuffer_pixel_bytes(target));
    block_copy(&run, COPY_STREAMED);
    return run.width * run.height;
}

HOT size_t presenter_show(struct presenter *presenter, const struct frame *frame)
{
    size_t written = 0;

    if (mem_compare(&presenter->palette, frame->palette, sizeof presenter->palette) != 0)
        change_palette(presenter, frame->palette, frame->pixels->pixels);

    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        const uint8_t *next = bitmap_row(frame->pixels, y);
        uint8_t *shown = presenter->shown + y * SCREEN_WIDTH;

        for (int x = 0; x < SCREEN_WIDTH;) {
            const int left = x + selected_loops->mismatch(shown + x, next + x, SCREEN_WIDTH - x);

            for (x = left; x < SCREEN_WIDTH && shown[x] != next[x]; x++)
                shown[x] = next[x];
            if (left < x)
                written += draw_run(presenter, next, y, left, x);
        }
    }
    selected_loops->flush();
    return written;
}
