# The lessons. Each folder lessons/NN-name is a kernel of its own, build/lessons/N-name.elf.

LESSON_FOLDERS := $(sort $(patsubst %/main.c,%,$(wildcard lessons/*/main.c)))
lesson_name = $(patsubst 0%,%,$(notdir $1))
lesson_elf = $(patsubst %,$(BUILD)/lessons/%.elf,$(call lesson_name,$1))
LESSON_ELFS := $(call lesson_elf,$(LESSON_FOLDERS))

# A lesson is its main.c and the other files of its own folder and of those before it.
LESSON_MODULES := boot/entry.S drivers/cpu/io.c drivers/video/vga_modes.c kernel/runtime.c
$(foreach folder,$(LESSON_FOLDERS),\
    $(eval LESSON_MODULES += $(filter-out %/main.c,$(wildcard $(folder)/*.c)))\
    $(eval $(call lesson_elf,$(folder)): $(call kernel,$(LESSON_MODULES) $(folder)/main.c)))

# An experiment often leaves something unused, which should not stop a learner. Lint still objects.
$(BUILD)/kernel/lessons/%.o: private EXTRA_CFLAGS += \
    $(addprefix -Wno-error=unused-,variable const-variable function parameter)

$(LESSON_ELFS): linker.ld $(VALUE_OF)/LESSON_MODULES
	$(link_kernel)

lesson_number = $(firstword $(subst -, ,$(notdir $1)))
CHOSEN_LESSON := $(if $(word 2,$(N)),,$(strip $(foreach elf,$(LESSON_ELFS),\
    $(if $(filter $(call lesson_number,$(elf)),$(N)),$(elf)))))

.PHONY: lessons lesson lesson-pictures
lessons: $(LESSON_ELFS) ## Build every lesson, as build/lessons/N-name.elf

lesson: $(CHOSEN_LESSON) ## Boot one lesson in a QEMU window: make lesson N=3
	$(if $<,,$(error Give a lesson's number, as in 'make lesson N=1'. \
	    There are: $(call lesson_name,$(LESSON_FOLDERS))))
	$(Q)tools/retrace.sh --kernel $< -- $(QEMU_FLAGS)

lesson-pictures: SETUP_GOAL := setup-dev
lesson-pictures: lessons ## Renew the pictures of docs/lessons.md
	$(call need,qemu-system-x86_64 ffmpeg)
	$(Q)$(PYTHON) -B -m tools.lessons

check-boot: lessons
$(BUILD)/checked/tests/unit/lessons/test_line: $(call checked,lessons/09-lines/line.c)
$(BUILD)/checked/tests/unit/lessons/test_retrace: $(call checked,lessons/04-retrace/retrace.c)
