# The tests. Each tests/unit/FOLDER/test_NAME.c is a cmocka program. It is linked with the other C
# files of its folder (fakes, which win over the real thing) and with tests/unit/support/.

UNIT_SOURCES := $(call sources,tests/unit)
UNIT_TESTS := $(patsubst %.c,$(BUILD)/checked/%,$(sort $(wildcard tests/unit/*/test_*.c)))
unit_helpers = $(filter-out $1test_%,$(wildcard $1*.c)) $(wildcard tests/unit/support/*.c)

# Every driver but those few files that are made of the CPU's own instructions.
HOSTED_DRIVERS := $(shell grep -L __asm__ $(call sources,boot drivers))

$(BUILD)/checked/drivers.a: $(call checked,$(HOSTED_DRIVERS)) $(VALUE_OF)/HOSTED_DRIVERS
	$(archive)

$(call checked,$(UNIT_SOURCES)): private EXTRA_CFLAGS += $(call library_cflags,cmocka)

# Only the demos' tests need the demos, so the others still run while a demo does not compile.
$(filter $(BUILD)/checked/tests/unit/show/%,$(UNIT_TESTS)): $(BUILD)/checked/show.a

.SECONDEXPANSION:
$(UNIT_TESTS): $(BUILD)/checked/%: $(BUILD)/checked/%.o \
        $$(call checked,$$(call unit_helpers,$$(dir $$*))) \
        $(BUILD)/checked/drivers.a $(BUILD)/checked/lib.a $(VALUE_OF)/UNIT_SOURCES
	$(call say,LINK)
	$(Q)$(CHECKED_CC) $(filter %.o,$^) -Wl,--start-group $(filter %.a,$^) -Wl,--end-group \
	    $(call library_flags,cmocka) $(EXTRA_LIBS) -lm -o $(partial)
	$(finish)

# `make check ONLY=gfx` runs the programs whose path holds that text.
UNIT_RUNS := $(foreach test,$(UNIT_TESTS),$(if $(findstring $(or $(ONLY),/),$(test)),$(test).run))

.PHONY: check $(UNIT_RUNS)
check: $(UNIT_RUNS) ## Run the host unit tests under the sanitizers (ONLY=text picks some)
	$(if $^,,$(error No test has '$(ONLY)' in its path))

$(UNIT_RUNS): %.run: %
	@$< >$*.log 2>&1 || { cat $*.log; echo "$< failed"; exit 1; }
	@[ $(call quote,$(DEMOS)) != '$(ALL_DEMOS)' ] || ! grep SKIPPED $*.log || \
	    { echo "$< skipped a test, which only DEMOS= may cause: see $*.log"; exit 1; }
	@grep '^NOTE:' $*.log || true
	@printf '%s %s\n' "$$(grep PASSED $*.log | tail -n 1)" $(patsubst $(BUILD)/checked/%,%,$<)

# $(call pytest,FOLDER): the recipe of each suite that is written in Python. ONLY picks by name.
define pytest
$(if $(shell $(PYTHON) -c 'import xdist, PIL, numpy' 2>/dev/null && echo found),,\
    $(call missing,Python's pytest-xdist or Pillow or NumPy))
$(Q)$(PYTHON) -B -m pytest -q -n auto --dist loadgroup $1 $(if $(ONLY),-k $(call quote,$(ONLY)))
endef

.PHONY: check-boot
check-boot: SETUP_GOAL := setup-dev
check-boot: $(ELF) $(BUILD)/retrace-preview ## Boot in QEMU and Bochs, and compare with the host
	$(call need,qemu-system-x86_64 bochs Xvfb xdotool)
	$(call pytest,tests/boot)
