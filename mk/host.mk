# Compiling for the host, in two flavours: build/fast for tools and benchmarks, and build/checked,
# with the sanitizers, for tests. A target adds its libraries' flags through EXTRA_CFLAGS.

SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all
FAST_CC := $(CC) $(COMMON_CFLAGS) -O2
CHECKED_CC := $(CC) $(COMMON_CFLAGS) -O1 -fno-omit-frame-pointer $(SANITIZERS)

# $(call fast,SOURCES), $(call checked,SOURCES): their objects.
fast = $(1:%.c=$(BUILD)/fast/%.o)
checked = $(1:%.c=$(BUILD)/checked/%.o)

# $(call compile,COMPILER[,WRAPPER]): the recipe of every object.
define compile
$(call need,$(firstword $1))
$(call say,CC)
$(Q)$2 $1 $(call isa_flags,$<) $(EXTRA_CFLAGS) -MMD -MP -MT $@ -MF $@.includes -c $< -o $(partial)
$(Q)mv -f $@.includes $(@:.o=.d) && mv -f $(partial) $@
endef

# The recipe of every archive. Programs link archives, and so take only the objects that they use.
define archive
$(call say,AR)
$(Q)rm -f $(partial) && $(AR) rcs $(partial) $(filter %.o,$^)
$(finish)
endef

# An object is also out of date when the rules that made it have changed.
OBJECT_RULES := mk/common.mk mk/host.mk

$(BUILD)/fast/%.o: %.c $(VALUE_OF)/FAST_CC $(OBJECT_RULES)
	$(call compile,$(FAST_CC))

$(BUILD)/checked/%.o: %.c $(VALUE_OF)/CHECKED_CC $(OBJECT_RULES)
	$(call compile,$(CHECKED_CC))

$(BUILD)/fast/lib.a: $(call fast,$(LIB_SOURCES)) $(VALUE_OF)/LIB_SOURCES
	$(archive)

$(BUILD)/checked/lib.a: $(call checked,$(LIB_SOURCES)) $(VALUE_OF)/LIB_SOURCES
	$(archive)

$(BUILD)/fast/show.a: $(call fast,$(SHOW_SOURCES)) $(VALUE_OF)/SHOW_SOURCES
	$(archive)

$(BUILD)/checked/show.a: $(call checked,$(SHOW_SOURCES)) $(VALUE_OF)/SHOW_SOURCES
	$(archive)

$(call fast,$(DEMO_SOURCES)) $(call checked,$(DEMO_SOURCES)): | $(ART_HEADERS)
