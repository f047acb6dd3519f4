"""Runs a lesson in QEMU, frame by frame. As a program, it renews the pictures in docs/lessons/."""

import contextlib
import tempfile
from pathlib import Path
from typing import Iterator

from tools.emulator.qemu import Qemu
from tools.emulator.stepper import Stepper
from tools.gallery import ffmpeg, indexed
from tools.project import ROOT

STILL = (1, 2, 3)  # these draw once and halt

# The frame at which each of the others looks its best, and the keys that are then held.
MOMENTS = {4: 20, 5: 10, 6: 200, 7: 150, 8: 60, 9: 200, 10: 20, 11: 1080}
HELD = {5: ["v", "g", "a"]}


def elf_of(number: int) -> Path:
    folder, = ROOT.glob(f"lessons/{number:02}-*")
    return ROOT / f"build/lessons/{folder.name.removeprefix('0')}.elf"


class Lesson(Qemu):
    """A 486, stopped at kernel_main. Each instruction takes 2 ** shift ns of the guest's time."""

    def __init__(self, folder: Path, number: int, flags: str = "", shift: int = 9) -> None:
        super().__init__(folder, [
            "-kernel", str(elf_of(number)), "-cpu", "486", "-icount", f"shift={shift},sleep=off",
            *flags.split(), *Stepper.flags(folder)])
        self.shift = shift
        self.stepper = Stepper(folder, elf_of(number))
        self.stepper.run_to("kernel_main")

    def ask_monitor(self, line: str) -> str:
        return str(self.command("human-monitor-command", **{"command-line": line}))

    def run_to_halt(self) -> None:
        self.command("cont")
        self.until(lambda: "HLT=1" in self.ask_monitor("info registers"), "the CPU halt")

    @contextlib.contextmanager
    def running_freely(self) -> Iterator[None]:
        self.command("cont")
        yield
        self.command("stop")
        self.stepper.link.recv(4096)  # the debugger is told of the stop too

    def set_keys(self, *changes: tuple[str, bool]) -> None:
        """QEMU takes keys only while it runs, so some frames may pass."""
        with self.running_freely():
            super().set_keys(*changes)

    def run_frames(self, count: int) -> None:
        """Stops within the count'th wait for a retrace from now, when nothing is half drawn."""
        for _ in range(count):
            self.stepper.run_to("wait_for_retrace")
            self.stepper.run_to("read_timer")

    def seconds(self) -> float:
        """The time spent on instructions. The guest's clocks also jump at each breakpoint."""
        return (self.instructions() << self.shift) / 1e9


def write_picture(number: int, folder: Path) -> None:
    with Lesson(folder, number) as pc:
        if number in STILL:
            pc.run_to_halt()
        else:
            for key in HELD.get(number, []):
                pc.run_frames(1)
                pc.set_keys((key, True))
            pc.run_frames(MOMENTS[number])
        ffmpeg([str(pc.screendump())], indexed(0, 256),
               ROOT / f"docs/lessons/{elf_of(number).stem}.png")


if __name__ == "__main__":
    for lesson in *STILL, *MOMENTS:
        with tempfile.TemporaryDirectory() as scratch:
            write_picture(lesson, Path(scratch))
