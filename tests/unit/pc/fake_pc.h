/* A PC with the quirks of real ones, for the drivers to run on. Time passes only as they touch it.
 * Its numbers come from the data sheets, not from the drivers' headers. A driver that breaks a
 * device's rules fails the test. */
#pragma once

#include "drivers/modern/acpi.h"
#include "lib/input/keyboard.h"

#define US 1000ULL /* in nanoseconds, like all the fake's times */
#define MS (1000 * US)
#define SECOND (1000 * MS)
#define NEVER UINT64_MAX

enum health { WORKING, MISSING /* reads all ones */, STUCK };
enum apic_kind { NO_APIC, XAPIC, X2APIC };
enum retrace_kind { RETRACE_REAL, RETRACE_TOGGLES, RETRACE_ALWAYS, RETRACE_NEVER };

enum { PM_TIMER_PORT = 0x1808, RESET_PORT = 0xB2 };
#define HPET_ADDRESS 0xFED00000U
#define APIC_ADDRESS 0xFEE00000U
#define TSC_HZ 4700000000ULL

/* All zeros is an ordinary PC with no APIC. */
struct pc_model {
    enum health pit, hpet, pm_timer, pic, tsc, i8042, uart, vga;
    enum apic_kind apic;
    enum retrace_kind retrace;
    uint64_t frame_time; /* from one retrace to the next; 0 for mode 13h's own */
    bool invariant_tsc, tsc_rate_stated, no_keyboard_irq;
    bool core_alone;           /* the kernel has no optional parts */
    bool hpet_makes_bios_tick; /* at 18 Hz, on the PIT's line */
    uint64_t access_time;      /* of a port; 0 for a microsecond */
};

extern struct pc {
    struct pc_model model;
    uint64_t now, asleep;
    bool interrupts_on;
    int pm_timer_skew; /* added to its next reading */
    char serial[4096];
    char resets[8]; /* a letter for each way that was tried */
    int pic_ends[2];
} pc;

/* Builds the PC, and starts the drivers of its serial port, clock and interrupts. */
void pc_boot(struct pc_model model);
struct acpi pc_acpi(void);

/* The CPU computes for this long, taking interrupts. */
void pc_work(uint64_t time);
void pc_interrupt(int vector);
void pc_assert_said(const char *text);

/* Runs `action` until it has made the CPU triple-fault. */
void pc_expect_triple_fault(void (*action)(void));

/* fake_timers.c and fake_interrupts.c */
void timers_reset(void);
bool timers_port(uint16_t port, bool write, uint32_t *value);
uint32_t hpet_access(uint32_t offset, bool write, uint32_t value);
uint64_t counts(uint64_t time, uint64_t hz);
uint64_t timer_irq_time(void);
void timer_irq_taken(void);

void controllers_reset(void);
bool pic_port(uint16_t port, bool write, uint32_t *value);
uint32_t apic_access(uint32_t offset, bool write, uint32_t value);
uint64_t next_interrupt_time(void);
void deliver_interrupt(void);

/* fake_i8042.c */
enum { FROM_MOUSE = 0x100 };
void i8042_reset(void);
bool i8042_port(uint16_t port, bool write, uint32_t *value);
void i8042_send(const int *bytes, int count);
uint64_t i8042_irq_time(int *line);
extern uint8_t i8042_configuration;

/* fake_vga.c */
extern struct fake_vga {
    uint8_t misc, sequencer[8], graphics[16], crtc[32], attributes[32], dac[768], dac_mask;
    bool picture_fed;
    _Alignas(4) uint8_t memory[0x20000];
    uint8_t font[8192];
    int dac_writes, dac_writes_in_view; /* the second: while the beam was drawing */
    uint64_t phase;
} vga;
void vga_reset(void);
bool vga_port(uint16_t port, bool write, uint32_t *value);
uint64_t vga_since_retrace(void);
