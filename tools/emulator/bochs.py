"""Bochs, a second opinion on the hardware. It runs in a window on an X server of its own."""

import os
import subprocess
from pathlib import Path

from tools.emulator.base import Emulator

# Its clock follows its instructions, so it runs the same on a busy host.
CONFIGURATION = """
display_library: x
megs: 32
cpu: model=corei7_haswell_4770, ips=30000000, reset_on_triple_fault=0
romimage: file=/usr/share/bochs/BIOS-bochs-latest, options=fastboot
vgaromimage: file=/usr/share/vgabios/vgabios.bin
vga: update_freq=10, realtime=1
ata0-master: type=cdrom, path="{iso}", status=inserted
boot: cdrom
com1: enabled=1, mode=file, dev="{serial}"
sound: driver=dummy
speaker: enabled=0
panic: action=fatal
"""

# Where the guest's screen is on the X server: within the window's border and below its toolbar.
SCREEN_BOX = (4, 36, 644, 436)

# X's names for the keys that QEMU calls otherwise.
KEYS = {"tab": "Tab", "esc": "Escape", "ret": "Return", "spc": "space", "f1": "F1", "f2": "F2",
        "up": "Up", "down": "Down", "left": "Left", "right": "Right", "delete": "Delete"}


class Bochs(Emulator):
    def __init__(self, folder: Path, iso: Path, more_configuration: str = "") -> None:
        super().__init__(folder)
        configuration, commands = folder / "bochsrc", folder / "commands"
        configuration.write_text(
            CONFIGURATION.format(iso=iso, serial=self.serial_file) + more_configuration + "\n")
        commands.write_text("continue\n")  # Debian's Bochs starts in its debugger

        reader, writer = os.pipe()
        # A server that resets when a screenshot's client leaves may turn Bochs away.
        self.launch(["Xvfb", "-displayfd", str(writer), "-nolisten", "tcp", "-noreset",
                     "-screen", "0", "1024x768x24"], keep=writer)
        os.close(writer)
        with os.fdopen(reader) as answer:
            self.display = ":" + answer.readline().strip()
        self.launch(["env", f"DISPLAY={self.display}",
                     "bochs", "-q", "-f", str(configuration), "-rc", str(commands)])

    def press(self, chord: str) -> None:
        """Taps a key, or several together: "shift+tab"."""
        keys = "+".join(KEYS.get(key, key) for key in chord.split("+"))
        # With no window manager, keys go to the window under the pointer.
        subprocess.run(["xdotool", "mousemove", "100", "100", "key", "--delay", "0", keys],
                       env={**os.environ, "DISPLAY": self.display}, check=True)
