# Retrace. `make help` lists the targets; the rules are in mk/, a file to a subject.

MAKEFLAGS += --no-builtin-rules --no-print-directory
.DELETE_ON_ERROR:
.DEFAULT_GOAL := all

# These are the user's text, in which make must not expand a $.
TEXT_VARIABLES := ADDRESS DEMOS N NAME ONLY OPTIONS PARTS
$(foreach name,$(TEXT_VARIABLES),$(if $(filter command environment,$(origin $(name))),\
    $(eval $(if $(filter command,$(origin $(name))),override) $(name) := $$(value $(name)))))

ifneq ($(shell grep -l "$$(printf '\r')" iso/grub.cfg tools/*.sh),)
$(error The scripts have Windows line ends. To mend them: sed -i 's/\r$$//' iso/* tools/*.sh .ci/*)
endif

# These change what the other goals find, so with one of them the goals run one after another.
FIRST_GOALS := $(filter setup setup-% clean toolchain,$(MAKECMDGOALS))

ifneq ($(and $(FIRST_GOALS),$(word 2,$(MAKECMDGOALS))),)

.PHONY: $(MAKECMDGOALS) in-turn
$(MAKECMDGOALS): in-turn
	@:
in-turn:
	@$(foreach goal,$(MAKECMDGOALS),$(MAKE) $(goal) &&) :

else

# Use every core, unless told how many.
MAKEFLAGS += $(if $(filter -j%,$(shell echo "$$MAKEFLAGS")),,-j$(shell getconf _NPROCESSORS_ONLN))

SUBJECTS := common playlist art host kernel lessons iso run tools check bench lint release setup
include $(wildcard $(SUBJECTS:%=mk/%.mk))

.PHONY: all clean help
all: $(ELF) $(ISO) ## Build build/retrace.elf and build/retrace.iso

clean: ## Remove what was built, but for the toolchain
	rm -rf $(filter-out $(TOOLCHAIN),$(wildcard $(BUILD)/*))

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-16s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

-include $(if $(wildcard $(BUILD)),$(shell find $(BUILD) -path '$(TOOLCHAIN)*' -prune -o -name '*.d' -print))

endif
