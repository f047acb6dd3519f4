# The kit for writing demos: a new file, the preview, the gallery, a cross compiler, and tests.

PREVIEW := $(BUILD)/retrace-preview
PREVIEW_OBJECTS := $(call checked,$(call sources,tools/preview))
PREVIEW_LIBRARIES := sdl2 SDL2_image

$(PREVIEW_OBJECTS): private EXTRA_CFLAGS += $(call library_cflags,$(PREVIEW_LIBRARIES))

$(PREVIEW): $(PREVIEW_OBJECTS) $(BUILD)/checked/show.a
	$(call say,LINK)
	$(Q)$(CHECKED_CC) $^ $(call library_flags,$(PREVIEW_LIBRARIES)) -o $(partial)
	$(finish)

.PHONY: new preview gallery toolchain
new: ## Write demos/NAME.c, a demo to start from: make new NAME=ripple
	@tools/new-demo.sh $(call quote,$(if $(filter override,$(origin NAME)),$(NAME)))

preview: $(PREVIEW) ## Run the show in a window, under the sanitizers (takes OPTIONS=)
	$(Q)$(PREVIEW) -- $(call quote,$(OPTIONS))

gallery: SETUP_GOAL := setup-dev
gallery: $(PREVIEW) ## Renew docs/gallery.md, its pictures and the README's animation
	$(call need,ffmpeg)
	$(Q)$(PYTHON) tools/gallery.py $(PREVIEW)

BINUTILS_TARBALL ?= $(or $(lastword $(wildcard /usr/src/binutils/binutils-*.tar.*)),binutils-source)
GCC_TARBALL ?= $(or $(lastword $(wildcard /usr/src/gcc-12/gcc-12*.tar.*)),gcc-12-source)

toolchain: ## Build an i686-elf binutils and GCC, which later builds use
	$(Q)tools/toolchain.sh $(TOOLCHAIN) $(call quote,$(BINUTILS_TARBALL)) $(call quote,$(GCC_TARBALL))

# The demos' tests read and write their pictures as the preview does.
SHOW_TESTS := $(BUILD)/checked/tests/unit/show
$(SHOW_TESTS)/%.o: private EXTRA_CFLAGS += $(call library_cflags,$(PREVIEW_LIBRARIES))
$(SHOW_TESTS)/test_%: private EXTRA_LIBS += $(call library_flags,$(PREVIEW_LIBRARIES))
export RUNNING_ORDER DEMOS
$(SHOW_TESTS)/test_golden: $(call checked,tools/preview/surface.c)

.PHONY: golden soak check-kit
golden: $(SHOW_TESTS)/test_golden ## Renew the golden pictures (of DEMOS= alone, if that is given)
	$(Q)mkdir -p tests/golden && RENEW_GOLDEN=1 $<

soak: $(SHOW_TESTS)/test_demos ## Give each demo an hour of random keys, under the sanitizers
	$(Q)SOAK_SECONDS=3600 $<

check-kit: SETUP_GOAL := setup-dev
check-kit: ## Test make new, preview, dist, install and the tutorial as a user would
	$(call need,git ffmpeg Xvfb xdotool clang-format qemu-system-x86_64)
	$(call pytest,tests/kit -n 0)
