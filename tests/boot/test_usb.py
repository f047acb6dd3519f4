"""USB keyboards. A machine has no i8042 unless its test says so: keys can only come by USB."""

import pytest

from tools.emulator.qemu import COUNTED

OPTIONS = "seed=1 seconds=0"
BIOS = "kernel -M q35,i8042=off -device nec-usb-xhci,id=x,addr=4"
KEYBOARD = "-device usb-kbd,bus=x.0"

# QEMU's socket n is USB 3 port n and USB 2 port n + 4.
READY = "keyboard: usb 00:04.0 port "


def assert_tab_works(pc, next_demo="fade"):
    pc.press("tab")
    pc.wait_for(f"demo: {next_demo}")


def assert_no_errors(pc):
    assert not [line for line in pc.lines() if "gave up" in line or line.startswith("panic")]


def wait_for_all(pc, *lines):
    pc.until(lambda: set(lines) <= set(pc.lines()), repr(lines))


@pytest.mark.parametrize("machine, port", [("modern", "6"), ("modern-hub", "6.1")])
def test_uefi_keyboard_works_and_the_first_frame_comes_first(boot, machine, port):
    pc = boot(machine, f"{OPTIONS} freeze=0")
    pc.wait_for("frozen: 0")
    pc.wait_for("usb: xhci")
    pc.wait_for(rf"keyboard: usb \S+ port {port}$")
    assert_tab_works(pc)
    pc.press("shift+tab")
    pc.wait_for("demo: starfield")
    assert_no_errors(pc)


@pytest.mark.parametrize("more", ["", "-cpu 486 -m 8"])
def test_bios_pc_without_an_i8042(boot, more):
    pc = boot(f"{BIOS} {more} {KEYBOARD},port=1,usb_version=1", OPTIONS)
    pc.wait_for(READY + "5$")
    assert_tab_works(pc)


@pytest.mark.parametrize("i8042, option, taken",
                         [("on", "", False), ("on", "usb=on", True), ("off", "usb=off", False)])
def test_controllers_are_taken_only_when_wanted(boot, i8042, option, taken):
    pc = boot(f"{BIOS.replace('off', i8042)} {KEYBOARD} {COUNTED}", f"{OPTIONS} stats=on {option}")
    for _ in range(2):
        pc.next_stats()
    assert (READY + "5" in pc.lines()) == taken


def test_keyboards_on_several_controllers_and_buses(boot):
    pc = boot(f"{BIOS} {KEYBOARD},port=1,id=first "
              "-device pcie-root-port,id=bridge,chassis=1,addr=5 "
              "-device qemu-xhci,id=y,bus=bridge -device usb-kbd,bus=y.0,port=1,id=second "
              "-device pxb-pcie,id=root,bus_nr=200,addr=6 "
              "-device pcie-root-port,id=far,bus=root,chassis=2 "
              "-device qemu-xhci,id=z,bus=far -device usb-kbd,bus=z.0,port=1,id=third", OPTIONS)
    wait_for_all(pc, *(f"keyboard: usb {at}.0 port 5" for at in ("00:04", "01:00", "c9:00")))

    # QEMU types on one keyboard until that is unplugged.
    for name, demo in ("third", "fade"), ("second", "xor"), ("first", "lines"):
        assert_tab_works(pc, demo)
        pc.command("device_del", id=name)
        pc.wait_for("usb: lost the keyboard")


def test_five_hubs_deep_among_other_devices(boot):
    hubs = " ".join(f"-device usb-hub,bus=x.0,port={'2.8.3.1.7'[:n]}" for n in range(1, 10, 2))
    pc = boot(f"{BIOS} -device usb-tablet,bus=x.0,port=1 {hubs} -device usb-mouse,bus=x.0,port=2.1 "
              f"{KEYBOARD},port=2.8.3.1.7.4", OPTIONS)
    wait_for_all(pc, READY + "6.8.3.1.7.4", "usb: 00:04.0 port 5 is no keyboard or hub",
                 "usb: 00:04.0 port 6.1 is no keyboard or hub")
    assert_tab_works(pc)
    assert_no_errors(pc)


@pytest.mark.parametrize("hub, devices, place", [
    ("-device usb-hub,bus=x.0,port=2", {"usb-kbd": "1"}, "5"),
    ("-device usb-hub,bus=x.0,port=2", {"usb-kbd": "2.3"}, "6.3"),
    ("", {"usb-hub": "1", "usb-kbd": "1.2"}, "5.2"),  # a KVM switch brings its own hub
])
def test_replugging_releases_keys_and_frees_slots(boot, hub, devices, place):
    pc = boot(f"{BIOS},slots=2 {hub}", OPTIONS)
    pc.wait_for("usb: xhci")
    for number in range(4):
        for driver, port in devices.items():
            pc.command("device_add", driver=driver, id=f"{driver}{number}", bus="x.0", port=port)
        pc.wait_for(READY + place)
        assert_tab_works(pc)  # it would go back if the last keyboard's Shift were still down
        pc.set_keys(("shift", True))
        assert_tab_works(pc, "starfield")
        pc.command("device_del", id=f"{next(iter(devices))}{number}")
        pc.wait_for("usb: lost the keyboard")
    assert_no_errors(pc)


def test_bochs_with_large_contexts_and_scratchpads(boot):
    """Bochs has an i8042, but gives it no key while a USB keyboard is plugged in."""
    pc = boot("bochs usb_xhci: enabled=1, port3=keyboard", f"{OPTIONS} usb=on")
    pc.wait_for(r"keyboard: usb \S+ port 3")
    assert_tab_works(pc)
    assert_no_errors(pc)
