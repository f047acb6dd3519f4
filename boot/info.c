/* The Multiboot Specification 0.6.96, section 3.3, and the Multiboot2 Specification, section 3.6.
 * The two describe memory and screen in the same words, and differ in how they are wrapped. */
#include "boot/info.h"

#include "lib/bytes.h"
#include "lib/string.h"

struct reader {
    struct boot_info *info;
    boot_mapper *map;
    struct boot_range wanted_ram;
};

/* Both versions: an entry of the memory map. */
enum { REGION_START = 0, REGION_LENGTH = 8, REGION_TYPE = 16, REGION_BYTES = 20 };
enum { REGION_AVAILABLE = 1 };
enum { UPPER_MEMORY_START = 1024 * 1024, MAP_BYTES_LIMIT = 1024 * 1024 };

/* Both versions: the screen. */
enum {
    SCREEN_ADDRESS = 0,
    SCREEN_PITCH = 8,
    SCREEN_COLUMNS = 12,
    SCREEN_ROWS = 16,
    SCREEN_BITS = 20,
    SCREEN_TYPE = 21,
    SCREEN_UNPADDED_CHANNELS = 22, /* where Multiboot 1's text has them */
    SCREEN_CHANNELS = 24,          /* where GRUB writes them, in both versions */
    SCREEN_BYTES = 30,
};
enum { SCREEN_TYPE_RGB = 1, SCREEN_TYPE_TEXT = 2 };

#define MB1_MAGIC 0x2BADB002U
enum {
    MB1_FLAGS = 0,
    MB1_UPPER_KIB = 8,
    MB1_COMMAND_LINE = 16,
    MB1_MAP_BYTES = 44,
    MB1_MAP = 48,
    MB1_LOADER_NAME = 64,
    MB1_SCREEN = 88,
};
enum {
    MB1_HAS_UPPER_KIB = BIT(0),
    MB1_HAS_COMMAND_LINE = BIT(2),
    MB1_HAS_MAP = BIT(6),
    MB1_HAS_LOADER_NAME = BIT(9),
    MB1_HAS_SCREEN = BIT(12),
};

#define MB2_MAGIC 0x36D76289U
enum { MB2_HEADER_BYTES = 8, MB2_ALIGNMENT = 8, MB2_TAG_SIZE = 4, MB2_UPPER_KIB = 4 };
enum {
    TAG_END = 0,
    TAG_COMMAND_LINE = 1,
    TAG_UPPER_KIB = 4,
    TAG_MAP = 6,
    TAG_SCREEN = 8,
    TAG_EFI32 = 11,
    TAG_EFI64 = 12,
    TAG_OLD_RSDP = 14,
    TAG_NEW_RSDP = 15,
};

/* Keeps the wanted part of this stretch, if that is the largest so far. */
static void offer_ram(const struct reader *reader, uint64_t start, uint64_t length)
{
    struct boot_range range = reader->wanted_ram, *best = &reader->info->ram;

    if (start >= range.end)
        return;
    if (length < range.end - start)
        range.end = start + length;
    if (start > range.start)
        range.start = start;
    if (range.end > range.start && range.end - range.start > best->end - best->start)
        *best = range;
}

static void read_region(const struct reader *reader, const uint8_t *region)
{
    if (bytes_read32(region + REGION_TYPE) == REGION_AVAILABLE)
        offer_ram(reader, bytes_read64(region + REGION_START),
                  bytes_read64(region + REGION_LENGTH));
}

/* The size of upper memory is cruder than a map, so it serves only where the map gave nothing. */
static void read_upper_memory(const struct reader *reader, uint32_t kib)
{
    if (!reader->info->ram.end)
        offer_ram(reader, UPPER_MEMORY_START, (uint64_t)kib * 1024);
}

static void read_command_line(const struct reader *reader, uint32_t address, uint32_t limit)
{
    char *line = reader->info->command_line;

    for (uint32_t i = 0; i < limit && i < sizeof reader->info->command_line - 1; i++) {
        const uint8_t *character = reader->map(address + i, 1);
        if (!character || !*character)
            return;
        line[i] = (char)*character;
    }
}

/* Most Multiboot 1 loaders put the kernel's path before its options, but not these two. */
static bool loader_omits_path(const struct reader *reader, uint32_t name_address)
{
    const uint8_t *name = reader->map(name_address, sizeof "Limine");

    return name && (mem_compare(name, "GRUB ", 5) == 0 || mem_compare(name, "Limine", 6) == 0);
}

/* The path is not quoted, even if it has spaces. So it ends with the first word that ends in .elf,
 * or else with the first word; but never after a word that looks like NAME=VALUE. */
static void drop_path(char *line)
{
    const char *path_end = line;
    bool in_name = true; /* the word so far has no slash */

    for (const char *at = line; !(in_name && *at == '='); at++) {
        bool word_ends = *at == ' ' || *at == '\0';
        bool elf = word_ends && at - line >= 4 && string_spells(at - 4, 4, ".elf");

        if (elf || (word_ends && path_end == line))
            path_end = at;
        if (elf || *at == '\0')
            break;
        in_name = word_ends || (in_name && *at != '/');
    }
    path_end += *path_end == ' ';
    mem_move(line, path_end, string_length(path_end) + 1);
}

/* Takes three pairs of position and size, if they are colours that lie apart within a pixel. */
static bool read_channels(struct framebuffer *framebuffer, const uint8_t *pairs)
{
    framebuffer->red = (struct channel){pairs[0], pairs[1]};
    framebuffer->green = (struct channel){pairs[2], pairs[3]};
    framebuffer->blue = (struct channel){pairs[4], pairs[5]};
    return framebuffer_channels_fit(framebuffer);
}

static void read_screen(struct boot_info *info, const uint8_t *screen, uint32_t size)
{
    if (size <= SCREEN_TYPE || screen[SCREEN_TYPE] == SCREEN_TYPE_TEXT)
        return;

    info->framebuffer_address = bytes_read64(screen + SCREEN_ADDRESS);
    info->framebuffer = (struct framebuffer){
        .pitch = (int)bytes_read32(screen + SCREEN_PITCH),
        .width = (int)bytes_read32(screen + SCREEN_COLUMNS),
        .height = (int)bytes_read32(screen + SCREEN_ROWS),
        .bits = screen[SCREEN_BITS],
    };

    /* Firmware that can only blit gives address 0. */
    bool usable = screen[SCREEN_TYPE] == SCREEN_TYPE_RGB && size >= SCREEN_BYTES &&
                  info->framebuffer_address &&
                  (read_channels(&info->framebuffer, screen + SCREEN_UNPADDED_CHANNELS) ||
                   read_channels(&info->framebuffer, screen + SCREEN_CHANNELS));
    info->screen = usable ? BOOT_SCREEN_FRAMEBUFFER : BOOT_SCREEN_OTHER;
}

/* Each entry follows its own size, which does not count itself. */
static void read_map1(const struct reader *reader, uint32_t address, uint32_t size)
{
    const uint8_t *map = size <= MAP_BYTES_LIMIT ? reader->map(address, size) : NULL;

    for (uint32_t at = 0; map && at + sizeof(uint32_t) <= size;) {
        uint32_t entry_bytes = bytes_read32(map + at);
        at += sizeof(uint32_t);
        if (entry_bytes < REGION_BYTES || entry_bytes > size - at)
            return;
        read_region(reader, map + at);
        at += entry_bytes;
    }
}

static void read_multiboot1(const struct reader *reader, uint32_t address)
{
    const uint8_t *fields = reader->map(address, MB1_SCREEN + SCREEN_BYTES);
    uint32_t flags = fields ? bytes_read32(fields + MB1_FLAGS) : 0;

    if (flags & MB1_HAS_COMMAND_LINE)
        read_command_line(reader, bytes_read32(fields + MB1_COMMAND_LINE), UINT32_MAX);
    if (!(flags & MB1_HAS_LOADER_NAME) ||
        !loader_omits_path(reader, bytes_read32(fields + MB1_LOADER_NAME)))
        drop_path(reader->info->command_line);
    if (flags & MB1_HAS_MAP)
        read_map1(reader, bytes_read32(fields + MB1_MAP), bytes_read32(fields + MB1_MAP_BYTES));
    if (flags & MB1_HAS_UPPER_KIB)
        read_upper_memory(reader, bytes_read32(fields + MB1_UPPER_KIB));
    if (flags & MB1_HAS_SCREEN)
        read_screen(reader->info, fields + MB1_SCREEN, SCREEN_BYTES);
}

/* The size of an entry and a version, then the entries. */
static void read_map2(const struct reader *reader, const uint8_t *map, uint32_t size)
{
    uint32_t at = 2 * sizeof(uint32_t);
    uint32_t entry_bytes = size >= at ? bytes_read32(map) : 0;

    for (; entry_bytes >= REGION_BYTES && entry_bytes <= size - at; at += entry_bytes)
        read_region(reader, map + at);
}

/* A total size, then tags: each a type, a size that counts these two, and a body. */
static void read_multiboot2(const struct reader *reader, uint32_t address)
{
    struct boot_info *info = reader->info;
    const uint8_t *header = reader->map(address, MB2_HEADER_BYTES);
    uint32_t total = header ? bytes_read32(header) : 0, upper_kib = 0;
    const uint8_t *tags = total <= MAP_BYTES_LIMIT ? reader->map(address, total) : NULL;

    for (uint32_t at = MB2_HEADER_BYTES; tags && at + MB2_HEADER_BYTES <= total;) {
        uint32_t type = bytes_read32(tags + at), size = bytes_read32(tags + at + MB2_TAG_SIZE);
        if (type == TAG_END || size < MB2_HEADER_BYTES || size > total - at)
            break;

        const uint8_t *body = tags + at + MB2_HEADER_BYTES;
        uint32_t body_bytes = size - MB2_HEADER_BYTES;
        if (type == TAG_COMMAND_LINE)
            read_command_line(reader, address + at + MB2_HEADER_BYTES, body_bytes);
        else if (type == TAG_UPPER_KIB && body_bytes >= MB2_UPPER_KIB + sizeof upper_kib)
            upper_kib = bytes_read32(body + MB2_UPPER_KIB);
        else if (type == TAG_MAP)
            read_map2(reader, body, body_bytes);
        else if (type == TAG_SCREEN)
            read_screen(info, body, body_bytes);
        else if (type == TAG_EFI32 || type == TAG_EFI64)
            info->uefi = true;
        else if (type == TAG_NEW_RSDP || (type == TAG_OLD_RSDP && !info->rsdp[0]))
            mem_copy(info->rsdp, body, int_min(body_bytes, BOOT_RSDP_BYTES));
        at += (size + MB2_ALIGNMENT - 1) & -MB2_ALIGNMENT;
    }
    read_upper_memory(reader, upper_kib);
}

void boot_info_read(struct boot_info *info, uint32_t magic, uint32_t address, boot_mapper *map,
                    struct boot_range wanted_ram)
{
    struct reader reader = {info, map, wanted_ram};

    mem_set(info, 0, sizeof *info);
    if (magic == MB1_MAGIC)
        read_multiboot1(&reader, address);
    else if (magic == MB2_MAGIC)
        read_multiboot2(&reader, address);
}
