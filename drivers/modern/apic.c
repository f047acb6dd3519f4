/* Intel's Software Developer's Manual, volume 3, the chapter on the APIC. Its registers are in
 * memory (xAPIC) or are MSRs (x2APIC); we keep the firmware's choice, since recent PCs lock it. An
 * entry of the local vector table (LVT) says what becomes of one source of interrupts. */
#include "drivers/modern/apic.h"

#include "drivers/cpu/features.h"
#include "drivers/cpu/instructions.h"
#include "drivers/cpu/interrupts.h"
#include "drivers/cpu/io.h"
#include "drivers/modern/paging.h"
#include "drivers/time/clock.h"

enum { MSR_APIC_BASE = 0x1B, BASE_X2APIC = BIT(10), BASE_ENABLED = BIT(11) };
enum { MSR_X2APIC_FIRST = 0x800, REGISTER_SPACING = 16 };

enum {
    APIC_VERSION = 0x030,
    APIC_TASK_PRIORITY = 0x080,
    APIC_END_OF_INTERRUPT = 0x0B0,
    APIC_SPURIOUS = 0x0F0,
    APIC_LVT_TIMER = 0x320,
    APIC_LVT_THERMAL = 0x330,
    APIC_LVT_PERFORMANCE = 0x340,
    APIC_LVT_LINT0 = 0x350,
    APIC_LVT_ERROR = 0x370,
    APIC_TIMER_INITIAL = 0x380,
    APIC_TIMER_CURRENT = 0x390,
    APIC_TIMER_DIVIDE = 0x3E0,
};
/* APIC_VERSION: the number of the last LVT entry tells which of them exist. */
enum { VERSION_LAST_LVT_SHIFT = 16, LAST_LVT_WITH_PERFORMANCE = 4, LAST_LVT_WITH_THERMAL = 5 };
enum { SPURIOUS_APIC_ON = BIT(8) };
enum { LVT_FROM_PIC = 7 << 8, LVT_MASKED = BIT(16) };
enum { DIVIDE_BY_16 = 3 };

enum { PRIORITY_CLASSES = 16 };

/* On a Pentium Pro, the low four bits of the spurious vector must be set. */
enum { INTERRUPT_TIMER = INTERRUPT_SPARE, INTERRUPT_SPURIOUS = INTERRUPT_SPARE | 0xF };

static bool x2apic;
static uint8_t *registers; /* when not x2apic */
static void (*timer_handler)(void);

static uint32_t read_register(int offset)
{
    if (x2apic)
        return (uint32_t)cpu_read_msr(MSR_X2APIC_FIRST + offset / REGISTER_SPACING);
    return mmio_read32(registers + offset);
}

static void write_register(int offset, uint32_t value)
{
    if (x2apic)
        cpu_write_msr(MSR_X2APIC_FIRST + offset / REGISTER_SPACING, value);
    else
        mmio_write32(registers + offset, value);
}

static void on_interrupt(int vector)
{
    if (vector == INTERRUPT_TIMER && timer_handler)
        timer_handler();
    write_register(APIC_END_OF_INTERRUPT, 0);
}

void apic_start(bool with_pic)
{
    uint64_t base = cpu_features.apic ? cpu_read_msr(MSR_APIC_BASE) : 0;

    x2apic = (base & BASE_ENABLED) && (base & BASE_X2APIC);
    registers = NULL;
    if ((base & BASE_ENABLED) && !x2apic)
        registers = physical_map(base & -(uint64_t)PAGE_BYTES, PAGE_BYTES, CACHE_OFF);
    if (!x2apic && !registers)
        return;

    uint8_t last_lvt = read_register(APIC_VERSION) >> VERSION_LAST_LVT_SHIFT;
    write_register(APIC_SPURIOUS, SPURIOUS_APIC_ON | INTERRUPT_SPURIOUS);
    write_register(APIC_TASK_PRIORITY, 0);
    write_register(APIC_LVT_LINT0, with_pic ? LVT_FROM_PIC : LVT_MASKED);
    write_register(APIC_LVT_TIMER, LVT_MASKED | INTERRUPT_TIMER);
    write_register(APIC_LVT_ERROR, LVT_MASKED | INTERRUPT_UNEXPECTED);
    if (last_lvt >= LAST_LVT_WITH_PERFORMANCE)
        write_register(APIC_LVT_PERFORMANCE, LVT_MASKED | INTERRUPT_UNEXPECTED);
    if (last_lvt >= LAST_LVT_WITH_THERMAL)
        write_register(APIC_LVT_THERMAL, LVT_MASKED | INTERRUPT_UNEXPECTED);

    /* An interrupt that the firmware never finished would block all those below it. */
    for (int i = 0; i < PRIORITY_CLASSES; i++)
        write_register(APIC_END_OF_INTERRUPT, 0);
    for (int vector = INTERRUPT_TIMER; vector <= INTERRUPT_UNEXPECTED; vector++)
        interrupts_attach(vector, on_interrupt);
}

static void set_timer(uint32_t count)
{
    write_register(APIC_TIMER_INITIAL, count);
}

static uint64_t read_timer(void)
{
    return ~read_register(APIC_TIMER_CURRENT); /* it counts down */
}

struct alarm apic_find_alarm(void (*handler)(void))
{
    struct counter timer = {"apic", read_timer, UINT32_MAX, 0};
    struct counter clock = {"clock", clock_now, UINT64_MAX, MICROSECONDS};

    if (!x2apic && !registers)
        return (struct alarm){0};
    timer_handler = handler;
    set_timer(0);
    write_register(APIC_TIMER_DIVIDE, DIVIDE_BY_16);
    write_register(APIC_LVT_TIMER, INTERRUPT_TIMER);
    set_timer(UINT32_MAX);
    if (!counter_runs(&timer))
        return (struct alarm){0};
    return (struct alarm){"apic", set_timer, counter_measure_hz(&timer, &clock)};
}
