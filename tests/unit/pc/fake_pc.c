/* The CPU, the bus and the serial port. */
#include "tests/unit/pc/fake_pc.h"

#include <string.h>

#include "drivers/cpu/features.h"
#include "drivers/cpu/instructions.h"
#include "drivers/cpu/interrupts.h"
#include "drivers/cpu/io.h"
#include "drivers/cpu/pic.h"
#include "drivers/modern/apic.h"
#include "drivers/modern/counters.h"
#include "drivers/platform/physical.h"
#include "drivers/platform/serial.h"
#include "drivers/time/clock.h"
#include "drivers/time/sleep.h"
#include "tests/unit/support/unit.h"

struct pc pc;
struct cpu_features cpu_features;

static jmp_buf triple_fault;
static uint8_t uart_line;
static uint64_t uart_busy_until;

void pc_work(uint64_t time)
{
    uint64_t end = pc.now + time;

    for (uint64_t next; pc.interrupts_on && (next = next_interrupt_time()) <= end;) {
        pc.now = next > pc.now ? next : pc.now;
        deliver_interrupt();
    }
    pc.now = end > pc.now ? end : pc.now;
}

static void access_hardware(void)
{
    pc_work(pc.model.access_time ? pc.model.access_time : US);
}

void pc_interrupt(int vector)
{
    bool were_on = pc.interrupts_on;

    pc.interrupts_on = false;
    interrupts_dispatch(&(struct interrupt_frame){.vector = vector});
    pc.interrupts_on = were_on;
}

static bool uart_port(uint16_t port, bool write, uint32_t *value)
{
    if (port < 0x3F8 || port > 0x3FF || pc.model.uart == MISSING)
        return false;

    bool ready = pc.model.uart == WORKING && pc.now >= uart_busy_until;
    if (port == 0x3FB)
        *value = uart_line = write ? *value : uart_line;
    if (port == 0x3FD)
        *value = ready ? 0x60 : 0;
    if (port == 0x3F8 && write && uart_line == 0x03) {
        assert_true(ready);
        uart_busy_until = pc.now + 87 * US;
        size_t length = strlen(pc.serial);
        pc.serial[length] = length + 1 < sizeof pc.serial ? (char)*value : 0;
    }
    return true;
}

static uint32_t use_port(uint16_t port, bool write, uint32_t value)
{
    access_hardware();
    if (write && (port == RESET_PORT || (port == 0xCF9 && value == 0x06)))
        pc.resets[strlen(pc.resets)] = port == RESET_PORT ? 'a' : 'c';
    if (timers_port(port, write, &value) || vga_port(port, write, &value) ||
        pic_port(port, write, &value) || i8042_port(port, write, &value) ||
        uart_port(port, write, &value))
        return value;
    return UINT32_MAX;
}

uint8_t inb(uint16_t port)
{
    return use_port(port, false, 0);
}

uint32_t inl(uint16_t port)
{
    return use_port(port, false, 0);
}

void outb(uint16_t port, uint8_t value)
{
    use_port(port, true, value);
}

static uint32_t use_memory(uintptr_t address, bool write, uint32_t value)
{
    access_hardware();
    if (address - APIC_ADDRESS < 0x1000) {
        assert_int_equal(pc.model.apic, XAPIC);
        return apic_access(address - APIC_ADDRESS, write, value);
    }
    assert_in_range(address, HPET_ADDRESS, HPET_ADDRESS + 0x3FF);
    return hpet_access(address - HPET_ADDRESS, write, value);
}

uint32_t mmio_read32(const void *address)
{
    return use_memory((uintptr_t)address, false, 0);
}

void mmio_write32(void *address, uint32_t value)
{
    use_memory((uintptr_t)address, true, value);
}

void *physical_map(uint64_t physical, size_t size, enum caching caching)
{
    assert_true(size > 0 && caching == CACHE_OFF);
    return physical == 0xA0000 ? vga.memory : (void *)(uintptr_t)physical;
}

static uint32_t use_x2apic(uint32_t msr, bool write, uint32_t value)
{
    access_hardware();
    assert_int_equal(pc.model.apic, X2APIC);
    assert_in_range(msr, 0x800, 0x83F); /* so the base MSR, which is locked, is never written */
    return apic_access((msr - 0x800) * 16, write, value);
}

uint64_t cpu_read_msr(uint32_t msr)
{
    assert_int_not_equal(pc.model.apic, NO_APIC);
    if (msr == 0x1B)
        return APIC_ADDRESS | 0x900 | (pc.model.apic == X2APIC ? 0x400 : 0);
    return use_x2apic(msr, false, 0);
}

void cpu_write_msr(uint32_t msr, uint64_t value)
{
    use_x2apic(msr, true, value);
}

uint64_t cpu_read_tsc(void)
{
    access_hardware();
    assert_int_not_equal(pc.model.tsc, MISSING);
    return pc.model.tsc == STUCK ? 12345 : counts(pc.now, TSC_HZ);
}

bool cpu_disable_interrupts(void)
{
    bool were_on = pc.interrupts_on;

    pc.interrupts_on = false;
    return were_on;
}

void cpu_set_interrupts(bool on)
{
    pc.interrupts_on = on;
    pc_work(0);
}

void cpu_sleep(void)
{
    uint64_t wake = next_interrupt_time();

    assert_false(pc.interrupts_on);
    assert_true(wake != NEVER);
    if (wake > pc.now) {
        pc.asleep += wake - pc.now;
        pc.now = wake;
    }
    deliver_interrupt();
}

void cpu_stop(void)
{
    fail_msg("the CPU stopped");
    __builtin_trap();
}

void cpu_triple_fault(void)
{
    longjmp(triple_fault, 1);
}

void pc_expect_triple_fault(void (*action)(void))
{
    if (setjmp(triple_fault) == 0) {
        action();
        fail_msg("there was no triple fault");
    }
}

struct acpi pc_acpi(void)
{
    /* An HPET on a PC with an APIC is left for the driver to find. */
    return (struct acpi){
        .pm_timer = {ACPI_PORT, PM_TIMER_PORT},
        .hpet = {ACPI_MEMORY, pc.model.apic == NO_APIC ? HPET_ADDRESS : 0},
        .reset = {ACPI_PORT, RESET_PORT},
    };
}

void pc_boot(struct pc_model model)
{
    pc = (struct pc){.model = model, .now = 3 * SECOND};
    cpu_features = (struct cpu_features){
        .tsc = model.tsc != MISSING,
        .invariant_tsc = model.invariant_tsc,
        .stated_tsc_hz = model.tsc_rate_stated ? TSC_HZ : 0,
        .apic = model.apic != NO_APIC,
    };
    uart_busy_until = 0;
    timers_reset();
    controllers_reset();
    i8042_reset();
    vga_reset();

    struct acpi acpi = pc_acpi();
    serial_start();
    apic_start(pic_start());
    clock_start(model.core_alone ? (struct counter){0} : counters_choose(&acpi));
    cpu_set_interrupts(true);
    sleep_start(model.core_alone ? NULL : apic_find_alarm);
}

void pc_assert_said(const char *text)
{
    if (!strstr(pc.serial, text))
        fail_msg("COM1 lacks '%s':%s", text, pc.serial);
}
