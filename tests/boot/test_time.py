"""The show keeps time on any timers. The guest's time follows its instructions, and the calendar
clock, which the kernel does not count by, is the judge. So the host's speed plays no part."""

import re

import pytest

from tools.emulator.machines import bare

JUDGED = "-icount shift=7,sleep=off -rtc base=2001-01-01T00:00:00,clock=vm"
SECONDS = 60

# The clock that each must choose, and what must wake it.
MACHINES = {
    "kernel": ("pm-timer", "pit"),
    "kernel -vga std,retrace=precise": ("pm-timer", "pit"),
    "kernel -M pc,acpi=off": ("hpet", "pit"),
    "kernel -M pc,acpi=off,hpet=off": ("tsc", "pit"),
    "kernel -M pc,acpi=off,hpet=off -cpu 486": ("pit", "pit"),
    "kernel -M q35,pit=off,hpet=off": ("pm-timer", "apic"),
    "kernel -M q35,pic=off": ("pm-timer", "apic"),
    "kernel -M pc,pit=off,hpet=off -cpu 486,-apic": ("pm-timer", "none"),
    bare(640, 480): ("pm-timer", "apic"),
}


def moment(pc):
    """The calendar's seconds, and the show's."""
    pc.command("stop")
    time = pc.command("qom-get", path="/machine", property="rtc-time")
    ticks = sum(map(int, re.findall(r"ticks=(\d+)", "\n".join(pc.lines()))))
    pc.command("cont")
    return time["tm_hour"] * 3600 + time["tm_min"] * 60 + time["tm_sec"], ticks / 70


@pytest.mark.parametrize("machine", MACHINES, ids=lambda flags: flags[:48])
def test_seventy_ticks_a_second(boot, machine):
    clock, sleep = MACHINES[machine]
    pc = boot(f"{machine} {JUDGED}", "demo=fade seconds=0 overlay=off stats=on")
    pc.wait_for(rf"clock: {clock} \d+ Hz")
    pc.wait_for(f"sleep: {sleep}")
    for _ in range(3):
        pc.next_stats()
    calendar_before, show_before = moment(pc)
    for _ in range(SECONDS):
        pc.next_stats()
    calendar, show = moment(pc)
    # Both are read in whole seconds.
    assert calendar - calendar_before == pytest.approx(show - show_before, abs=2.2)


def test_a_pc_too_slow_for_the_updates_still_shows_frames(boot):
    pc = boot(f"kernel -cpu 486 {JUDGED}", "demo=fire seconds=0 stats=on")  # 8 MIPS
    stats = [pc.next_stats() for _ in range(5)][-1]
    assert stats["ticks"] < 70 and stats["frames"] >= 8


def test_nmis_do_not_stop_the_show(boot):
    pc = boot("kernel", "stats=on")
    pc.wait_for("demo: ")
    for _ in range(20):
        pc.command("inject-nmi")
    pc.press("tab")
    pc.wait_for("demo: fade")
    assert pc.next_stats()["ticks"] > 0


@pytest.mark.parametrize("demo, machine, classic, whole", [
    ("starfield", "kernel", 2_000, 2_000), ("fade", "kernel", 0, 10),
    ("starfield", bare(), 150_000, 250_000)], ids=["starfield", "fade", "starfield at 1080p"])
def test_bytes_of_video_memory_a_frame(boot, demo, machine, classic, whole):
    """In its classic opening, and on to its end. The first paints the whole picture."""
    pc = boot(f"{machine} -icount shift=3,sleep=off", f"demo={demo} seed=1 seconds=0 stats=on")
    seconds = [pc.next_stats() for _ in range(15)]
    for most, stretch in (classic, seconds[1:2]), (whole, seconds[1:]):
        frames = sum(second["frames"] for second in stretch)
        assert frames == pytest.approx(70 * len(stretch), rel=0.02)
        assert sum(second["vram_bytes"] for second in stretch) <= most * frames
