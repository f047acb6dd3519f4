"""A user's mistakes in a demo explain themselves, on the screen or in the build."""

import shutil

import pytest

from pictures import screen_of
from tools.project import ROOT, make
from tools.emulator.machines import bare

# Each key makes one mistake. A comment marks the line that `make where` must name.
OOPS = """
#include "demos/demo.h"
#include "lib/gfx/gfx.h"
#include "lib/panic.h"

static volatile int zero, sink;
static int *volatile nowhere;
static void (*volatile nothing)(void);

static __attribute__((noinline)) int dig(int depth) { volatile char big[9000]; big[depth] = 1; return zero ? 0 : dig(depth) + big[7]; } /* s */

static void start(const struct stage *stage)
{
    if (stage->random->state == random_seeded(13).state)
        sink = 700 / zero; /* at once */
}

static void update(const struct stage *stage)
{
    if (key_pressed(stage->keys, KEY_D))
        sink = stage->tick / zero; /* d */
    if (key_pressed(stage->keys, KEY_N))
        nowhere[20000] = 1; /* n */
    if (key_pressed(stage->keys, KEY_S))
        sink = dig(zero);
    if (key_pressed(stage->keys, KEY_L))
        gfx_clear((struct bitmap *)nowhere, 1); /* l */
    if (key_pressed(stage->keys, KEY_F))
        nothing(); /* f */
    if (key_pressed(stage->keys, KEY_M))
        arena_take(stage->memory, 1 << 30); /* m */
    if (key_pressed(stage->keys, KEY_T))
        panic("two\\nlines"); /* t */
    sink = 0;
}

const struct demo demo_oops = {.name = "oops", .about = "", .start = start, .update = update};
"""  # noqa: E501

CAUSES = {"d": "division by zero", "n": "null pointer", "s": "stack overflow",
          "l": "null pointer", "f": "null pointer", "m": "out of memory", "t": "two lines"}

# One worker builds the tree, once.
pytestmark = pytest.mark.xdist_group("mistakes")


@pytest.fixture(scope="module")
def tree(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mistakes") / "tree"
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns("build", ".git"))
    (folder / "demos/oops.c").write_text(OOPS)
    make("build/retrace.elf", "DEMOS=oops", folder=folder)
    return folder


def assert_crash_screen(pc):
    """It is drawn after COM1 is written, and its paper is the only dark red there is."""
    pc.until(lambda: (screen_of(pc) >> 2 == (14, 2, 5)).all(axis=2).mean() > 0.5, "the screen")


def assert_explained(pc, tree, cause, mark):
    address = pc.wait_for(rf"panic: {cause}.*, address (0x\w+), demo oops$")[1]
    assert_crash_screen(pc)
    address = next((line.split()[1] for line in pc.lines() if line.startswith("caller:")), address)
    line = next(number for number, text in enumerate(OOPS.split("\n"), 1)
                if f"/* {mark} */" in text)
    assert f"demos/oops.c:{line}" in make("where", f"ADDRESS={address}", folder=tree).stdout


@pytest.mark.parametrize("machine, key", [
    *(("kernel", key) for key in CAUSES), ("486", "d"), ("bios-cd -cpu pentium2", "n"),
    ("bochs", "s"), (f"{bare(800, 600)} -cpu max -device usb-kbd", "s")],
    ids=lambda flags: flags[:24])
def test_a_crash_names_its_cause_demo_and_line(boot, tree, machine, key):
    pc = boot(machine, elf=tree / "build/retrace.elf")
    pc.wait_for("keyboard: usb" if "usb-kbd" in machine else "demo: oops")
    pc.press(key)
    assert_explained(pc, tree, CAUSES[key], key)
    pc.press("ctrl+alt+delete")
    pc.wait_for("reboot: ")


def test_so_does_one_in_the_very_first_start(boot, tree):
    pc = boot("kernel", "seed=13", elf=tree / "build/retrace.elf")
    assert_explained(pc, tree, "division by zero", "at once")


@pytest.mark.parametrize("megabytes", [2, 3])
def test_too_little_memory_says_how_much_is_needed(boot, megabytes):
    pc = boot(f"kernel -m {megabytes}")
    pc.wait_for("panic: too little memory: Retrace needs 8 MB")
    assert_crash_screen(pc)
    pc.press("ctrl+alt+delete")
    pc.wait_for("reboot: ")


@pytest.mark.parametrize("mode", ["VIDEO_TEXT", "19"])
def test_a_mode_that_is_not_for_demos_is_named(boot, tree, mode):
    (tree / "demos/text.c").write_text(
        f'#include "demos/demo.h"\nconst struct demo demo_text = {{"text", .mode = {mode}}};\n')
    make("build/text.elf", "ELF=build/text.elf", "DEMOS=text", folder=tree)
    boot("kernel", elf=tree / "build/text.elf").wait_for("panic: text: .mode must be VIDEO_VGA_256")


@pytest.mark.parametrize("top, statement, advice", [
    ("", "sink = stage->tick * 1.5;", "fix_mul()"),
    ("static volatile float f;", "f = f / 3;", "fix_mul()"),
    ("#include <math.h>", "", "fix_sin()"),
    ("", "sink = sin(sink);", "fix_sin()"),
    ("#include <stdlib.h>", "", "arena_take("),
    ("", "sink = rand();", "random_between("),
    ("int printf(const char *, ...);", 'printf("%d", sink);', "gfx_textf()")])
def test_floating_point_and_libc_fail_the_build_with_advice(tree, top, statement, advice):
    (tree / "demos/wrong.c").write_text(top + OOPS.replace("oops", "wrong").replace(
        "sink = 0;", statement))
    result = make("build/wrong.elf", "ELF=build/wrong.elf", "DEMOS=wrong", folder=tree, check=False)
    assert result.returncode != 0
    assert "wrong.c:" in result.stdout
    assert advice in result.stdout


def test_make_debug_stops_at_the_kernels_start(tree, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    said = make("debug", "DEMOS=oops", "GDB_FLAGS=--batch -ex 'print/x magic'", folder=tree).stdout
    assert "kernel/main.c:" in said
    assert "$1 = 0x36d76289" in said
