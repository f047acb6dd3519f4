#include "tools/pack/colors.h"

#include <glib.h>
#include <libimagequant.h>

#include "lib/color/palette.h"
#include "tools/pack/message.h"

/* libimagequant's threads add up floats in an order that varies, and the palette with it. */
void omp_set_num_threads(int count);

enum {
    /* Beyond this many pixels, the palette is chosen from a sample and there is no dithering. */
    MAX_SAMPLES = 512 * 512,
    NO_INDEX = -1,
};

static const struct rgba black = {0, 0, 0, UINT8_MAX};

/* A palette being filled: where each colour is, and which entries are spoken for. */
struct table {
    struct image *image;
    GHashTable *index_of;
    bool taken[PACKED_MAX_COLORS];
    int room;
};

static struct table table_for(struct image *image)
{
    return (struct table){image, g_hash_table_new(NULL, NULL), .room = PACKED_MAX_COLORS};
}

static int table_find(const struct table *table, struct rgba color)
{
    /* Indices are stored one up, so that a miss gives NO_INDEX. */
    return GPOINTER_TO_INT(
               g_hash_table_lookup(table->index_of, GUINT_TO_POINTER(rgba_bits(color)))) -
           1;
}

static void table_set(struct table *table, int index, struct rgba color)
{
    if (table_find(table, color) == NO_INDEX)
        g_hash_table_insert(table->index_of, GUINT_TO_POINTER(rgba_bits(color)),
                            GINT_TO_POINTER(index + 1));
    table->image->colors[index] = color;
    table->image->color_count = int_max(table->image->color_count, index + 1);
    table->taken[index] = true;
    table->room--;
}

/* The colour's index, which is the first free one if it is new; NO_INDEX if the table is full. */
static int table_add(struct table *table, struct rgba color)
{
    int index = table_find(table, color);

    if (index != NO_INDEX || table->room == 0)
        return index;
    for (index = 0; table->taken[index];)
        index++;
    table_set(table, index, color);
    return index;
}

/* Returns false as soon as a colour finds no room. */
static bool table_add_all(struct table *table, const struct rgba *pixels, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if ((i == 0 || rgba_bits(pixels[i]) != rgba_bits(pixels[i - 1])) &&
            table_add(table, pixels[i]) == NO_INDEX)
            return false;
    return true;
}

static int nearest(const struct image *image, struct rgba color)
{
    enum { ALPHA_WEIGHT = 16 * (RED_WEIGHT + GREEN_WEIGHT + BLUE_WEIGHT) };
    int best = 0, least = INT32_MAX;

    for (int i = 0; i < image->color_count; i++) {
        struct rgba entry = image->colors[i];
        int distance = rgb_distance((struct rgb){color.r, color.g, color.b},
                                    (struct rgb){entry.r, entry.g, entry.b}) +
                       ALPHA_WEIGHT * (color.a - entry.a) * (color.a - entry.a);

        if (distance < least) {
            least = distance;
            best = i;
        }
    }
    return best;
}

/* Gives each pixel its colour's entry, or the nearest. The search is made once for all the colours
 * that look alike at the VGA's six bits a channel, which is what makes a large photo quick. */
static void map_pixels(const struct table *table)
{
    enum { ALPHA_STEP = 17, ALPHAS = UINT8_MAX / ALPHA_STEP + 1, SHADES = CHANNEL_MAX + 1 };
    struct image *image = table->image;
    uint16_t *found = g_new0(uint16_t, ALPHAS * SHADES * SHADES * SHADES);

    for (size_t i = 0; i < image_area(image); i++) {
        struct rgba color = image->pixels[i];
        int index = image->indices[i];

        if (!table->taken[index] || rgba_bits(image->colors[index]) != rgba_bits(color))
            index = table_find(table, color);
        if (index == NO_INDEX) {
            int alpha = color.a / ALPHA_STEP;
            uint16_t *known =
                &found[((alpha * SHADES + color.r / 4) * SHADES + color.g / 4) * SHADES +
                       color.b / 4];

            *known = *known ? *known : nearest(image, color) + 1;
            index = *known - 1;
        }
        image->indices[i] = (uint8_t)index;
    }
    g_free(found);
}

/* Has libimagequant choose colours for the table's free entries. Given `dithered`, for an empty
 * table, it also writes the indices there. */
static void quantize(struct table *table, const struct rgba *pixels, int width, int height,
                     bool add_black, uint8_t *dithered)
{
    liq_attr *options = liq_attr_create();
    liq_image *input = liq_image_create_rgba(options, pixels, width, height, 0);
    liq_result *result = NULL;

    omp_set_num_threads(1);
    liq_set_max_colors(options, int_max(table->room, 2));
    if (add_black)
        liq_image_add_fixed_color(input, (liq_color){black.r, black.g, black.b, black.a});
    if (liq_image_quantize(input, options, &result) != LIQ_OK)
        fail("libimagequant could not reduce the colours");
    if (dithered) {
        liq_set_dithering_level(result, 1);
        liq_write_remapped_image(result, input, dithered, (size_t)width * height);
    }

    const liq_palette *palette = liq_get_palette(result);
    for (int i = 0; i < (int)palette->count; i++) {
        liq_color entry = palette->entries[i];
        struct rgba color = {entry.r, entry.g, entry.b, entry.a};

        if (dithered)
            table_set(table, i, color);
        else
            table_add(table, color);
    }
    liq_result_destroy(result);
    liq_image_destroy(input);
    liq_attr_destroy(options);
}

/* Fills the table with colours for the pixels that it has none for. */
static void quantize_sample(struct table *table)
{
    const struct image *image = table->image;
    g_autoptr(GArray) sample = g_array_new(FALSE, FALSE, sizeof(struct rgba));
    size_t step = image_area(image) / MAX_SAMPLES | 1;

    for (size_t i = 0; i < image_area(image); i += step)
        if (table_find(table, image->pixels[i]) == NO_INDEX)
            g_array_append_val(sample, image->pixels[i]);
    if (sample->len > 0)
        quantize(table, (struct rgba *)sample->data, (int)sample->len, 1, false, NULL);
}

/* What cannot be seen needs no colours of its own. */
static void merge_invisible(struct image *image)
{
    for (size_t i = 0; i < image_area(image); i++)
        if (image->pixels[i].a == 0)
            image->pixels[i] = (struct rgba){0};
}

static bool index_exactly(struct image *image, bool add_black)
{
    struct table table = table_for(image);
    bool fits = table_add_all(&table, image->pixels, image_area(image)) &&
                (!add_black || table_add(&table, black) != NO_INDEX);

    if (fits)
        map_pixels(&table);
    else
        image->color_count = 0;
    g_hash_table_unref(table.index_of);
    return fits;
}

void colors_index(struct image *image, const char *name, bool add_black)
{
    if (image->indices)
        return;
    image->indices = g_malloc0(image_area(image));
    image->color_count = 0;
    if (index_exactly(image, add_black))
        return;
    merge_invisible(image);
    if (index_exactly(image, add_black))
        return;

    struct table table = table_for(image);
    if (image_area(image) <= MAX_SAMPLES) {
        quantize(&table, image->pixels, image->width, image->height, add_black, image->indices);
    } else {
        quantize_sample(&table);
        map_pixels(&table);
    }
    g_hash_table_unref(table.index_of);
    note("%s: has too many colours for a palette; reduced to %d", name, image->color_count);
}

/* A table of the entries that stay. */
static struct table table_keeping(struct image *image)
{
    struct table table = table_for(image);

    for (int i = 0; i < image->color_count; i++)
        if (i == 0 || !rgba_is_clear(image->colors[i]))
            table_set(&table, i, image->colors[i]);
    return table;
}

void colors_extend(struct image *image, const char *name)
{
    const struct image before = *image;
    struct table table = table_keeping(image);

    if (!table_add_all(&table, image->pixels, image_area(image))) {
        g_hash_table_unref(table.index_of);
        *image = before;
        table = table_keeping(image);
        quantize_sample(&table);
        note("%s: its images have too many colours for one palette; reduced to %d", name,
             image->color_count);
    }
    map_pixels(&table);
    g_hash_table_unref(table.index_of);
}
