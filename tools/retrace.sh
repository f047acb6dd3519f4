#!/usr/bin/env bash
# Boots the ISO in QEMU. `make run` calls this, and `make install` installs it as `retrace`.
set -euo pipefail

usage() {
    cat <<'TEXT'
Usage: retrace [--uefi] [--iso FILE | --kernel FILE] [-- QEMU FLAGS...]

Boots Retrace, a show of classic VGA demos, in a QEMU window. F1 lists the keys.
What the kernel writes to COM1 appears here.

  --uefi         boot a UEFI machine with a USB keyboard, not a BIOS one with a VGA
  --iso FILE     boot this image, not the installed one
  --kernel FILE  boot this Multiboot kernel, such as a lesson, with no image and no GRUB
  --help         show this text
TEXT
}

fail() {
    echo "retrace: $*" >&2
    exit 1
}

file=$(dirname "$(realpath "$0")")/../share/retrace/retrace.iso
kind=iso
uefi=false
while [ $# -gt 0 ]; do
    case $1 in
    --uefi) uefi=true ;;
    --iso | --kernel)
        kind=${1#--} file=${2-}
        shift || break
        ;;
    -h | --help) usage && exit ;;
    --) shift && break ;;
    *) fail "unknown option '$1': see --help" ;;
    esac
    shift || break
done

# 64-bit UEFI needs the one; with the other, gdb sees the 32-bit CPU that the kernel is built for.
if $uefi; then qemu="qemu-system-x86_64"; else qemu="qemu-system-i386"; fi
command -v "$qemu" >/dev/null || fail "$qemu is missing: 'make setup' installs it"
[ -f "$file" ] || fail "there is no image '$file'"

wants_window=true
for flag in "$@"; do
    case $flag in -display | -vnc | -nographic) wants_window=false ;; esac
done
if $wants_window && [ "$(uname)" = Linux ] && [ -z "${DISPLAY-}${WAYLAND_DISPLAY-}" ]; then
    fail "there is no display to open a window on. To watch instead:
  over VNC     add QEMU_FLAGS='-vnc localhost:0' to make    (or: retrace -- -vnc localhost:0)
               and point a VNC viewer at localhost:5900, through 'ssh -L 5900:localhost:5900'
  over SSH     log in with 'ssh -X'
  elsewhere    copy $file to a PC with a screen"
fi

# In QEMU's lists of settings, a comma of the file's name is written twice.
image="file=${file//,/,,},format=raw,readonly=on"
if $uefi; then
    [ "$kind" = iso ] || fail "--kernel needs a BIOS: leave out --uefi"
    firmware=${OVMF:-/usr/share/ovmf/OVMF.fd}
    [ -f "$firmware" ] || fail "$firmware is missing: install the package ovmf, or set OVMF"
    machine=(-M "q35,i8042=off" -m 256 -bios "$firmware" -device qemu-xhci -device usb-kbd
        -drive "$image,if=none,id=stick" -device "usb-storage,drive=stick,bootindex=0")
elif [ "$kind" = kernel ]; then
    machine=(-vga "std,retrace=precise" -kernel "$file")
else
    machine=(-vga "std,retrace=precise" -drive "$image,media=cdrom" -boot d)
fi
# Appending, or QEMU would empty a log that our output is being added to.
exec "$qemu" -name Retrace -nic none "${machine[@]}" \
    -chardev file,id=com1,path=/dev/stdout,append=on -serial chardev:com1 "$@"
