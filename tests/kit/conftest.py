"""One fresh clone for all the tests, which take turns in it so that it is built only once."""

import shutil
import subprocess

import pytest

from tools.project import ROOT, make
from tools.emulator.qemu import Qemu

CLONE = "bob's $HOME #1"


class Tree:
    def __init__(self, path):
        self.path = path
        self.elf = path / "build/retrace.elf"
        self.iso = path / "build/retrace.iso"

    def make(self, *arguments, check=True):
        return make("-j2", "--no-print-directory", *arguments, folder=self.path, check=check)

    def run(self, *command, check=True, **more):
        return subprocess.run(command, cwd=self.path, check=check, text=True, capture_output=True,
                              timeout=120, **more)

    def preview(self, *arguments, **more):
        return self.run("build/retrace-preview", *arguments, **more)


@pytest.fixture(scope="session")
def clone(tmp_path_factory):
    """Of the working tree, committed or not, in a folder with an awkward name, by a git that
    is set to write Windows line ends."""
    folder = tmp_path_factory.mktemp("kit")
    origin = Tree(folder / "origin")
    shutil.copytree(ROOT, origin.path, ignore=shutil.ignore_patterns("build", ".git"))
    origin.run("git", "init")
    origin.run("git", "add", "--all")
    origin.run("git", "-c", "user.name=test", "-c", "user.email=test@example.invalid",
               "commit", "--no-gpg-sign", "--no-verify", "--message=All")
    origin.run("git", "clone", "--config=core.autocrlf=true", ".", folder / CLONE)
    return Tree(folder / CLONE)


@pytest.fixture
def tree(clone):
    """The clone. Its sources are put back afterwards, and build/ is kept."""
    yield clone
    clone.run("git", "checkout", ".")
    clone.run("git", "clean", "-d", "--force")


@pytest.fixture
def unpack(tmp_path):
    def unpacked(tarball):
        shutil.unpack_archive(tarball, tmp_path)
        return Tree(tmp_path / "retrace")

    return unpacked


@pytest.fixture
def boot(tmp_path_factory):
    return lambda iso: Qemu(tmp_path_factory.mktemp("pc"), ["-cdrom", str(iso)])
