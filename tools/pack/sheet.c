#include "tools/pack/sheet.h"

#include <string.h>

#include "lib/ticks.h"
#include "tools/pack/atlas.h"
#include "tools/pack/load.h"
#include "tools/pack/message.h"
#include "tools/pack/recipe.h"

enum { DEFAULT_MILLISECONDS = 100, MAX_FRAMES = 10000 };

struct builder {
    struct recipe recipe;
    struct atlas *atlas;
    GHashTable *images; /* by path, so that each file is decoded once */
    GArray *placed;     /* of struct placed */
};

/* A frame that waits to learn where its piece went. */
struct placed {
    struct cel *cel;
    const struct piece *piece;
};

/* Makes `setting` the line that messages name. */
static const struct setting *at(const struct builder *builder, const struct setting *setting)
{
    if (setting)
        message_place(builder->recipe.path, setting->line);
    return setting;
}

static struct image *image_of(struct builder *builder, const struct setting *file)
{
    if (!g_hash_table_contains(builder->images, at(builder, file)->path))
        g_hash_table_insert(builder->images, file->path, load_image(file->path));
    return g_hash_table_lookup(builder->images, file->path);
}

static struct rgba color_key(const struct builder *builder, const struct section *section,
                             const struct image *image, const char *path)
{
    if (!section->settings[SET_COLOR_KEY] && !section->settings[SET_COLOR_KEY_AT])
        section = builder->recipe.top;

    const struct setting *named = section->settings[SET_COLOR_KEY];
    const struct setting *spot = at(builder, section->settings[SET_COLOR_KEY_AT]);

    if (named)
        return (struct rgba){setting_number(named, 0), setting_number(named, 1),
                             setting_number(named, 2), UINT8_MAX};
    if (!spot)
        return (struct rgba){0};

    int x = setting_number(spot, 0), y = setting_number(spot, 1);
    if (x >= image->width || y >= image->height)
        fail("the pixel %d, %d is outside %s, which is %dx%d", x, y, path, image->width,
             image->height);

    /* A pixel that is already transparent keys nothing: its colour is an accident. */
    struct rgba key = image->pixels[(size_t)y * image->width + x];
    key.a = rgba_is_clear(key) ? 0 : UINT8_MAX;
    return key;
}

/* The part of the file that the section uses. */
static struct cutting area_of(struct builder *builder, const struct section *section,
                              const struct setting *file)
{
    const struct image *image = image_of(builder, file);
    struct rgba key = color_key(builder, section, image, file->path);
    const struct setting *rect = at(builder, section->settings[SET_RECT]);

    if (!rect)
        return (struct cutting){image, 0, 0, image->width, image->height, key};

    struct cutting area = {image,
                           setting_number(rect, 0),
                           setting_number(rect, 1),
                           setting_number(rect, 2),
                           setting_number(rect, 3),
                           key};
    if (area.width == 0 || area.height == 0)
        fail("the rectangle is empty");
    if (area.x + area.width > image->width || area.y + area.height > image->height)
        fail("the rectangle of %dx%d at %d, %d is outside %s, which is %dx%d", area.width,
             area.height, area.x, area.y, file->path, image->width, image->height);
    return area;
}

static void check_count(size_t count)
{
    if (count > MAX_FRAMES)
        fail("this gives more frames than the limit of %d for an animation", MAX_FRAMES);
}

/* Adds the frames of one file to `cuttings`, in reading order. */
static void cut_file(struct builder *builder, const struct section *section,
                     const struct setting *file, GArray *cuttings)
{
    struct cutting area = area_of(builder, section, file), frame = area;
    const struct setting *size = at(builder, section->settings[SET_SIZE]);

    if (size) {
        frame.width = setting_number(size, 0);
        frame.height = setting_number(size, 1);
        if (!frame.width || !frame.height || area.width % frame.width || area.height % frame.height)
            fail("frames of %dx%d do not fill the %dx%d of %s: the last would be outside it",
                 frame.width, frame.height, area.width, area.height, file->path);
    }
    for (frame.y = area.y; frame.y < area.y + area.height; frame.y += frame.height) {
        for (frame.x = area.x; frame.x < area.x + area.width; frame.x += frame.width) {
            g_array_append_val(cuttings, frame);
            check_count(cuttings->len);
        }
    }
}

/* The section's frames in the order in which they play. */
static GArray *frames_of(struct builder *builder, const struct section *section)
{
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(struct cutting));

    message_place(builder->recipe.path, section->line);
    if (section->files->len == 0)
        fail("this section needs a line: file = NAME");
    for (guint i = 0; i < section->files->len; i++)
        cut_file(builder, section, section->files->pdata[i], all);

    const struct setting *order = at(builder, section->settings[SET_FRAMES]);
    if (!order)
        return g_steal_pointer(&all);

    GArray *chosen = g_array_new(FALSE, FALSE, sizeof(struct cutting));
    for (guint i = 0; i < order->numbers->len; i++) {
        guint number = setting_number(order, i);

        if (number >= all->len)
            fail("frame %u is outside its image, which has frames 0 to %u", number, all->len - 1);
        g_array_append_val(chosen, g_array_index(all, struct cutting, number));
        check_count(chosen->len);
    }
    return chosen;
}

/* Rounds the running total and not each frame, so that the whole takes the time that was asked. */
static void time_frames(const struct builder *builder, const struct section *section,
                        struct cel *cels, guint count)
{
    const struct setting *own = section->settings[SET_DURATION];
    const struct setting *given =
        at(builder, own ? own : builder->recipe.top->settings[SET_DURATION]);
    int64_t milliseconds = 0;

    if (given && given->numbers->len != 1 && given->numbers->len != count)
        fail("there are %u durations for the %u frames of [%s]; give one, or one for each",
             given->numbers->len, count, section->name);
    for (guint i = 0; i < count; i++) {
        milliseconds +=
            given ? setting_number(given, i % given->numbers->len) : DEFAULT_MILLISECONDS;
        cels[i].end = int_max((int)((milliseconds * TICKS_PER_SECOND + 500) / 1000),
                              i > 0 ? cels[i - 1].end + 1 : 1);
    }
}

static struct animation animate(struct builder *builder, const struct section *section)
{
    g_autoptr(GArray) frames = frames_of(builder, section);
    struct cel *cels = g_new0(struct cel, frames->len);
    const struct setting *loop = section->settings[SET_LOOP];

    for (guint i = 0; i < frames->len; i++) {
        struct placed placed = {
            &cels[i], atlas_add(builder->atlas, &g_array_index(frames, struct cutting, i))};
        g_array_append_val(builder->placed, placed);
    }
    time_frames(builder, section, cels, frames->len);
    return (struct animation){cels, (int)frames->len, !loop || setting_number(loop, 0), 0};
}

static const struct image *palette_of(struct builder *builder)
{
    const struct setting *file = builder->recipe.top->settings[SET_PALETTE];
    const struct image *image = file ? image_of(builder, file) : NULL;

    if (image && !image->indices)
        fail("%s has no palette; save it in indexed colour", file->path);
    return image;
}

static void count_solid_rows(struct animation *animation, const struct image *image)
{
    animation->solid_rows = PACKED_MAX_SIDE;
    for (int i = 0; i < animation->count; i++) {
        const struct cel *cel = &animation->cels[i];
        const uint8_t *corner = image->indices + (size_t)cel->y * image->width + cel->x;
        int top = cel->height;

        while (top > 0 && !memchr(corner + (size_t)(top - 1) * image->width, 0, cel->width))
            top--;
        animation->solid_rows = int_min(animation->solid_rows, cel->height - top);
    }
}

struct sheet sheet_build(const char *path)
{
    g_autoptr(GHashTable) images =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)image_free);
    g_autoptr(GArray) placed = g_array_new(FALSE, FALSE, sizeof(struct placed));
    struct builder builder = {recipe_read(path), atlas_create(), images, placed};
    const struct image *palette = palette_of(&builder);
    struct sheet sheet = {.entries = g_array_new(FALSE, FALSE, sizeof(struct sheet_entry))};

    for (guint i = 0; i < builder.recipe.sections->len; i++) {
        const struct section *section = builder.recipe.sections->pdata[i];
        struct sheet_entry entry = {section->name, animate(&builder, section)};

        g_array_append_val(sheet.entries, entry);
    }
    message_place(NULL, 0);
    sheet.image = atlas_finish(builder.atlas, palette, path);

    for (guint i = 0; i < placed->len; i++) {
        struct placed frame = g_array_index(placed, struct placed, i);

        *frame.cel = (struct cel){frame.piece->x, frame.piece->y, frame.piece->cutting.width,
                                  frame.piece->cutting.height, frame.cel->end};
    }
    for (guint i = 0; i < sheet.entries->len; i++)
        count_solid_rows(&g_array_index(sheet.entries, struct sheet_entry, i).animation,
                         sheet.image);
    return sheet;
}
