# The bootable image: build/retrace.iso, for CD, disk and USB stick, BIOS and UEFI.

ISO_ROOT := $(BUILD)/iso
BOOT_MENU := iso/grub.cfg

# grub-mkrescue quietly leaves out a platform that is not installed, so we look for each.
GRUB_PLATFORMS := i386-pc x86_64-efi i386-efi
GRUB_LIBRARY = $(dir $(shell command -v grub-mkrescue))../lib/grub
need_grub = $(call need,grub-mkrescue xorriso mformat)$(foreach name,$(GRUB_PLATFORMS),\
    $(if $(wildcard $(GRUB_LIBRARY)/$(name)/modinfo.sh),,$(call missing,GRUB for $(name))))

# All of GRUB would make 22 MB. Its UEFI image asks for every partition module as it starts.
GRUB_MODULES = normal multiboot2 test iorw all_video \
    $(basename $(notdir $(wildcard $(GRUB_LIBRARY)/x86_64-efi/part_*.mod)))

# GRUB's single quotes work as the shell's do, so the options stay text.
$(ISO_ROOT)/boot/grub/grub.cfg: $(BOOT_MENU) $(VALUE_OF)/OPTIONS $(VALUE_OF)/PARTS
	$(call say,WRITE)
	$(Q){ printf 'set options=%s\n' $(call quote,$(call quote,$(strip $(OPTIONS)))); \
	    echo 'set usb_part=$(filter usb,$(PARTS))'; cat $<; } >$(partial)
	$(finish)

$(ISO_ROOT)/boot/retrace.elf: $(ELF)
	$(call say,STRIP)
	$(Q)$(CROSS)strip $< -o $(partial)
	$(finish)

$(ISO): $(ISO_ROOT)/boot/grub/grub.cfg $(ISO_ROOT)/boot/retrace.elf mk/iso.mk
	$(need_grub)
	$(call say,ISO)
	$(Q)grub-mkrescue --locales= --fonts= --themes= --install-modules='$(GRUB_MODULES)' \
	    -o $(partial) $(ISO_ROOT) -volid RETRACE >$@.log 2>&1 || { cat $@.log; exit 1; }
	$(finish)
