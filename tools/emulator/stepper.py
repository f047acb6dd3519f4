"""Stopping QEMU at a function of the kernel, through the protocol that gdb speaks."""

import socket
import subprocess
from pathlib import Path

from tools.emulator.base import PATIENCE_SECONDS


class Stepper:
    """QEMU must have been started with `flags(folder)`."""

    @staticmethod
    def flags(folder: Path) -> list[str]:
        return ["-S", "-gdb", f"unix:{folder}/gdb,server=on,wait=off"]

    def __init__(self, folder: Path, elf: Path) -> None:
        table = subprocess.check_output(["nm", "--defined-only", str(elf)], text=True)
        self.addresses = {name: address for address, _, name in map(str.split, table.splitlines())}
        self.link = socket.socket(socket.AF_UNIX)
        self.link.settimeout(PATIENCE_SECONDS)
        self.link.connect(f"{folder}/gdb")

    def _ask(self, request: str) -> None:
        self.link.sendall(f"+${request}#{sum(request.encode()) % 256:02x}".encode())
        answer = b""
        while answer[-3:-2] != b"#":
            if not (more := self.link.recv(4096)):
                raise ConnectionError("QEMU has ended")
            answer += more

    def run_to(self, symbol: str, write: bool = False) -> None:
        """Stops at a function, where the guest must not be already, or at a write to a variable."""
        point = f"{2 if write else 1},{self.addresses[symbol]},1"
        self._ask(f"Z{point}")
        self._ask("c")
        self._ask(f"z{point}")
