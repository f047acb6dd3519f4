"""The show's keys and options, through a real keyboard controller and display."""

import numpy
import pytest

from pictures import assert_shows, host_picture, screen_of, shows

OPTIONS = "seed=1 freeze=30"
TEXT_SHAPE = (400, 720, 3)


def after_keys(options, *keys):
    script = " ".join(f"{40 + 2 * number}:{key}" for number, key in enumerate(keys))
    return host_picture(options, "--keys", script, "--ticks", "60")


def frozen(boot, machine, options=OPTIONS):
    pc = boot(machine, options)
    pc.wait_for("frozen: ")
    return pc


@pytest.mark.parametrize("machine", ["kernel", "uefi"])
def test_help_menu_facts_and_quit(boot, machine):
    pc = frozen(boot, machine)
    show = host_picture(OPTIONS)
    for ours, qemus in ("f1", "f1"), ("esc", "esc"):
        pc.press(qemus)
        assert_shows(pc, after_keys(OPTIONS, ours))
        pc.press("esc")
        assert_shows(pc, show)

    pc.press("f2")  # its text is this PC's own
    pc.until(lambda: not shows(pc, show), "the F2 page")
    pc.press("f2")
    assert_shows(pc, show)

    pc.press("q")
    if machine == "uefi":
        assert_shows(pc, after_keys(OPTIONS, "q"))
    else:
        pc.until(lambda: screen_of(pc).shape == TEXT_SHAPE, "text mode")
    pc.press("spc")
    assert_shows(pc, show)


def test_arrows_choose_from_the_menu_and_shift_tab_goes_back(boot):
    pc = frozen(boot, "kernel")
    for key in "esc", "down", "kp_2", "kp_2", "kp_8", "ret":  # QEMU queues only 16 bytes
        pc.press(key)
    pc.wait_for("demo: xor")
    pc.press("shift+tab")
    pc.wait_for("demo: fade")


@pytest.mark.parametrize("card", ["std", "cirrus"])
def test_quit_restores_the_bios_font(boot, tmp_path, card):
    """Each character on the screen must be the one in the VGA BIOS's own ROM."""
    pc = frozen(boot, f"kernel -vga {card}")
    pc.press("q")

    def text_screen():
        screen = screen_of(pc)
        return screen.shape == TEXT_SHAPE and screen[:16].any() and [screen]

    ink = pc.until(text_screen, "text")[0].any(axis=2)
    for name, address, size in ("text", 0xB8000, 160), ("rom", 0xC0000, 0x10000):
        pc.command("pmemsave", val=address, size=size, filename=str(tmp_path / name))
    line, rom = (tmp_path / "text").read_bytes()[::2], (tmp_path / "rom").read_bytes()

    def glyph(column):
        return numpy.packbits(ink[:16, 9 * column:9 * column + 8]).tobytes()

    assert b"Retrace" in line
    font = rom.index(glyph(line.index(b"R"))) - 16 * ord("R")
    for column, code in enumerate(line):
        assert glyph(column) == rom[font + 16 * code:][:16]


@pytest.mark.parametrize("machine", ["kernel", "kernel -M pc,acpi=off", "modern"])
def test_ctrl_alt_del_reboots(boot, machine):
    pc = boot(machine, OPTIONS)
    pc.wait_for("keyboard: ")
    pc.press("ctrl+alt+delete")
    pc.wait_for("reboot: ")
    pc.until(lambda: not pc.running(), "the reset, which ends QEMU")


def test_bad_options_are_named_and_stay_text_through_make_and_grub(boot):
    pc = boot("bios-cd", "fire.1 DEMO=Fade seconds=soon it's $(error) ${prefix};halt freeze=5")
    pc.wait_for("option: seconds=soon")
    pc.wait_for("option: fire.1")
    pc.wait_for(r"option: it\\'s")  # GRUB puts the backslash there
    pc.wait_for(r"option: \$\(error\)")
    pc.wait_for(r"option: \$\{prefix\};halt")
    pc.wait_for("demo: fade")
    pc.wait_for("frozen: 5")


@pytest.mark.parametrize("machine", ["kernel", "bios-cd"])
def test_options_past_the_limit_are_not_dropped_in_silence(boot, machine):
    pc = boot(machine, "demo=fade" + " seed=1" * 146 + " demo=xor")
    pc.wait_for("option: too long")
    pc.wait_for("demo: fade")


def test_each_boot_has_a_seed_of_its_own(boot):
    first, second = (boot("kernel").wait_for(r"seed: (\d+)")[1] for _ in range(2))
    assert first != second
