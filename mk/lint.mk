# Format and lint. `make lint ONLY=lib/gfx` looks at the files whose path holds that text.

LINT_FOLDERS := $(wildcard .ci bench boot demos docs drivers kernel lessons lib player tests tools)
linted = $(foreach file,$(call files,$(LINT_FOLDERS),$1),\
    $(if $(findstring $(or $(ONLY),/),$(file)),$(file)))

C_FILES = $(strip $(call linted,*.[ch]))
SHELL_FILES = $(strip $(call linted,*.sh) $(call linted,run))
PYTHON_FILES = $(strip $(call linted,*.py))
TYPED_FILES = $(filter-out tests/%,$(PYTHON_FILES))

HOST_LIBRARIES := cmocka sdl2 SDL2_image imagequant inih stb libexif glib-2.0 pixman-1 allegro
FREESTANDING := boot/% demos/% drivers/% kernel/% lessons/% lib/% player/%
tidy_flags = $(COMMON_CFLAGS) $(call isa_flags,$1) $(if $(filter $(FREESTANDING),$1),\
    --target=i686-elf -ffreestanding,$(call library_cflags,$(HOST_LIBRARIES)))

.PHONY: lint format lint-format lint-tidy lint-scripts
lint: lint-format lint-scripts lint-tidy ## Run clang-format, clang-tidy, shellcheck, flake8 and mypy
lint format: SETUP_GOAL := setup-dev

format: ## Lay out the C files as lint wants them
	$(call need,clang-format)
	$(Q)clang-format -i $(C_FILES)

lint-format:
	$(call need,clang-format)
	$(Q)$(if $(C_FILES),clang-format --dry-run --Werror $(C_FILES))

lint-scripts:
	$(call need,shellcheck flake8 mypy)
	$(Q)$(if $(SHELL_FILES),shellcheck $(SHELL_FILES))
	$(Q)$(if $(PYTHON_FILES),flake8 $(PYTHON_FILES))
	$(Q)$(if $(TYPED_FILES),mypy $(TYPED_FILES))

lint-tidy: $$(addprefix tidy/,$$(filter %.c,$$(C_FILES)))

tidy/%: FORCE | $(ART_HEADERS)
	$(call need,clang-tidy)
	$(Q)said=$$(clang-tidy --quiet $* -- $(call tidy_flags,$*) 2>&1) || { echo "$$said"; exit 1; }
