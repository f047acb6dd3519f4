"""make new, DEMOS= and rebuilding."""

import os
import re

import pytest


def compiled(result):
    return set(re.findall(r"CC +build/kernel/(\S+)\.o", result.stdout))


def test_a_new_demo_joins_the_show_and_boots(tree, boot):
    tree.make("new", "NAME=my_rings2")
    assert len((tree.path / "demos/my_rings2.c").read_text().splitlines()) < 40
    tree.make("lint-format", "ONLY=my_rings2")
    tree.make("OPTIONS=demo=my_rings2 freeze=5")
    with boot(tree.iso) as pc:
        assert pc.wait_for("demos: starfield fade xor lines .*my_rings2")
        assert pc.wait_for("demo: (.*)")[1].strip() == "my_rings2"
        pc.wait_for("frozen: 5")


def test_a_new_demo_passes_the_demos_tests_with_no_golden_picture(tree):
    tree.make("new", "NAME=my_rings2")
    tree.make("check", "ONLY=show/", "DEMOS=my_rings2")
    log = tree.path / "build/checked/tests/unit/show/test_demos.log"
    assert "OK ] my_rings2" in log.read_text()


@pytest.mark.parametrize("right, wrong, advice", [
    ("uint8_t *pixel", "center.x ^= 1; uint8_t *pixel", "draw must not change state"),
    ("center = (struct point){SCREEN_WIDTH / 2, SCREEN_HEIGHT / 2};", "", "start must set up"),
    ("{20, 52, 63}", "{20, 52, 200}", "the DAC takes 0 to 63"),
    ("(x * x + y * y) / 16 - 3 * stage->tick", "stage->tick * 128", "flashes"),
    ("y < SCREEN_HEIGHT", "y <= SCREEN_HEIGHT", "AddressSanitizer"),
])
def test_a_new_demos_mistakes_are_caught(tree, right, wrong, advice):
    tree.make("new", "NAME=my_rings2")
    source = tree.path / "demos/my_rings2.c"
    source.write_text(source.read_text().replace(right, wrong))
    result = tree.make("check", "ONLY=show/test_demos", "DEMOS=my_rings2", check=False)
    assert result.returncode != 0 and advice in result.stdout


def test_a_changed_picture_fails_until_it_is_renewed(tree):
    tree.make("new", "NAME=my_rings2")
    tree.make("golden", "DEMOS=my_rings2")
    source = tree.path / "demos/my_rings2.c"
    source.write_text(source.read_text().replace("/ 16", "/ 15"))
    check = ["check", "ONLY=show/test_golden", "DEMOS=my_rings2"]
    assert "pixels differ" in tree.make(*check, check=False).stdout
    assert {path.name for path in tree.path.glob("build/golden/*")} == {
        f"my_rings2-150-{kind}.png" for kind in ("expected", "actual", "difference")}
    tree.make("golden", "DEMOS=my_rings2")
    tree.make(*check)


@pytest.mark.parametrize("name", ["", "Ripple", "9lives", "my-demo", "two words", "../up", "it's",
                                  "ripple.c", "café", "$HOME", "x" * 21])
def test_a_bad_name_is_explained(tree, name):
    result = tree.make("new", f"NAME={name}", check=False)
    assert result.returncode != 0
    assert (f"'{name}' will not do" if name else "NAME=ripple") in result.stdout
    assert tree.run("git", "status", "--short").stdout == ""


def test_an_existing_demo_is_never_overwritten(tree):
    result = tree.make("new", "NAME=starfield", check=False)
    assert result.returncode != 0 and "demos/starfield.c exists" in result.stdout
    assert tree.run("git", "status", "--short").stdout == ""


def test_demos_chooses_and_orders_and_brings_no_art(tree, boot):
    tree.make("DEMOS=xor fade", "CC=no-host-compiler")
    symbols = tree.run("nm", tree.elf).stdout
    assert set(re.findall(r" [RD] ((?:demo|art)_\w+)", symbols)) == {"demo_xor", "demo_fade"}
    with boot(tree.iso) as pc:
        assert pc.wait_for("demos: (.*)")[1].split() == ["xor", "fade"]


def test_an_unknown_demo_is_named(tree):
    result = tree.make("DEMOS=fade nope", check=False)
    assert result.returncode != 0 and "'nope'" in result.stdout and "starfield" in result.stdout


def test_rebuilds_are_incremental_and_right(tree):
    tree.make()
    kernel = tree.elf.read_bytes()
    assert tree.make().stdout.strip() == ""

    (tree.path / "drivers/time/rtc.h").touch()
    assert compiled(tree.make()) == {"drivers/time/rtc", "kernel/main"}

    tree.make("new", "NAME=passing")
    assert compiled(tree.make()) == {"demos/passing", "build/generated/playlist"}
    (tree.path / "demos/passing.c").unlink()
    tree.make()
    assert tree.elf.read_bytes() == kernel


@pytest.mark.parametrize("goal, variable", [
    ("new", "NAME"), ("all", "DEMOS"), ("all", "PARTS"), ("check", "ONLY"), ("where", "ADDRESS"),
    ("lesson", "N"), ("clean-nothing", "OPTIONS"), ("setup help", "NAME")])
def test_a_users_text_is_never_run(tree, goal, variable):
    tree.make(*goal.split(), f"{variable}=$(shell touch x)`touch x`'$(touch x)", check=False)
    assert not (tree.path / "x").exists()


def test_the_litter_of_editors_is_ignored(tree):
    (tree.path / "lib/.#string.c").symlink_to("someone@somewhere.1234")
    for name in "lib/gfx/._line.c", "demos/._fire.c", "boot/._entry.S":
        (tree.path / name).write_bytes(b"\0\5\26\7#include \"kernel/crash.h\"")
    tree.make("all", "check", "lint-format", "ONLY=layers")


@pytest.mark.parametrize("source, copy, advice", [
    ("demos/fire.c", "demos/my-fire.c", "Rename demos/my-fire.c"),
    ("demos/fire.c", "demos/fire (1).c", "Rename 'demos/fire (1).c'"),
    ("lib/string.c", "lib/string copy.c", "Rename 'lib/string copy.c'"),
    ("demos/fire.c", "demos/fire2.c", "must define `const struct demo demo_NAME`"),
    ("tools/explain.sh", "tools/explain.sh", "Windows line ends")])
def test_a_file_that_cannot_be_built_is_explained(tree, source, copy, advice):
    (tree.path / copy).write_text((tree.path / source).read_text(), newline="\r\n")
    result = tree.make(check=False)
    assert result.returncode != 0 and advice in result.stdout


@pytest.mark.parametrize("tool, edited", [
    ("grub-mkrescue", "iso/grub.cfg"), ("i686-linux-gnu-ld", "linker.ld"),
    ("i686-linux-gnu-gcc", "kernel/main.c")])
def test_a_build_that_is_killed_leaves_nothing_broken(tree, boot, tmp_path, tool, edited):
    """The tool begins its file, and then the whole build is killed."""
    tree.make()
    (tmp_path / tool).write_text("""#!/bin/bash
        while [ $# -gt 0 ] && [ "$1" != -o ]; do shift; done
        [ $# -gt 0 ] && echo half >"$2" && kill -KILL 0""")
    (tmp_path / tool).chmod(0o755)
    (tree.path / edited).touch()
    killed = tree.run("make", "CROSS=i686-linux-gnu-", "GRUB_LIBRARY=/usr/lib/grub", check=False,
                      start_new_session=True, env={"PATH": f"{tmp_path}:{os.environ['PATH']}"})
    assert killed.returncode == -9
    tree.make()
    with boot(tree.iso) as pc:
        pc.wait_for("demo: starfield")


@pytest.mark.parametrize("command", ["rm -r tests/golden", "rm demos/cga.c"])
def test_a_shipped_demo_cannot_go_untested(tree, command):
    tree.run(*command.split())
    assert tree.make("check", "ONLY=show/test_golden", check=False).returncode != 0
