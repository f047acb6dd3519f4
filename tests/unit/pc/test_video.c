#include <stdlib.h>
#include <string.h>

#include "drivers/video/display.h"
#include "drivers/video/pacer.h"
#include "lib/math/random.h"
#include "tests/unit/pc/fake_pc.h"
#include "tests/unit/support/unit.h"

static _Alignas(64) uint8_t memory[256 * 1024], pixels[320 * 200];
static struct arena arena;
static struct bitmap screen;
static struct palette palette;

static bool boot_with(struct pc_model model, struct boot_info boot)
{
    pc_boot(model);
    arena = arena_over(memory, sizeof memory);
    screen = bitmap_over(memset(pixels, 0, sizeof pixels), 320, 200);
    palette = palette_black;
    return display_start(NULL, &boot, &arena);
}

static void boot_vga(struct pc_model model)
{
    assert_true(boot_with(model, (struct boot_info){0}));
}

static size_t show(enum video_mode mode)
{
    return display_show(&(struct frame){&screen, &palette, mode, "Bye\n\n now\n"});
}

static void assert_registers(const uint8_t *registers, const char *hex)
{
    for (char *end; *hex; hex = end)
        assert_int_equal(*registers++, strtol(hex, &end, 16));
}

/* The values are those of IBM's BIOS. */
TEST(the_registers_are_the_standard_ones)
{
    boot_vga((struct pc_model){0});
    assert_int_equal(vga.misc, 0x63);
    assert_registers(vga.sequencer, "03 01 0F 00 0E");
    assert_registers(vga.graphics, "00 00 00 00 00 40 05 0F FF");
    assert_registers(vga.attributes, "0 1 2 3 4 5 6 7 8 9 A B C D E F 41 00 0F 00 00");
    assert_registers(vga.crtc,
                     "5F 4F 50 82 54 80 BF 1F 0 41 0 0 0 0 0 0 9C 8E 8F 28 40 96 B9 A3 FF");
    assert_true(vga.picture_fed && vga.dac_mask == 0xFF);

    show(VIDEO_CGA_4);
    assert_int_equal(vga.misc, 0x63);
    assert_registers(vga.sequencer, "03 09 03 00 02");
    assert_registers(vga.graphics, "00 00 00 00 00 30 0F 0F FF");
    assert_registers(vga.attributes + 16, "01 00 03 00 00");
    assert_registers(vga.crtc,
                     "2D 27 28 90 2B 80 BF 1F 0 C1 0 0 0 0 0 0 9C 8E 8F 14 00 96 B9 A2 FF");

    show(VIDEO_TEXT);
    assert_int_equal(vga.misc, 0x67);
    assert_registers(vga.sequencer, "03 00 03 00 02");
    assert_registers(vga.graphics, "00 00 00 00 00 10 0E 0F FF");
    assert_registers(vga.attributes + 16, "0C 00 0F 08 00");
    assert_registers(vga.crtc, "5F 4F 50 82 55 81 BF 1F 0 4F D E 0 0");
    assert_registers(vga.crtc + 16, "9C 8E 8F 28 1F 96 B9 A3 FF");
}

TEST(text_mode_gets_its_font_and_colours_back)
{
    uint8_t font[sizeof vga.font];

    vga_reset();
    memcpy(font, vga.font, sizeof font);
    boot_vga((struct pc_model){0});
    assert_memory_not_equal(vga.font, font, sizeof font);

    show(VIDEO_TEXT);
    assert_memory_equal(vga.font, font, sizeof font);
    assert_memory_equal(vga.memory + 0x18000, "B\7y\7e\7 \7", 8);
    assert_memory_equal(vga.memory + 0x18000 + 2 * 160, " \7n\7o\7w\7 \7", 10);
    assert_int_equal(vga.crtc[0xE] << 8 | vga.crtc[0xF], 3 * 80);
    assert_memory_equal(vga.dac + 3 * vga.attributes[7], "\52\52\52", 3);
}

TEST(cga_rows_are_packed_and_interleaved)
{
    struct random random = random_seeded(4);

    boot_vga((struct pc_model){0});
    for (size_t i = 0; i < sizeof pixels; i++)
        pixels[i] = random_bits(&random) % 4;
    show(VIDEO_CGA_4);
    for (int y = 0; y < 200; y++)
        for (int x = 0; x < 320; x++) {
            uint8_t byte = vga.memory[0x18000 + y % 2 * 0x2000 + y / 2 * 80 + x / 4];
            assert_int_equal(byte >> (6 - 2 * (x % 4)) & 3, pixels[y * 320 + x]);
        }
}

TEST(only_what_changed_is_written)
{
    boot_vga((struct pc_model){0});
    assert_memory_equal(vga.dac, &palette, sizeof palette);
    assert_memory_equal(vga.memory, pixels, sizeof pixels);

    vga.dac_writes = 0;
    pixels[777] = 9;
    palette.colors[0].r = palette.colors[100].g = palette.colors[255].b = 63;
    assert_in_range(show(VIDEO_VGA_256), 1, 4);
    assert_int_equal(show(VIDEO_VGA_256), 0);
    assert_int_equal(vga.dac_writes, 9);
    assert_memory_equal(vga.dac, &palette, sizeof palette);
    assert_memory_equal(vga.memory, pixels, sizeof pixels);
}

TEST(no_display_is_reported_and_left_alone)
{
    const struct {
        struct pc_model model;
        struct boot_info boot;
    } cases[] = {
        {.model.vga = MISSING},
        {.model.vga = STUCK},
        {.boot.uefi = true},
        {.boot.screen = BOOT_SCREEN_OTHER},
        {.boot.screen = BOOT_SCREEN_FRAMEBUFFER},
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_false(boot_with(cases[i].model, cases[i].boot));
        pc_assert_said("display: none");
        assert_int_equal(show(VIDEO_VGA_256), 0);
        assert_int_equal(vga.misc, 0x67);
    }
}

struct run {
    int frames, ticks, uneven;
};

/* The kernel's loop, with every colour changing in every frame. */
static struct run run_for(struct pacer *pacer, uint64_t time, uint64_t work_a_frame)
{
    struct run run = {0};

    vga.dac_writes = vga.dac_writes_in_view = 0;
    pc.asleep = 0;
    for (uint64_t end = pc.now + time; pc.now < end; run.frames++) {
        pc_work(work_a_frame);
        memset(&palette, (palette.colors[0].r + 1) % 64, sizeof palette);
        int ticks = pacer_wait(pacer);
        show(VIDEO_VGA_256);
        run.ticks += ticks;
        run.uneven += ticks != 1;
    }
    return run;
}

TEST(dac_writes_follow_the_retrace_and_each_retrace_is_one_tick)
{
    boot_vga((struct pc_model){0});
    struct pacer pacer = pacer_start(true);
    pc_assert_said("sync: retrace\r\nrefresh: 70.1 Hz");

    struct run run = run_for(&pacer, 3 * SECOND, 2 * MS);
    assert_in_range(run.frames, 209, 211);
    assert_int_equal(run.uneven, 0);
    assert_int_equal(vga.dac_writes, 768 * run.frames);
    assert_int_equal(vga.dac_writes_in_view, 0);
    assert_true(pc.asleep > 3 * SECOND * 3 / 4);
}

TEST(a_slow_machine_skips_retraces_and_keeps_time)
{
    boot_vga((struct pc_model){0});
    struct pacer pacer = pacer_start(true);
    struct run run = run_for(&pacer, 3 * SECOND, 20 * MS);

    assert_in_range(run.frames, 104, 106);
    assert_in_range(run.ticks, 209, 213);
    assert_int_equal(vga.dac_writes_in_view, 0);
}

TEST(a_60_hz_panel_paces_the_frames_but_not_the_ticks)
{
    boot_vga((struct pc_model){.frame_time = SECOND / 60});
    struct pacer pacer = pacer_start(true);
    struct run run = run_for(&pacer, 2 * SECOND, MS);

    assert_in_range(run.frames, 119, 121);
    assert_in_range(run.ticks, 139, 142);
    assert_int_equal(vga.dac_writes_in_view, 0);
}

TEST(the_beam_is_found_again_after_it_jumps)
{
    boot_vga((struct pc_model){0});
    struct pacer pacer = pacer_start(true);

    for (int jump = 1; jump < 14; jump += 3) {
        vga.phase += jump * MS;
        assert_in_range(run_for(&pacer, SECOND / 4, MS).ticks, 16, 19);
        run_for(&pacer, SECOND / 4, MS);
        assert_int_equal(vga.dac_writes_in_view, 0);
    }
}

TEST(a_fake_or_dead_retrace_leaves_the_pacing_to_the_clock)
{
    for (enum retrace_kind kind = RETRACE_TOGGLES; kind <= RETRACE_NEVER; kind++) {
        boot_vga((struct pc_model){.retrace = kind});
        struct pacer pacer = pacer_start(true);
        pc_assert_said("sync: clock");
        assert_in_range(run_for(&pacer, SECOND, MS).ticks, 69, 71);
    }
}

TEST(so_does_a_retrace_that_stops)
{
    boot_vga((struct pc_model){0});
    struct pacer pacer = pacer_start(true);

    pc.model.retrace = RETRACE_ALWAYS;
    assert_in_range(run_for(&pacer, 2 * SECOND, MS).ticks, 138, 142);
    pc_assert_said("sync: clock");
}
