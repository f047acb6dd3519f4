"""How soon a USB keyboard works and a key shows, in the guest's time, and what polling costs.

The guest sleeps in real time, so a busy host makes the times longer, never shorter.
"""

import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.emulator.machines import MACHINES
from tools.emulator.qemu import Qemu, flags_of
from tools.emulator.stepper import Stepper
from tools.project import ELF

ISO = ELF.with_suffix(".iso")
PM_TIMER_PORT, PM_TIMER_HZ, PM_TIMER_WRAP = 0x608, 3_579_545, 1 << 24
ROW = "{:<11} {:>15} {:>13} {:>13} {:>10}"


def guest_figures(machine: str, port: str) -> list[str]:
    counted = f"{MACHINES[machine]},id=old -icount shift=2"  # the last flag is the keyboard
    flags = [flag.format(iso=ISO) for flag in flags_of(counted)]
    with (tempfile.TemporaryDirectory() as folder,
          Qemu(Path(folder), flags + Stepper.flags(Path(folder))) as pc):
        stepper = Stepper(Path(folder), ELF)

        def timer() -> int:
            answer = pc.command("human-monitor-command", **{"command-line": f"i/w {PM_TIMER_PORT}"})
            return int(answer.split()[-1], 16)

        def ms_since(before: int) -> int:
            return (timer() - before) % PM_TIMER_WRAP * 1000 // PM_TIMER_HZ

        def frame() -> None:
            stepper.run_to("usb_poll")
            stepper.run_to("player_tick")

        def ms_until_line(start: str, count: int) -> int:
            before = timer()
            while sum(line.startswith(start) for line in pc.lines()) < count:
                frame()
            return ms_since(before)

        stepper.run_to("display_show")
        at_start = ms_until_line("keyboard: usb", 1)
        pc.command("device_del", id="old")
        ms_until_line("usb: lost", 1)
        pc.command("device_add", driver="usb-kbd", bus="x.0", port=port)
        plugged = ms_until_line("keyboard: usb", 2)

        def key_delay(wait: float) -> int:
            # QEMU takes keys only while it runs.
            with ThreadPoolExecutor() as pool:
                running = pool.submit(stepper.run_to, "keyboard_press")
                time.sleep(wait)
                pressed = timer()
                pc.press("z")
                running.result()
            stepper.run_to("display_show")
            return ms_since(pressed)

        delays = [key_delay(0.2 + phase / 1000) for phase in range(14)]
        for _ in range(10):  # until the last key is up again
            frame()
        stepper.run_to("usb_poll")
        before = pc.instructions()
        stepper.run_to("player_tick")
        return [f"{at_start} ms", f"{plugged} ms", f"{min(delays)}-{max(delays)} ms",
                f"{pc.instructions() - before:,}"]


def main() -> None:
    print(ROW.format("machine", "first frame", "plugged in", "key to screen", "idle poll"))
    for machine, port in ("modern", "2"), ("modern-hub", "2.1"):
        print(ROW.format(machine, *guest_figures(machine, port)), flush=True)


if __name__ == "__main__":
    main()
