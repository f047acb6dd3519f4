"""The kernel's and the ISO's limits, and GRUB's menu."""

import re
import subprocess

import pytest

from pictures import assert_shows, host_picture, shows
from tools.emulator.base import Emulator
from tools.project import ELF, ROOT, make

OPTIONS = "demo=plasma seed=1 freeze=10"


def output_of(*command):
    return subprocess.check_output(command, text=True)


def test_the_isos_size(iso_with):
    assert iso_with("").stat().st_size <= 6_000_000


def test_only_vector_routines_use_what_a_486_lacks():
    """QEMU's 486 lets some newer instructions pass, so we read the code."""
    listing = output_of("objdump", "--disassemble", "--no-show-raw-insn", ELF)
    newer = re.compile(r"\t(cmov|cmpxchg8b|nop[lw]|endbr|pause|.fence|prefetch|f[a-z]+ )|%[xy]?mm")
    users = {name for name, code in re.findall(r"<(\S+)>:\n(.*?)\n\n", listing + "\n\n", re.S)
             if newer.search(code)}
    objects = [path for path in (ROOT / "build/kernel").rglob("*.o")
               if path.stem.endswith(("_sse2", "_avx2"))]
    assert users
    assert users <= set(output_of("nm", "--just-symbols", "--defined-only", *objects).split())


def choose_entry(pc, *keys):
    """The keys are typed ahead, and wait in the firmware's buffer until the menu reads them."""
    pc.until(lambda: pc.serial_file.read_bytes().count(b"Welcome"), "GRUB")
    for key in *keys, "ret":
        pc.press(key)


# Both firmwares copy their text to COM1, SeaBIOS if it is told that there is no screen.
BIOS = "bios-cd -M graphics=off"


@pytest.mark.parametrize("machine, display", [(BIOS, "640x480x32"), ("uefi", "640x480x32")])
def test_the_second_entry_is_a_small_framebuffer(boot, machine, display):
    pc = boot(machine, OPTIONS)
    choose_entry(pc, "down")
    pc.wait_for(f"display: framebuffer {display}")
    assert_shows(pc, host_picture(OPTIONS))


@pytest.mark.parametrize("entry, line", [(2, "keyboard: usb"), (3, "usb: left to the firmware")])
def test_the_next_two_switch_usb(boot, entry, line):
    pc = boot(f"{BIOS} -device qemu-xhci -device usb-kbd", f"usb={'off' if entry == 2 else 'on'}")
    choose_entry(pc, *["down"] * entry)
    pc.wait_for(line)


def test_the_last_starts_on_the_f2_page(boot):
    pc = boot(BIOS, OPTIONS)
    choose_entry(pc, "end")
    pc.wait_for("frozen: ")
    assert not shows(pc, host_picture(OPTIONS))
    pc.press("f2")
    assert_shows(pc, host_picture(OPTIONS))


@pytest.mark.parametrize("flags, ready", [([], "sync: "), (["--uefi"], "keyboard: usb")])
def test_the_launcher_boots_and_keeps_what_was_in_its_log(iso_with, tmp_path, flags, ready):
    with Emulator(tmp_path) as pc:
        pc.serial_file = pc.output_file
        pc.output_file.write_text("earlier\n")
        pc.launch([ROOT / "tools/retrace.sh", *flags, "--iso", iso_with(""),
                   "--", "-display", "none"])
        pc.wait_for("earlier")
        pc.wait_for(ready)
        assert pc.lines()[0] == "earlier"


def test_with_no_display_make_run_says_how_to_watch(iso_with, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    iso = iso_with("")
    assert "-vnc" in make("run", f"ISO={iso}", f"--assume-old={iso}", check=False).stdout
