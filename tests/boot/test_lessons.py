"""Every lesson boots on a 486, and shows what a formula says. Time is the guest's own."""

import contextlib
import itertools
import re
import subprocess

import numpy
import pytest
from PIL import ImageGrab

from pictures import screen_of
from tools.emulator.bochs import SCREEN_BOX
from tools.lessons import Lesson, elf_of
from tools.project import ROOT, make

EITHER_RETRACE = pytest.mark.parametrize("flags", ["", "-vga std,retrace=precise"],
                                         ids=["fake", "precise"])
Y, X = numpy.mgrid[:200, :320]


@pytest.fixture
def lesson(tmp_path):
    with contextlib.ExitStack() as running:
        yield lambda *details, **more: running.enter_context(Lesson(tmp_path, *details, **more))


def picture_of(pc):
    """In the DAC's six bits, and no longer doubled."""
    return screen_of(pc)[::2, ::2] >> 2


def memory_of(pc, address, count, kind):
    file = pc.folder / "memory"
    pc.command("pmemsave", val=address, size=count * numpy.dtype(kind).itemsize, filename=str(file))
    return numpy.fromfile(file, kind)


def ints_of(pc, variable, count):
    return memory_of(pc, int(pc.stepper.addresses[variable], 16), count, "<i4")


def pixels_of(pc):
    return memory_of(pc, 0xA0000, 320 * 200, "u1").reshape(200, 320)


def run_for(pc, seconds):
    """Returns how long it really ran, which is a little more."""
    start = pc.seconds()
    with pc.running_freely():
        pc.until(lambda: pc.seconds() > start + seconds, "the time pass")
    return pc.seconds() - start


def mix(first, last, step, steps):
    first = numpy.array(first, int)
    return first + numpy.fix((last - first) * step / steps).astype(int)


def palette_of(stops):
    """Black, but for an even blend from each of `stops` to the next."""
    palette = numpy.zeros((256, 3), int)
    for first, last in itertools.pairwise(stops):
        for i in range(first, last + 1):
            palette[i] = mix(stops[first], stops[last], i - first, last - first)
    return palette


def rainbow():
    ega = numpy.array([[42 * (i >> bit & 1) + 21 * (i >> bit + 3 & 1) for bit in (2, 1, 0)]
                       for i in range(64)])
    band = numpy.clip(((X - 160) ** 2 + (Y - 180) ** 2) // 2048 - 3, 0, 8)
    return ega[numpy.where(Y < 180, numpy.array([8, 13, 9, 25, 18, 54, 38, 36, 8])[band], X // 5)]


def chart():
    hues = [(63, 0, 0), (63, 32, 0), (63, 58, 0), (0, 52, 0), (0, 52, 56), (0, 16, 63), (44, 0, 63),
            (32, 32, 32)]
    rows = [palette_of({0: (0, 0, 0), 16: hue, 32: (63, 63, 63)}) for hue in hues]
    return numpy.array(rows)[Y // 25, X // 10]


def rings(frame):
    sea = palette_of({0: (0, 4, 16), 40: (4, 40, 48), 52: (52, 63, 60), 64: (0, 4, 16)})
    return sea[(((X - 160) ** 2 + (Y - 100) ** 2) // 64 - frame) % 64]


def balls(frame):
    y, x = numpy.mgrid[:240, :320]
    pixels = y // 2
    for i in range(7):
        t = (frame + 9 * i) % 96
        dx, dy = x - 31 - 43 * i, y - 222 + t * (96 - t) // 12
        shade = ((dx + 6) ** 2 + (dy + 6) ** 2) // 12
        pixels = numpy.where(dx ** 2 + dy ** 2 < 18 ** 2, 128 + shade, pixels)
    return palette_of({0: (2, 2, 12), 119: (14, 34, 44), 128: (63, 56, 36), 140: (63, 24, 6),
                       191: (16, 0, 6)})[pixels]


def test_they_are_small():
    lengths = [path.read_text().count("\n") for path in (ROOT / "lessons").glob("*/*")]
    assert max(lengths) <= 150 and sum(lengths) <= 1000
    sizes = subprocess.check_output(["size", "-A", elf_of(11)], text=True)
    assert int(re.search(r"\.text +(\d+)", sizes)[1]) <= 8 * 1024


def test_each_includes_only_earlier_ones_and_the_hardwares_names():
    shared = {"lib/util.h", "drivers/cpu/io.h", "drivers/video/vga_modes.h",
              "drivers/video/vga_registers.h"}
    sources = [str(path.relative_to(ROOT)) for path in ROOT.glob("lessons/*/*.c")]
    assert sources
    for source in sources:
        rule = subprocess.check_output(["cc", "-MM", "-I.", source], cwd=ROOT, text=True)
        for header in set(re.findall(r"\S+\.h\b", rule)) - shared:
            assert header.startswith("lessons/") and header.split("/")[1] <= source.split("/")[1]


@pytest.mark.parametrize("number", ["", "0", "12", "1 2", "%", "$(shell touch {})", "`touch {}`"])
def test_make_lesson_lists_them_when_there_is_no_such_number(tmp_path, number):
    result = make("lesson", "N=" + number.format(tmp_path / "ran"), check=False)
    assert result.returncode and re.search("1-boot 2-mode13h .* 11-show", result.stdout)
    assert not (tmp_path / "ran").exists()


def test_make_lesson_hands_qemu_the_kernel_and_the_flags(tmp_path, monkeypatch):
    qemu = tmp_path / "qemu-system-i386"
    qemu.write_text('#!/bin/sh\necho "$@"\n')
    qemu.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    elf = "build/lessons/1-boot.elf"
    said = make("lesson", "N=1", "QEMU_FLAGS=-display none", f"--assume-old={elf}").stdout
    assert re.search(f"-kernel {elf} .* -display none\n", said)


def test_boot(lesson):
    pc = lesson(1)
    pc.run_to_halt()
    assert b"Hello from the bare metal." in memory_of(pc, 0xB8000, 4000, "u1")[::2].tobytes()

    cga = [tuple(42 * (i >> bit & 1) + 21 * (i >> 3) for bit in (2, 1, 0)) for i in range(16)]
    cga[6] = (42, 21, 0)  # brown
    cells = (screen_of(pc) >> 2).reshape(25, 16, 80, 9, 3)
    for back, fore in itertools.product(range(8), range(16)):
        dots = cells[11 + back, :, 9 + 4 * fore].reshape(-1, 3)
        assert set(map(tuple, dots)) == {cga[back], cga[fore]}


@pytest.mark.parametrize("number, formula", [(2, rainbow), (3, chart)])
def test_still_pictures(lesson, number, formula):
    pc = lesson(number)
    pc.run_to_halt()
    assert numpy.array_equal(picture_of(pc), formula())


def test_the_palette_turns_an_entry_a_frame(lesson):
    pc = lesson(4)
    pc.run_frames(1)
    for frame in range(5):
        pc.run_frames(1)
        assert numpy.array_equal(picture_of(pc), rings(frame))


def test_keys_light_up_and_the_lamps_show_their_bytes(lesson):
    pc = lesson(5)
    pc.run_frames(2)
    unlit = picture_of(pc)
    places = {"q": (24, 84), "m": (186, 132)}
    for key, down, byte, held in [("q", True, 0x10, "q"), ("m", True, 0x32, "qm"),
                                  ("q", False, 0x90, "m"), ("up", True, 0x48, "m")]:
        pc.set_keys((key, down))
        pc.run_frames(4)
        expected = unlit.copy()
        for x, y in map(places.get, held):
            expected[y:y + 21, x:x + 21] = 63, 44, 8
        for x in (76 + 22 * i for i, bit in enumerate(f"{byte:08b}") if bit == "1"):
            expected[24:38, x:x + 14] = 16, 60, 28
        assert numpy.array_equal(picture_of(pc), expected)


def assert_starfield(pc):
    """Every star is lit, and nothing is but the places where they were in the last 14 ticks."""
    pixels, trails, seen = pixels_of(pc), set(), 0
    for x, y, z in ints_of(pc, "stars", 1500).reshape(-1, 3).tolist():
        assert -160 <= x < 160 and -100 <= y < 100 and 0 < z < 256 and (x or y)
        trail = [(int(y * 256 / at) + 100, int(x * 256 / at) + 160, at) for at in range(z, z + 15)]
        trails.update(trail)
        if 0 <= trail[0][0] < 200 and 0 <= trail[0][1] < 320:
            assert pixels[trail[0][:2]]
            seen += 1
    assert seen > 100
    assert {(y, x, pixels[y, x]) for y, x in numpy.argwhere(pixels)} <= trails
    greys = (256 - pixels.astype(int)) % 256 // 4
    assert numpy.array_equal(picture_of(pc), numpy.dstack([greys] * 3))


def test_starfield(lesson):
    pc = lesson(6)
    pc.run_frames(1)
    depths = ints_of(pc, "stars", 1500)[2::3]
    pc.run_frames(100)
    assert numpy.array_equal(ints_of(pc, "stars", 1500)[2::3], (depths - 101) % 255 + 1)
    assert_starfield(pc)


DUSK = palette_of({0: (6, 4, 22), 80: (48, 14, 28), 127: (63, 38, 14), 128: (63, 62, 40),
                   191: (63, 40, 10), 192: (36, 14, 26), 255: (3, 3, 14)})
NIGHT = palette_of({0: (0, 0, 4), 80: (2, 6, 18), 127: (8, 20, 32), 128: (60, 62, 63),
                    191: (34, 44, 54), 192: (4, 11, 22), 255: (0, 1, 5)})


def test_a_fade_changes_only_the_dac_and_reaches_both_ends(lesson):
    pc = lesson(7)
    pc.run_frames(1)
    pixels, done = pixels_of(pc), 0
    assert numpy.array_equal(pixels[:128, 0], range(128))
    for tick, palette in [(0, 0 * DUSK), (34, DUSK * 17 // 64), (128, DUSK), (200, DUSK),
                          (290, mix(DUSK, NIGHT, 45, 64)), (328, NIGHT), (528, 0 * NIGHT)]:
        pc.run_frames(tick + 1 - done)
        done = tick + 1
        assert numpy.array_equal(picture_of(pc), palette[pixels]), tick


def assert_sprites(pc):
    """The background is whole but for the sprites. Returns the place of the cross."""
    cross = numpy.zeros((6, 6), int)
    cross[:, 3] = cross[3, :] = 1
    ghost = numpy.unpackbits(numpy.frombuffer(bytes.fromhex("3C7EDBDBFFE7FFA5"), "u1"))
    pixels = ((X - 32) ^ (Y + 28)) & 127
    for _, size, zoom, x, y, _, _ in [*ints_of(pc, "ghosts", 21).reshape(3, 7),
                                      ints_of(pc, "cross", 7)]:
        mask = (cross if size == 6 else ghost.reshape(8, 8)).repeat(zoom, 0).repeat(zoom, 1)
        pixels[y:y + size * zoom, x:x + size * zoom] ^= 128 * mask
    palette = palette_of({0: (1, 2, 10), 127: (12, 22, 42), 128: (63, 40, 8), 255: (63, 63, 44)})
    assert numpy.array_equal(picture_of(pc), palette[pixels])
    return numpy.array([x, y])


def test_the_cross_moves_a_pixel_a_tick_and_leaves_no_mark(lesson):
    pc = lesson(8, shift=5)
    pc.run_frames(1)
    for key, step in {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1),
                      "home": (-1, -1), "pgdn": (1, 1), "pgup": (1, -1), "end": (-1, 1),
                      "kp_9": (1, -1), "a": (0, 0)}.items():
        pc.set_keys((key, True))
        pc.run_frames(5)
        before = assert_sprites(pc)
        pc.run_frames(1)
        fits = all(0 <= at <= most for at, most in zip(before + step, (314, 194)))
        assert tuple(assert_sprites(pc) - before) == (step if fits else (0, 0)), key
        pc.set_keys((key, False))


def test_a_move_off_the_screen_is_refused(lesson):
    pc = lesson(8, shift=8)
    pc.run_frames(1)
    for key, place in ("pgdn", (254, 194)), ("right", (314, 194)), ("home", (120, 0)):
        pc.set_keys((key, True))
        run_for(pc, 8)
        pc.run_frames(1)
        assert tuple(assert_sprites(pc)) == place
        pc.set_keys((key, False))


def whirl(tick):
    """The sides of the left whirl, in 16.16, with their colours."""
    corners = numpy.array([(3, 3), (157, 3), (157, 196), (3, 196)]) << 16
    for color in range(1, 29):
        following = numpy.roll(corners, -1, 0)
        yield from ((color, *side) for side in zip(corners, following))
        corners = corners + ((following - corners) * (65536 // 24 + 8 * abs(tick - 512)) >> 16)


def assert_whirls(pc, tick):
    """The left is exactly Bresenham's. The right is the true line, but for near ties."""
    pixels = numpy.zeros((200, 320), int)
    for color, start, end in whirl(tick):
        first, last = (start + 32768) >> 16, (end + 32768) >> 16
        lengths = abs(last - first)
        i, greater = numpy.arange(max(lengths) + 1)[:, None], max(*lengths, 1)
        x, y = (first + numpy.sign(last - first) * ((2 * i * lengths + greater) // (2 * greater))).T
        pixels[y, x] = color

        start, end = (numpy.array([319 - x / 65536, y / 65536]) for x, y in (start, end))
        axis = numpy.argmax(abs(end - start))
        low, high = sorted(int(point[axis] + 0.5) for point in (start, end))
        along = (numpy.arange(low, high + 1)[:, None] - start[axis]) / (end - start)[axis]
        x, y = (start + along * (end - start) + 0.5).astype(int).T
        pixels[y, x] = color
    palette = palette_of({1: (8, 20, 56), 12: (56, 14, 48), 28: (63, 60, 20)})
    wrong = (picture_of(pc) != palette[pixels]).any(2)
    assert not wrong[:, :160].any() and wrong.sum() < numpy.count_nonzero(pixels) / 200


def test_lines(lesson):
    pc = lesson(9)
    pc.run_frames(32)
    assert_whirls(pc, 30)  # the 31st is in the buffer


def test_mode_x_flips_between_finished_pages(lesson):
    pc = lesson(10)
    for frame in range(4):
        pc.run_frames(1)
        assert int(pc.ask_monitor("i /b 0x3d5").split()[-1], 16) << 8 == (19200, 0)[frame % 2]
        assert numpy.array_equal(picture_of(pc), balls(frame))
        for _ in range(30):  # on into the next frame's first ball
            pc.stepper.run_to("write_register")
            pc.stepper.run_to("outb")
        assert numpy.array_equal(picture_of(pc), balls(frame))


def assert_fading_in(pc):
    assert numpy.array_equal(picture_of(pc), (DUSK * 9 // 64)[pixels_of(pc)])


def test_the_show_fades_out_and_goes_round_by_time(lesson):
    pc = lesson(11, shift=10)
    pc.run_frames(1)
    for check in (assert_fading_in, assert_sprites, lambda pc: assert_whirls(pc, 19),
                  assert_starfield):
        pc.stepper.run_to("playing", write=True)
        assert not picture_of(pc).any()
        pc.run_frames(21)
        check(pc)


def test_each_press_of_tab_moves_the_show_on_once(lesson):
    pc = lesson(11, shift=3)
    run_for(pc, 0.1)
    for turn in range(1, 5):
        pc.set_keys(("tab", False), ("tab", True), ("tab", True))  # held, it repeats
        run_for(pc, 0.6)
        assert ints_of(pc, "playing", 1) == turn % 4


@EITHER_RETRACE
def test_a_turn_is_ten_seconds_and_a_short_fade(lesson, flags):
    pc = lesson(11, flags, shift=7)
    start = pc.seconds()
    pc.stepper.run_to("playing", write=True)
    assert pc.seconds() - start == pytest.approx(10 + 16 / 70, rel=0.01)


@EITHER_RETRACE
@pytest.mark.parametrize("number, formula, period, hertz", [
    (4, rings, 64, 70), (10, balls, 96, 60)], ids=["13h", "mode x"])
def test_frames_a_second(lesson, flags, number, formula, period, hertz):
    pc = lesson(number, flags, shift=5)
    pc.run_frames(1)
    due = run_for(pc, 1) * hertz
    picture = picture_of(pc)
    shown = max(range(period), key=lambda frame: (picture == formula(frame)).sum())
    assert abs((shown - due + period / 2) % period - period / 2) <= 2 + due / 100


def test_with_no_vga_and_no_i8042_the_show_runs_on(lesson):
    pc = lesson(11, "-vga none -M pc,i8042=off,vmport=off")
    pc.run_frames(20)
    assert not ints_of(pc, "key_held", 32).any() and not ints_of(pc, "playing", 1)


@pytest.mark.parametrize("number, formula, frames", [
    (2, lambda _: rainbow(), 1), (4, rings, 64), (10, balls, 96)], ids=["13h", "dac", "mode x"])
def test_bochs_agrees(boot, number, formula, frames):
    pc = boot("bochs", elf=elf_of(number))
    pictures = [formula(frame).astype("u1") for frame in range(frames)]
    left, top, right, _ = SCREEN_BOX
    box = left, top, right, top + 2 * len(pictures[0])

    def agrees():
        screen = numpy.asarray(ImageGrab.grab(box, xdisplay=pc.display).convert("RGB"))
        return any(numpy.array_equal(screen[::2, ::2] >> 2, picture) for picture in pictures)

    pc.until(agrees, "the lesson's picture")
