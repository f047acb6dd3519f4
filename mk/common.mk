# Names and helpers that all the rules share.

BUILD := build
GENERATED := $(BUILD)/generated
TOOLCHAIN := $(BUILD)/toolchain
ELF := $(BUILD)/retrace.elf
ISO := $(BUILD)/retrace.iso

# Debian's python3-* packages are seen only by Debian's own interpreter.
PYTHON ?= /usr/bin/python3

# $(call quote,TEXT): TEXT as one word of the shell.
quote = '$(subst ','\'',$1)'

WARNINGS := -Wall -Wextra -Werror -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
COMMON_CFLAGS := -std=c11 -g $(WARNINGS) -I. -I$(GENERATED) \
    $(call quote,-ffile-prefix-map=$(CURDIR)=.)

# $(call files,FOLDERS,PATTERN): the files in and below them, in a fixed order. Hidden ones are left
# out: editors and macOS leave those beside the real ones. Make cannot handle a name with a space or
# most punctuation, so that is an error.
find_files = LC_ALL=C find $(wildcard $1) /dev/null -path '*/.*' -prune -o -name '$2'
odd_file = $(shell $(find_files) -path '*[!A-Za-z0-9_./+-]*' -print -quit)
files = $(if $(odd_file),$(error Rename '$(odd_file)': use only letters, digits, _ and -),\
    $(sort $(shell $(find_files) -print)))
sources = $(strip $(call files,$1,*.c))

# $(call isa_flags,FILE): a file's name says which instruction set it is built for.
isa_flags = $(if $(filter %_sse2.c,$1),-msse2)$(if $(filter %_avx2.c,$1),-mavx2)

# $(call say,VERB): a short line in place of the command. `make V=1` shows the commands.
Q := $(if $(V),,@)
say = @mkdir -p $(@D) && printf '  %-6s %s\n' $1 $(call quote,$@)

# Each recipe writes $(partial), and ends with $(finish). So a build that is killed never leaves half
# a file where the next one would take it for a whole one.
partial = $@.partial
finish = @mv -f $(partial) $@

# $(call need,PROGRAM...) and $(call need_library,PKG-CONFIG NAME...): stop with one line if one
# is missing. For use in recipes, so that a goal asks only for what it uses.
SETUP_GOAL := setup
missing = $(error $1 is missing: 'make $(SETUP_GOAL)' installs it)
need = $(foreach tool,$1,$(if $(shell command -v $(tool)),,$(call missing,$(tool))))
need_library = $(call need,pkg-config)$(foreach name,$1,\
    $(if $(shell pkg-config --exists $(name) && echo found),,$(call missing,The library $(name))))

# $(call library_cflags,NAMES), $(call library_flags,NAMES): for compiling and for linking.
library_cflags = $(call need_library,$1)$(patsubst -I%,-isystem %,$(shell pkg-config --cflags $1))
library_flags = $(call need_library,$1)$(shell pkg-config --libs $1)

# $(VALUE_OF)/NAME is a file that changes whenever the variable NAME does. Depending on it rebuilds
# a target when its flags change, or when a file leaves its list.
VALUE_OF := $(BUILD)/values
.PHONY: FORCE
.PRECIOUS: $(VALUE_OF)/%
$(VALUE_OF)/%: FORCE
	@mkdir -p $(@D) && value=$(call quote,$($*)) && \
	    { [ -f $@ ] && [ "$$value" = "$$(cat $@)" ] || printf '%s\n' "$$value" >$@; }

LIB_SOURCES := $(call sources,lib)
PLAYER_SOURCES := $(call sources,player)
