/* The presenter remembers the indices that it last showed, compares each new row with them, and
 * draws the runs that differ. A pixel whose colour changed is simply made to differ first. */
#include "lib/display/presenter.h"

#include "lib/display/scaler.h"
#include "lib/gfx/simd.h"

enum { MAX_RUNS_IN_GROUP = 6 };

struct presenter {
    uint8_t shown[SCREEN_HEIGHT * SCREEN_WIDTH];
    struct palette palette;
    struct framebuffer target;
    uint8_t *origin; /* the picture's top left corner */
    int height;      /* the picture's */
    struct scaler scaler;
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
    struct scaler *scaler = &presenter->scaler;
    int bytes = framebuffer_pixel_bytes(target);
    int width = int_min(target->width, target->height * 4 / 3);
    int height = int_min(target->height, target->width * 3 / 4);

    presenter->target = *target;
    presenter->height = height;
    presenter->origin = target->pixels + (target->height - height) / 2 * target->pitch +
                        (target->width - width) / 2 * bytes;
    scaler->line = arena_take(arena, width * bytes + SCALER_OVERRUN);
    scaler->pixel_bytes = bytes;
    scaler->pitch = target->pitch;
    for (int x = 0; x <= SCREEN_WIDTH; x++)
        scaler->starts[x] = first_output(x, SCREEN_WIDTH, width) * bytes;

    /* Now the screen is what the zeroed presenter believes it to be: all black. */
    for (int y = 0; y < target->height; y++)
        mem_set(target->pixels + y * target->pitch, 0, target->width * bytes);
    return presenter;
}

/* The six bits are repeated to fill the channel, so that 63 is its full scale. */
static uint32_t channel_bits(struct channel channel, uint8_t level)
{
    enum { THREE_TIMES = 1 << 12 | 1 << 6 | 1, REPEATED_BITS = 18 };

    return (uint32_t)(level & CHANNEL_MAX) * THREE_TIMES >> (REPEATED_BITS - channel.bits)
                                                                << channel.shift;
}

static uint32_t pixel_of(const struct framebuffer *target, struct rgb color)
{
    uint32_t pixel = channel_bits(target->red, color.r) | channel_bits(target->green, color.g) |
                     channel_bits(target->blue, color.b);

    return framebuffer_pixel_bytes(target) == 2 ? pixel << 16 | pixel : pixel;
}

/* Takes on a new palette, and leaves `shown` different from `next` just where the colour is. */
static void change_palette(struct presenter *presenter, const struct palette *palette,
                           const uint8_t *next)
{
    uint32_t old[PALETTE_SIZE], *colors = presenter->scaler.colors;

    presenter->palette = *palette;
    for (int i = 0; i < PALETTE_SIZE; i++) {
        old[i] = colors[i];
        colors[i] = pixel_of(&presenter->target, palette->colors[i]);
    }
    for (int i = 0; i < SCREEN_HEIGHT * SCREEN_WIDTH; i++)
        presenter->shown[i] = next[i] ^ (old[presenter->shown[i]] != colors[next[i]]);
}

/* Video memory takes one long write faster than many short ones, so a speckled group goes whole. */
static uint32_t without_speckles(uint32_t changes)
{
    uint32_t runs = changes & ~(changes << 1);

    for (int i = 0; i < MAX_RUNS_IN_GROUP; i++)
        runs &= runs - 1;
    return runs ? UINT32_MAX : changes;
}

/* Lists the columns at which runs of changes start and end, by turns. Returns how many. */
static int find_edges(int edges[SCREEN_WIDTH], const uint32_t changes[ROW_GROUPS])
{
    int count = 0;

    for (int group = 0; group < ROW_GROUPS; group++) {
        uint32_t bits = without_speckles(changes[group]);

        for (bits ^= bits << 1 | (count & 1); bits; bits &= bits - 1)
            edges[count++] = group * GROUP_PIXELS + __builtin_ctz(bits);
    }
    if (count & 1)
        edges[count++] = SCREEN_WIDTH;
    return count;
}

HOT size_t presenter_show(struct presenter *presenter, const struct frame *frame)
{
    static scaler_compare *const compare[] = SIMD_BUILDS(scaler_compare);
    static scaler_draw *const draw[] = SIMD_BUILDS(scaler_draw);
    static scaler_finish *const finish[] = SIMD_BUILDS(scaler_finish);
    const struct scaler *scaler = &presenter->scaler;
    size_t written = 0;

    if (mem_compare(&presenter->palette, frame->palette, sizeof presenter->palette) != 0)
        change_palette(presenter, frame->palette, frame->pixels->pixels);

    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        const uint8_t *source = bitmap_row(frame->pixels, y);
        uint32_t changes[ROW_GROUPS];
        int edges[SCREEN_WIDTH];

        if (!compare[simd_selected](changes, presenter->shown + y * SCREEN_WIDTH, source))
            continue;

        int top = first_output(y, SCREEN_HEIGHT, presenter->height);
        int rows = first_output(y + 1, SCREEN_HEIGHT, presenter->height) - top;
        int count = find_edges(edges, changes);

        for (int i = 0; i + 1 < count; i += 2) {
            draw[simd_selected](scaler, presenter->origin + top * scaler->pitch, rows, source,
                                edges[i], edges[i + 1]);
            written += rows * (scaler->starts[edges[i + 1]] - scaler->starts[edges[i]]);
        }
    }
    finish[simd_selected]();
    return written;
}
