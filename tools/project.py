"""The project's files and its Makefile, for the tests and benchmarks."""

import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
ELF = ROOT / "build/retrace.elf"
PREVIEW = ROOT / "build/retrace-preview"


def make(*arguments: str | Path, folder: Path = ROOT,
         check: bool = True) -> subprocess.CompletedProcess[str]:
    """Runs make as a user would, with nothing inherited from the make that runs us."""
    env = {name: value for name, value in os.environ.items()
           if not name.startswith(("MAKE", "MFLAGS")) and name != "OPTIONS"}
    result = subprocess.run(["make", "-C", folder, *arguments], env=env, text=True,
                            stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                            stderr=subprocess.STDOUT)
    assert not check or result.returncode == 0, result.stdout
    return result


def make_iso(folder: Path, options: str, elf: Path, *variables: str) -> Path:
    """The Makefile's own recipe, writing to `folder` alone."""
    iso = folder / "retrace.iso"
    kernel = os.path.relpath(elf, ROOT)  # make could not take a space in the project's own path
    make(iso, f"BUILD={folder}", f"ELF={kernel}", f"--assume-old={kernel}", f"OPTIONS={options}",
         *variables)
    return iso
