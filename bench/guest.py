"""What each demo costs on a 486 that is paced by the clock, over its 15 seconds in the show.

These are QEMU's counts, so a busy host does not change them.
Usage: python3 -m bench.guest [DEMO...]
"""

import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.emulator.qemu import COUNTED, Qemu, flags_of
from tools.emulator.stepper import Stepper
from tools.project import ELF

SECONDS = 15
MIPS = 31
CLASSICS = ("starfield", "fade", "xor", "lines")
ROW = "{:<10} {:>12} {:>12} {:>9} {:>14} {:>9}"


def boot(folder: str, options: str, *more: str) -> Qemu:
    flags = flags_of(f"-cpu 486 -m 8 {COUNTED}")
    return Qemu(Path(folder), [*flags, "-kernel", str(ELF), "-append", options, *more])


def playlist() -> list[str]:
    with tempfile.TemporaryDirectory() as folder, boot(folder, "") as pc:
        return pc.wait_for("demos: (.*)")[1].split()


def measure(demo: str) -> str:
    options = f"demo={demo} seed=1 seconds=0 stats=on"
    with (tempfile.TemporaryDirectory() as folder,
          boot(folder, options, *Stepper.flags(Path(folder))) as pc):
        stepper = Stepper(Path(folder), ELF)

        def cost_until(function: str) -> int:
            before = pc.instructions()
            stepper.run_to(function)
            return pc.instructions() - before

        stepper.run_to("player_start")
        start = cost_until("pacer_wait")  # the first picture is drawn by then
        seconds = [cost_until("serial_write_line") + cost_until("pacer_wait")
                   for _ in range(SECONDS)]
        stats = [pc.next_stats() for _ in range(SECONDS)]

    def total(name: str) -> int:
        return sum(second[name] for second in stats)

    return ROW.format(
        demo, f"{sum(seconds) // total('frames'):,}",
        f"{max(cost // second['frames'] for cost, second in zip(seconds, stats)):,}",
        f"{150_000 if demo in CLASSICS else 440_000:,}",
        f"{total('vram_bytes') // total('frames'):,}", f"{start / MIPS / 1000:.0f}")


def main() -> None:
    print(f"\nOn a 486: instructions and bytes a frame, and the time to start at {MIPS} MIPS")
    print(ROW.format("demo", "instructions", "worst second", "budget", "video memory", "start ms"))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        print("\n".join(pool.map(measure, sys.argv[1:] or playlist())))


if __name__ == "__main__":
    main()
