# The art. A demo that includes "assets/NAME.h" gets what the packer makes of assets/NAME.*.

ASSETS := assets
PACK := $(BUILD)/retrace-pack
PACK_SOURCES := $(call sources,tools/pack) lib/image/packed.c
PACK_OBJECTS := $(PACK_SOURCES:%.c=$(BUILD)/fast/%.o)
PACK_LIBRARIES := SDL2_image imagequant inih stb libexif glib-2.0

$(filter $(BUILD)/fast/tools/%,$(PACK_OBJECTS)): \
    private EXTRA_CFLAGS += $(call library_cflags,$(PACK_LIBRARIES))

$(PACK): $(PACK_OBJECTS) $(VALUE_OF)/PACK_SOURCES
	$(call say,LINK)
	$(Q)$(FAST_CC) $(PACK_OBJECTS) $(call library_flags,$(PACK_LIBRARIES)) -lgomp -lm -o $(partial)
	$(finish)

ART_INCLUDE := ^[[:space:]]*\#[[:space:]]*include[[:space:]]*"assets/\([A-Za-z0-9_-]*\)\.h".*
ART_NAMES := $(sort $(shell LC_ALL=C sed -n 's|$(ART_INCLUDE)|\1|p' /dev/null $(DEMO_SOURCES) \
    $(wildcard $(DEMOS:%=demos/%/*.h))))
ART_FOLDER := $(GENERATED)/assets
ART_SOURCES := $(ART_NAMES:%=$(ART_FOLDER)/%.c)
ART_HEADERS := $(ART_NAMES:%=$(ART_FOLDER)/%.h)

# Make cannot follow files with any name, nor notice one that is removed or replaced by an older
# one. So the packer runs every time, and touches only the files that come out differently.
.PHONY: art check-pack bench-art
art: $(if $(ART_NAMES),$(PACK) $(ART_FOLDER)/cache/made)
	$(Q)$(if $(ART_NAMES),$(PACK) source $(call quote,$(ASSETS)) $(ART_FOLDER) $(ART_NAMES))

$(ART_SOURCES) $(ART_HEADERS): art
	@:

# Slides take long enough to be worth keeping, but not from one packer to the next.
$(ART_FOLDER)/cache/made: $(PACK)
	$(Q)rm -rf $(@D) && mkdir -p $(@D) && touch $@

check-pack bench-art: SETUP_GOAL := setup-dev
check-pack: $(PACK) ## Test the art packer and its make rules
	$(call need,qemu-system-x86_64)
	$(call pytest,--dist loadfile tests/pack)

bench-art: $(PACK) ## Measure the art's size, and the cost of packing and unpacking it
	$(call need,qemu-system-x86_64 /usr/bin/time)
	$(Q)$(PYTHON) -B -m bench.art
