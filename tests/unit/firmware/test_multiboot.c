#include <string.h>

#include "boot/info.h"
#include "lib/math/random.h"
#include "tests/unit/firmware/fake_memory.h"
#include "tests/unit/support/unit.h"

#define MAGIC1 0x2BADB002
#define MAGIC2 0x36D76289

enum { INFO = 0x1000, KERNEL_END = 0x200000, INFO_BYTES = 0x200 };

static const uint64_t regions[][3] = {
    {0, 0x9FC00, 1},           {0x100000, 0x700000, 1},       {0x800000, 0x40000000, 4},
    {0x50000000, 0x800000, 1}, {0x100000000, 0x100000000, 1},
};

static struct boot_info info;

static void read_info(uint32_t magic)
{
    boot_info_read(&info, magic, INFO, ram_view, (struct boot_range){KERNEL_END, 0x80000000});
    ram_forget();
}

static uint32_t put_region(uint32_t at, int index)
{
    return ram_put(ram_put(ram_put(at, regions[index][0], 8), regions[index][1], 8),
                   regions[index][2], 4);
}

static void put_screen(uint32_t at, int type, int channels_at)
{
    ram_put(at, 0x7000000000, 8);
    ram_put(ram_put(ram_put(at + 8, 1376 * 4, 4), 1366, 4), 768, 4);
    ram_put(ram_put(at + 20, 32, 1), type, 1);
    memcpy(ram + at + channels_at, (const uint8_t[]){16, 8, 8, 8, 0, 8}, 6);
}

static void write_multiboot1(int channels_at)
{
    uint32_t map = INFO + 0x100;

    ram_clear();
    ram_put(INFO, 1 << 0 | 1 << 2 | 1 << 6 | 1 << 12, 4);
    ram_put(INFO + 8, 7 * 1024, 4);
    ram_put(INFO + 16, INFO + 0x80, 4);
    memcpy(ram + INFO + 0x80, "demo=fade", 10);
    for (int i = 0; i < COUNT_OF(regions); i++)
        map = put_region(ram_put(map, 24, 4), i) + 4;
    ram_put(ram_put(INFO + 44, map - (INFO + 0x100), 4), INFO + 0x100, 4);
    put_screen(INFO + 88, 1, channels_at - 88);
}

/* Starts a tag at `*at`, moves that to the next, and returns the address of the body. */
static uint32_t put_tag(uint32_t *at, int type, int body_bytes)
{
    uint32_t body = ram_put(ram_put(*at, type, 4), 8 + body_bytes, 4);

    *at = (body + body_bytes + 7) & ~7U;
    return body;
}

static uint32_t write_multiboot2(int screen_type)
{
    uint32_t at = INFO + 8;

    ram_clear();
    memcpy(ram + put_tag(&at, 1, 10), "demo=fade", 10);
    put_tag(&at, 12, 8);
    memset(ram + put_tag(&at, 15, 36), 'N', 36);
    memset(ram + put_tag(&at, 14, 20), 'O', 20);
    uint32_t map = ram_put(put_tag(&at, 6, 8 + 24 * COUNT_OF(regions)), 24, 8);
    for (int i = 0; i < COUNT_OF(regions); i++)
        map = put_region(map, i) + 4;
    put_screen(put_tag(&at, 8, 30), screen_type, 24);
    put_tag(&at, 0, 0);
    ram_put(INFO, at - INFO, 4);
    return at - INFO;
}

static void assert_all_was_read(void)
{
    const struct channel channels[] = {{16, 8}, {8, 8}, {0, 8}};

    assert_string_equal(info.command_line, "demo=fade");
    assert_true(info.ram.start == 0x50000000 && info.ram.end == 0x50800000);
    assert_int_equal(info.screen, BOOT_SCREEN_FRAMEBUFFER);
    assert_int_equal(info.framebuffer_address, 0x7000000000);
    assert_true(info.framebuffer.width == 1366 && info.framebuffer.height == 768);
    assert_true(info.framebuffer.pitch == 1376 * 4 && info.framebuffer.bits == 32);
    assert_memory_equal(&info.framebuffer.red, channels, sizeof channels);
}

TEST(multiboot_1_is_read_with_its_colours_at_either_offset)
{
    for (int offset = 110; offset <= 112; offset += 2) {
        write_multiboot1(offset);
        read_info(MAGIC1);
        assert_all_was_read();
        assert_false(info.uefi);
    }
}

TEST(the_kernels_path_is_dropped_and_nothing_else)
{
    static const char *const cases[][3] = {
        {"qemu", "build/retrace.elf seed=1", "seed=1"},
        {"qemu", "RETRACE.ELF", ""},
        {"qemu", "/home/me/my old kit/the kernel.elf fire seed.1 x.elf", "fire seed.1 x.elf"},
        {"qemu", "/tmp/a=b/zo\xC3\xAB/kernel.bin a/b.c seed=1", "a/b.c seed=1"},
        {"GNU GRUB 0.97", "kernel seed=1 x.elf", "seed=1 x.elf"},
        {"some other", "seed=1 x.elf", "seed=1 x.elf"},
        {"GRUB 2.06", "fire seed.1 a/b.elf seconds=2", "fire seed.1 a/b.elf seconds=2"},
        {"Limine 8.0", "fire", "fire"},
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_multiboot1(112);
        ram_put(INFO, 1 << 2 | 1 << 9, 4);
        ram_put(INFO + 64, INFO + 0xE0, 4);
        memcpy(ram + INFO + 0xE0, cases[i][0], strlen(cases[i][0]) + 1);
        memcpy(ram + INFO + 0x80, cases[i][1], strlen(cases[i][1]) + 1);
        read_info(MAGIC1);
        assert_string_equal(info.command_line, cases[i][2]);
    }
}

TEST(with_no_map_upper_memory_serves)
{
    write_multiboot1(112);
    ram_put(INFO, 1, 4);
    read_info(MAGIC1);
    assert_true(info.ram.start == KERNEL_END && info.ram.end == 0x800000);
    assert_int_equal(info.screen, BOOT_SCREEN_TEXT);
}

TEST(multiboot_2_is_read_and_the_newer_rsdp_wins)
{
    write_multiboot2(1);
    read_info(MAGIC2);
    assert_all_was_read();
    assert_true(info.uefi && info.rsdp[0] == 'N' && info.rsdp[35] == 'N');
}

TEST(text_indexed_and_blit_only_screens_are_no_framebuffers)
{
    write_multiboot2(2);
    read_info(MAGIC2);
    assert_int_equal(info.screen, BOOT_SCREEN_TEXT);

    write_multiboot2(0);
    read_info(MAGIC2);
    assert_int_equal(info.screen, BOOT_SCREEN_OTHER);

    write_multiboot1(112);
    ram_put(INFO + 88, 0, 8);
    read_info(MAGIC1);
    assert_int_equal(info.screen, BOOT_SCREEN_OTHER);
}

TEST(truncated_information_gives_only_its_whole_tags)
{
    uint32_t size = write_multiboot2(1), screen_ends = size - 8 - 2;

    for (uint32_t cut = 0; cut <= size; cut++) {
        ram_put(INFO, cut, 4);
        read_info(MAGIC2);
        assert_int_equal(info.screen == BOOT_SCREEN_FRAMEBUFFER, cut >= screen_ends);
    }
}

TEST(corrupt_information_is_never_read_past_and_gives_only_wanted_ram)
{
    struct random random = random_seeded(1);
    uint8_t clean[INFO_BYTES];

    for (int version = 1; version <= 2; version++) {
        version == 1 ? write_multiboot1(112) : (void)write_multiboot2(1);
        memcpy(clean, ram + INFO, sizeof clean);
        for (int i = 0; i < 5000; i++) {
            memcpy(ram + INFO, clean, sizeof clean);
            for (int damage = 0; damage < 1 + i % 12; damage++)
                ram[INFO + random_bits(&random) % INFO_BYTES] = random_bits(&random);
            read_info(version == 1 ? MAGIC1 : MAGIC2);
            assert_true(info.ram.end == 0 || info.ram.start >= KERNEL_END);
            assert_in_range(info.ram.end, info.ram.start, 0x80000000);
        }
    }
}
