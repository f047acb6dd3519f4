"""The preview, with and without its window."""

import os

import numpy
import pytest
from PIL import Image, ImageGrab

from tools.emulator.base import Emulator

STILL = ["demo=xor", "seed=1", "overlay=off", "freeze=20"]


@pytest.fixture(scope="module", autouse=True)
def built(clone):
    clone.make("build/retrace-preview")


@pytest.fixture
def screenshot(clone, tmp_path):
    def take(*arguments):
        clone.preview("--screenshot", tmp_path / "shot.png", *arguments)
        return numpy.asarray(Image.open(tmp_path / "shot.png"))

    return take


def test_a_screenshot_is_the_golden_picture(clone, screenshot):
    golden = Image.open(clone.path / "tests/golden/xor-150.png").convert("RGB")
    assert numpy.array_equal(screenshot(*STILL, "freeze=150"), numpy.asarray(golden))


def test_scripted_keys_arrive_at_their_ticks(clone, screenshot):
    log = clone.preview("--screenshot", os.devnull, "--keys", "5:Tab, 9:shift+tab", *STILL).stdout
    assert log.splitlines()[2:] == ["demo: xor", "demo: lines", "demo: xor", "frozen: 20"]
    assert not numpy.array_equal(screenshot(*STILL), screenshot("--keys=20:left", *STILL))
    assert numpy.array_equal(screenshot(*STILL), screenshot("--keys=21:left", *STILL))


def test_a_script_that_ends_in_a_pause_ends(screenshot):
    paused, frozen = screenshot("--keys=11:p", *STILL), screenshot(*STILL, "freeze=10")
    assert (paused != frozen).any(axis=2)[:176].mean() < 0.01  # its sign reserves five colours


def test_a_gif_has_the_ticks_that_were_asked_for(clone, screenshot, tmp_path):
    path = tmp_path / "a b: c.gif"
    clone.preview("--gif", path, "--from=6", "--every=7", *STILL)
    gif = Image.open(path)
    assert (gif.n_frames, gif.info["duration"]) == (3, 100)
    gif.seek(2)
    difference = numpy.asarray(gif.convert("RGB"), int) - screenshot(*STILL)
    assert abs(difference).mean() < 1


@pytest.mark.parametrize("arguments, cause", [
    ("--keys=tab", "'tab' is not TICK:KEY"),
    ("--keys=9-3:tab", "'9-3:tab' is not"),
    ("--keys=3:tabb", "no key 'tabb'"),
    ("--keys=3:shift+", "no key ''"),
    ("--ticks=soon", "--ticks needs a whole number"),
    ("--colour", "Usage:"),
    ("--screenshot=no/folder.png", "cannot write no/folder.png"),
    ("--gif=no/folder.gif --ticks=9", "could not write no/folder.gif"),
    ("--gif=late.gif --from=9 --ticks=3", "after the last tick"),
    ("", "no display"),
])
def test_mistakes_are_named(clone, arguments, cause):
    result = clone.preview(*arguments.split(), check=False, env={"PATH": os.environ["PATH"]})
    assert result.returncode == 1 and cause in result.stderr


def test_the_window_shows_the_picture_at_4_to_3_and_takes_keys(clone, screenshot, tmp_path):
    with Emulator(tmp_path) as desktop:
        desktop.serial_file = desktop.output_file
        desktop.launch(["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset",
                        "-screen", "0", "960x720x24"])
        display = ":" + desktop.wait_for(r"\d+$")[0]
        desktop.launch(["env", f"DISPLAY={display}", "SDL_VIDEODRIVER=x11",
                        clone.path / "build/retrace-preview", *STILL])

        def await_picture(demo):
            desktop.wait_for(f"demo: {demo}")
            desktop.wait_for("frozen: 20")
            picture = screenshot(*STILL, f"demo={demo}")
            middles = numpy.ix_((numpy.arange(200) * 2 + 1) * 720 // 400, numpy.arange(1, 960, 3))
            desktop.until(lambda: numpy.array_equal(
                numpy.asarray(ImageGrab.grab(xdisplay=display))[middles], picture), demo)

        await_picture("xor")
        clone.run("env", f"DISPLAY={display}", "xdotool", "key", "shift+Tab")
        await_picture("fade")
