# Which demos a build holds. Each demos/NAME.c is one; a large one has more files in demos/NAME/.

# The show's order. Demos that are not named here follow, by name.
RUNNING_ORDER := starfield fade xor lines plasma shapes fire palette tunnel blitter rotozoom cga \
    vectors slideshow game

FOUND_DEMOS := $(sort $(basename $(notdir $(filter $(wildcard demos/*.c),$(call sources,demos)))))
ALL_DEMOS := $(filter $(FOUND_DEMOS),$(RUNNING_ORDER)) $(filter-out $(RUNNING_ORDER),$(FOUND_DEMOS))
DEMOS := $(ALL_DEMOS)

ifneq ($(filter-out $(ALL_DEMOS),$(DEMOS)),)
$(error DEMOS: there is no demo '$(firstword $(filter-out $(ALL_DEMOS),$(DEMOS)))'. \
    Choose from: $(strip $(ALL_DEMOS)))
endif

DEMO_SOURCES := $(sort $(foreach demo,$(DEMOS),demos/$(demo).c $(wildcard demos/$(demo)/*.c)))
PLAYLIST_SOURCE := $(GENERATED)/playlist.c
BAD_DEMO = $(firstword $(shell printf '%s\n' $(DEMOS) | grep '[.+-]'))

$(PLAYLIST_SOURCE): $(VALUE_OF)/DEMOS mk/playlist.mk
	$(if $(strip $(DEMOS)),,$(error DEMOS is empty. Choose from: $(strip $(ALL_DEMOS))))
	$(if $(BAD_DEMO),$(error Rename demos/$(BAD_DEMO).c: its name is also a C identifier, \
	    so use only letters, digits and _))
	$(call say,WRITE)
	$(Q){ echo '#include "player/playlist.h"'; \
	    printf 'extern const struct demo demo_%s;\n' $(sort $(DEMOS)); \
	    echo 'const struct demo *const playlist[] = {$(DEMOS:%=&demo_%,)};'; \
	    echo 'const int playlist_length = COUNT_OF(playlist);'; } >$(partial)
	$(finish)

# The pure code, which is the same in the kernel, the preview and the tests.
SHOW_SOURCES = $(LIB_SOURCES) $(PLAYER_SOURCES) $(DEMO_SOURCES) $(PLAYLIST_SOURCE) $(ART_SOURCES)
