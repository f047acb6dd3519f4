#include "lib/color/palette.h"

const struct palette palette_black;

enum { EGA_COLORS = 16, GREYS = 16, RINGS = 9, HUES = 24, RING_LEVELS = 5 };

static struct rgb ega_color(int index)
{
    enum { BLUE = 1, GREEN = 2, RED = 4, BRIGHT = 8, BROWN = RED | GREEN, THIRD = CHANNEL_MAX / 3 };
    int base = index & BRIGHT ? THIRD : 0;
    struct rgb color = {base + (index & RED ? 2 * THIRD : 0),
                        base + (index & GREEN ? 2 * THIRD : 0),
                        base + (index & BLUE ? 2 * THIRD : 0)};

    if (index == BROWN) /* IBM's monitor halved the green of dark yellow */
        color.g = THIRD;
    return color;
}

/* Around a ring, which starts at blue, red climbs four steps, stays for eight, falls four and rests
 * for eight. Green does the same a third of a turn later, and blue two thirds. */
static int ring_level(int hue)
{
    enum { TOP = RING_LEVELS - 1, FALLEN = 16 };

    hue %= HUES;
    return int_clamp(int_min(hue, FALLEN - hue), 0, TOP);
}

void palette_default(struct palette *palette)
{
    static const uint8_t greys[GREYS] = {0,  5,  8,  11, 14, 17, 20, 24,
                                         28, 32, 36, 40, 45, 50, 56, 63};
    static const uint8_t rings[RINGS][RING_LEVELS] = {
        {0, 16, 31, 47, 63}, {31, 39, 47, 55, 63}, {45, 49, 54, 58, 63}, /* bright: pure to pale */
        {0, 7, 14, 21, 28},  {14, 17, 21, 24, 28}, {20, 22, 24, 26, 28}, /* dim */
        {0, 4, 8, 12, 16},   {8, 10, 12, 14, 16},  {11, 12, 13, 15, 16}, /* dark */
    };
    struct rgb *next = palette->colors;

    *palette = palette_black;
    for (int i = 0; i < EGA_COLORS; i++)
        *next++ = ega_color(i);
    for (int i = 0; i < GREYS; i++)
        *next++ = (struct rgb){greys[i], greys[i], greys[i]};
    for (int i = 0; i < RINGS * HUES; i++) {
        const uint8_t *levels = rings[i / HUES];

        *next++ = (struct rgb){levels[ring_level(i)], levels[ring_level(i + HUES * 2 / 3)],
                               levels[ring_level(i + HUES / 3)]};
    }
}

HOT void palette_fade(struct palette *out, const struct palette *from, const struct palette *to,
                      int position)
{
    for (int i = 0; i < PALETTE_SIZE; i++)
        out->colors[i] = rgb_fade(from->colors[i], to->colors[i], position);
}

int palette_fade_position(int ticks, int speed)
{
    enum { TICKS_A_STEP = 2 };

    if (speed >= FADE_FASTEST)
        return FADE_END;
    ticks = int_clamp(ticks, 0, FADE_END * TICKS_A_STEP);
    return int_min(ticks * int_max(speed, FADE_SLOWEST) / TICKS_A_STEP, FADE_END);
}

void palette_gradient(struct palette *palette, const struct gradient_stop *stops, int count)
{
    for (int i = 0; i < count; i++) {
        struct gradient_stop from = stops[i ? i - 1 : 0], to = stops[i];
        int steps = to.index - from.index;

        for (int step = 1; step < steps; step++)
            palette->colors[from.index + step] = rgb_between(from.color, to.color, step, steps);
        palette->colors[to.index] = to.color;
    }
}

void palette_cycle(struct palette *palette, int first, int last, int steps)
{
    first = int_max(first, 0);
    last = int_min(last, PALETTE_SIZE - 1);
    if (first >= last)
        return;

    int count = last - first + 1;
    int wrapped = (steps % count + count) % count, kept = count - wrapped;
    struct rgb *colors = palette->colors + first, old[PALETTE_SIZE];

    mem_copy(old, colors, count * sizeof *colors);
    mem_copy(colors + wrapped, old, kept * sizeof *colors);
    mem_copy(colors, old + kept, wrapped * sizeof *colors);
}

uint8_t palette_nearest(const struct palette *palette, struct rgb color)
{
    int best = 0, least = INT32_MAX;

    for (int i = 0; i < PALETTE_SIZE; i++) {
        int distance = rgb_distance(palette->colors[i], color);

        if (distance < least) {
            least = distance;
            best = i;
        }
    }
    return best;
}
