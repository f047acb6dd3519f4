# Giving Retrace to others: an archive, or a command on this PC.

DIST := $(BUILD)/dist
PREFIX ?= /usr/local

# Taken from the folder and not from git, so that the tarball holds all that the ISO was made of.
DIST_FILES := $(wildcard .ci .clang-format .clang-tidy .gitattributes .gitignore CHANGELOG.md \
    LICENSE Makefile README.md linker.ld setup.cfg assets bench boot demos docs drivers iso kernel \
    lessons lib mk player tests tools)

.PHONY: dist install uninstall
dist: $(ISO) ## Write the ISO, a source tarball and their checksums to build/dist/
	$(call need,tar gzip sha256sum)
	$(Q)rm -rf $(DIST) && mkdir -p $(DIST) && cp $(ISO) $(DIST)/retrace.iso
	$(Q)tar --create --gzip --file=$(DIST)/retrace-source.tar.gz --transform='s,^,retrace/,' \
	    --sort=name --owner=0 --group=0 --numeric-owner --dereference --hard-dereference \
	    --exclude=__pycache__ --exclude-backups $(DIST_FILES)
	$(Q)cd $(DIST) && sha256sum retrace.iso retrace-source.tar.gz >SHA256SUMS
	@printf '  WRITE  %s\n' $(DIST)/*

# The command finds the ISO from its own place, so the two can be moved together. A shell that does
# not expand PREFIX=~/.local leaves that to us.
installed = $(call quote,$(DESTDIR)$(if $(filter ~/%,$(firstword $(PREFIX))),$(HOME)$(PREFIX:~/%=/%),$(PREFIX))/$1)

install: $(ISO) ## Install the ISO and a `retrace` command that boots it (PREFIX=, DESTDIR=)
	install -D -m 644 $(ISO) $(call installed,share/retrace/retrace.iso)
	install -D -m 755 tools/retrace.sh $(call installed,bin/retrace)

uninstall: ## Remove what `make install` wrote
	rm -f $(call installed,share/retrace/retrace.iso) $(call installed,bin/retrace)
	$(Q)rmdir $(call installed,share/retrace) 2>/dev/null || true
