"""The core by itself, and each optional part with only the core."""

import re
import shutil
import subprocess

import pytest

from pictures import assert_shows, host_picture
from tools.project import ROOT, make

OPTIONS = "seed=1 freeze=40"
CLASSICS = "DEMOS=starfield fade xor lines"

# Of each part, a function that no other may bring into the kernel.
MARKS = {"modern": "presenter_show", "simd": "simd_select", "usb": "usb_poll"}

pytestmark = pytest.mark.xdist_group("parts")


@pytest.fixture(scope="module")
def tree(tmp_path_factory):
    """A copy with what is built already, so that most of the work is linking."""
    folder = tmp_path_factory.mktemp("parts") / "tree"
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".git", "checked", "toolchain"))
    return folder


def link(tree, *settings):
    make("build/retrace.elf", *settings, folder=tree)
    return tree / "build/retrace.elf"


def test_the_core_shows_the_same_pictures_on_a_486(boot, tree):
    pc = boot("486", OPTIONS, link(tree, "PARTS="))
    pc.wait_for("clock: pit")
    for demo in pc.wait_for("demos: (.*)")[1].split():
        pc.wait_for("frozen: 40$")
        assert_shows(pc, host_picture(f"demo={demo} {OPTIONS}"))
        pc.press("tab")
    pc.press("ctrl+alt+delete")
    pc.until(lambda: not pc.running(), "the reset, which ends QEMU")


def test_the_core_with_the_four_classics_is_within_48_kib(tree):
    sizes = subprocess.check_output(["size", "-A", link(tree, "PARTS=", CLASSICS)], text=True)
    assert int(re.search(r"\.text +(\d+)", sizes)[1]) <= 48 * 1024


@pytest.mark.parametrize("part, machine, line", [
    ("modern", "kernel", "clock: pm-timer"), ("simd", "kernel -cpu max", "simd: avx2"),
    ("usb", "kernel -M pc,i8042=off -device qemu-xhci -device usb-kbd", "keyboard: usb")])
def test_each_part_works_alone(boot, tree, part, machine, line):
    elf = link(tree, f"PARTS={part}", CLASSICS)
    symbols = subprocess.check_output(["nm", "--just-symbols", elf], text=True).split()
    assert {name for name, mark in MARKS.items() if mark in symbols} == {part}
    pc = boot(machine, OPTIONS, elf)
    pc.wait_for(line)
    assert_shows(pc, host_picture(OPTIONS))


def test_a_new_part_needs_a_folder_and_a_word(boot, tree):
    (tree / "drivers/beep").mkdir()
    (tree / "drivers/beep/part.c").write_text("""
        #include "drivers/part.h"
        #include "drivers/platform/log.h"
        static int pitch;
        static void start(struct machine *m) { pitch = options_number(&m->options, "hz", 1, 999); }
        static bool poll(void) { log_line("beep: %d", pitch); return false; }
        PART = {.start[PHASE_DEVICES] = start, .poll = poll};""")
    pc = boot("kernel", "hz=440", link(tree, "ALL_PARTS=modern simd usb beep", CLASSICS))
    pc.wait_for("beep: 440")
    assert not any(line.startswith("option:") for line in pc.lines())
