# The comparisons with other libraries: Allegro as the oracle of pixels, and three peers for speed.

ORACLE := $(BUILD)/checked/tests/oracle/test_allegro
ORACLE_OBJECTS := $(call checked,tests/oracle/test_allegro.c tests/unit/draw/canvas.c \
    tests/unit/support/unit.c)

$(ORACLE).o: private EXTRA_CFLAGS += $(call library_cflags,allegro cmocka)

$(ORACLE): $(ORACLE_OBJECTS) $(BUILD)/checked/lib.a
	$(call say,LINK)
	$(Q)$(CHECKED_CC) $^ $(call library_flags,allegro cmocka) -o $(partial)
	$(finish)

# bench/kernel_objects.c and the files that both programs share are freestanding.
PEERS := allegro sdl2 pixman-1
BENCH_SHARED := bench/job.c bench/ours.c bench/rows.c tests/unit/present/stars.c
BENCH_HOSTED := $(filter-out $(BENCH_SHARED) bench/kernel_objects.c,$(call sources,bench))

$(call fast,$(BENCH_HOSTED)): private EXTRA_CFLAGS += $(call library_cflags,$(PEERS))

$(BUILD)/bench: $(call fast,$(BENCH_HOSTED) $(BENCH_SHARED)) $(BUILD)/fast/lib.a
	$(call say,LINK)
	$(Q)$(FAST_CC) $^ $(call library_flags,$(PEERS)) -lm -o $(partial)
	$(finish)

# The kernel's own objects, linked as a 32-bit Linux program. Its calls are built as HOT code is.
$(call kernel,$(BENCH_SHARED)): private EXTRA_CFLAGS += -O2

$(BUILD)/bench-kernel: $(call kernel,bench/kernel_objects.c $(BENCH_SHARED) kernel/runtime.c \
        $(LIB_SOURCES))
	$(call say,LINK)
	$(Q)$(CROSS)ld -e serve --gc-sections -z noexecstack $^ -o $(partial)
	$(finish)

.PHONY: check-oracle bench
check-oracle bench: SETUP_GOAL := setup-dev

check-oracle: $(ORACLE) ## Compare the drawing library's pixels with Allegro's
	$(Q)$<

bench: $(BUILD)/bench $(BUILD)/bench-kernel $(ELF) ## Time drawing beside its peers (ONLY=text picks rows)
	$(Q)$(BUILD)/bench $(BUILD)/bench-kernel $(BUILD)/bench.tsv $(call quote,$(ONLY))
	$(Q)$(if $(ONLY),,$(PYTHON) -B -m bench.guest)
