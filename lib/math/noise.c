#include "lib/math/noise.h"

#include "lib/math/ease.h"
#include "lib/math/random.h"

enum { MAX_OCTAVES = 16, GRID_MASK = 0xFFFF };

/* Interpolation weights use 15 bits of fraction, so that a height times one fits 32 bits. */
enum { WEIGHT_BITS = 15 };

/* The grid wraps where fixed does, so there is no seam when a coordinate overflows. */
static fixed height_at(uint32_t seed, int column, int row)
{
    return random_hash(seed + ((uint32_t)row << 16 | (column & GRID_MASK))) >> FIX_BITS;
}

static int weight_at(fixed position)
{
    return ease_smooth(fix_fraction(position)) >> (FIX_BITS - WEIGHT_BITS);
}

static fixed lerp(fixed from, fixed to, int weight)
{
    return from + ((to - from) * weight >> WEIGHT_BITS);
}

/* The height on the way from a grid point to the one below it. */
static fixed height_below(uint32_t seed, int column, int row, int weight)
{
    return lerp(height_at(seed, column, row), height_at(seed, column, row + 1), weight);
}

fixed noise_at(uint32_t seed, fixed x, fixed y)
{
    int column = fix_floor(x), row = fix_floor(y), down = weight_at(y);

    seed = random_hash(seed);
    return lerp(height_below(seed, column, row, down), height_below(seed, column + 1, row, down),
                weight_at(x));
}

/* Layer `octave`'s share of the whole, rounded down so that the sum stays in range. */
static fixed share_of(int octave, int octaves)
{
    return (BIT(octaves - 1 - octave) << FIX_BITS) / (BIT(octaves) - 1);
}

fixed noise_fractal(uint32_t seed, fixed x, fixed y, int octaves)
{
    uint32_t sum = 0;

    octaves = int_clamp(octaves, 1, MAX_OCTAVES);
    for (int i = 0; i < octaves; i++) {
        uint32_t height = noise_at(seed + i, (uint32_t)x << i, (uint32_t)y << i);
        sum += height * share_of(i, octaves);
    }
    return sum >> FIX_BITS;
}

/* Adds one layer. The hashing is done once for each cell of a row; a byte costs one multiply. */
HOT static void add_layer(uint8_t *out, int width, int height, uint32_t seed, int cell, fixed share)
{
    int weights[NOISE_MAX_CELL];
    int rows = (height + cell - 1) / cell;

    for (int i = 0; i < cell; i++)
        weights[i] = weight_at(i * FIX_ONE / cell);

    for (int row = 0; row < rows; row++) {
        for (int x = 0; x < width; x += cell) {
            int columns[2] = {x / cell, x + cell < width ? x / cell + 1 : 0};
            int across = int_min(cell, width - x), down = int_min(cell, height - row * cell);
            fixed top[2], bottom[2];

            for (int i = 0; i < 2; i++) {
                top[i] = (uint32_t)height_at(seed, columns[i], row) * share >> FIX_BITS;
                bottom[i] =
                    (uint32_t)height_at(seed, columns[i], (row + 1) % rows) * share >> FIX_BITS;
            }
            uint8_t *line = out + (size_t)row * cell * width + x;
            for (int y = 0; y < down; y++, line += width) {
                fixed left = lerp(top[0], bottom[0], weights[y]);
                fixed right = lerp(top[1], bottom[1], weights[y]);

                for (int i = 0; i < across; i++)
                    line[i] += lerp(left, right, weights[i]) >> 8;
            }
        }
    }
}

void noise_fill(uint8_t *out, int width, int height, uint32_t seed, int cell, int octaves)
{
    if (width <= 0 || height <= 0)
        return;
    cell = int_clamp(cell, 1, NOISE_MAX_CELL);
    octaves = int_clamp(octaves, 1, MAX_OCTAVES);
    mem_set(out, 0, (size_t)width * height);
    for (int i = 0; i < octaves && cell >> i; i++)
        add_layer(out, width, height, random_hash(seed + i), cell >> i, share_of(i, octaves));
}
