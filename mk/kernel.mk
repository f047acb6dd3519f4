# The kernel: build/retrace.elf.

# The optional parts. Each is drivers/NAME/, with lib/NAME/ if there is one: see drivers/part.h.
ALL_PARTS := modern simd usb
PARTS := $(ALL_PARTS)

ifneq ($(filter-out $(ALL_PARTS),$(PARTS)),)
$(error PARTS: there is no part '$(firstword $(filter-out $(ALL_PARTS),$(PARTS)))'. \
    Choose from: $(ALL_PARTS))
endif

# A real i686-elf compiler if there is one, ours or on PATH; otherwise Debian's cross compiler.
CROSS ?= $(or $(patsubst %gcc,%,$(wildcard $(TOOLCHAIN)/bin/i686-elf-gcc)),\
    $(if $(shell command -v i686-elf-gcc),i686-elf-),i686-linux-gnu-)
CROSS := $(CROSS)

# Nothing newer than a 486, and no floating point.
KERNEL_CPU := -ffreestanding -march=i486 -mtune=generic -mno-80387 -fno-pie -fno-stack-protector \
    -fcf-protection=none -fno-asynchronous-unwind-tables

# Small code, but for functions marked HOT. The first three arguments go in EAX, EDX and ECX, and
# only a function that uses SIMD aligns the stack. Copies call memcpy, or they would go by bytes.
KERNEL_SIZE := -Os -mregparm=3 -mpreferred-stack-boundary=2 -fomit-frame-pointer \
    -mstringop-strategy=libcall -ffunction-sections -fdata-sections \
    -fno-align-functions -fno-align-jumps -fno-align-loops

# A user's mistake must reach the CPU as it was written, so that the crash screen can name it, and
# a large stack frame must not step over the guard page.
KERNEL_FAULTS := -fno-delete-null-pointer-checks -fno-isolate-erroneous-paths-dereference \
    -fstack-clash-protection

KERNEL_CC := $(CROSS)gcc $(COMMON_CFLAGS) $(KERNEL_CPU) $(KERNEL_SIZE) $(KERNEL_FAULTS)

# The compiler's own headers, such as stdint.h, and none of the system's.
NO_LIBC = -nostdinc -isystem "$$($(CROSS)gcc -print-file-name=include)"

LEFT_OUT := $(foreach part,$(filter-out $(PARTS),$(ALL_PARTS)),drivers/$(part)/% lib/$(part)/%)
KERNEL_SOURCES := $(filter-out $(LEFT_OUT),\
    $(call sources,boot drivers kernel) $(call files,boot drivers,*.S) $(SHOW_SOURCES))
kernel = $(patsubst %,$(BUILD)/kernel/%.o,$(basename $1))

$(BUILD)/kernel/%.o: %.c $(VALUE_OF)/KERNEL_CC $(OBJECT_RULES) mk/kernel.mk
	$(call compile,$(KERNEL_CC) $(NO_LIBC),tools/explain.sh)

$(BUILD)/kernel/%.o: %.S $(VALUE_OF)/KERNEL_CC $(OBJECT_RULES) mk/kernel.mk
	$(call compile,$(KERNEL_CC))

$(call kernel,$(DEMO_SOURCES)): | $(ART_HEADERS)

# No libgcc: Debian's is built for the i686. kernel/runtime.c has what the compiler calls.
define link_kernel
$(call say,LINK)
$(Q)tools/explain.sh $(CROSS)ld -T linker.ld --gc-sections -z noexecstack $(filter %.o,$^) -o $(partial)
$(finish)
endef

$(ELF): $(call kernel,$(KERNEL_SOURCES)) linker.ld $(VALUE_OF)/KERNEL_SOURCES
	$(link_kernel)
