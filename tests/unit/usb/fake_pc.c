#include "tests/unit/usb/fake_pc.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "drivers/platform/log.h"
#include "drivers/platform/pci.h"
#include "drivers/time/clock.h"
#include "drivers/usb/usb.h"
#include "tests/unit/usb/fake_xhci.h"

enum { FRAME_MS = 14, PATIENCE_MS = 20000, MAX_CLOCK_READS_A_POLL = 200 };

struct pc pc;

static _Alignas(4096) uint8_t memory[2 << 20];
static struct keyboard the_keyboard;
static int ms_since_poll, clock_reads;
static const void *subjects[COUNT_OF(pc.facts)];

void pc_broken(const char *rule, const char *file, int line)
{
    print_error("%s:%d: at %d ms the driver broke the rule %s\nCOM1:\n%.800s", file, line,
                (int)(pc.now / 1000), rule, pc.com1);
    _Exit(EXIT_FAILURE); /* cmocka would jump out of a coroutine, which confuses ASan */
}

void pc_reset(void)
{
    memset(&pci_list, 0, sizeof pci_list);
    memset(&pc, 0, sizeof pc);
    pc.frame_ms = FRAME_MS;
    pc.arena = arena_over(memory, sizeof memory);
    arena_reset(&pc.arena);
    ms_since_poll = 0;
    usb_start(&pc.arena, &the_keyboard);
}

void pc_run(int milliseconds)
{
    static bool busy;

    for (int i = 0; i < milliseconds; i++, ms_since_poll++) {
        /* As the kernel does: once a frame, and while busy, in the time that drawing leaves. */
        if (ms_since_poll >= pc.frame_ms)
            ms_since_poll = 0;
        bool spare = ms_since_poll >= pc.frame_ms / 4 && ms_since_poll < pc.frame_ms - 1;
        if (ms_since_poll == 0 || (busy && spare && ms_since_poll % 2 == 0))
            busy = usb_poll();
        clock_reads = 0;
        pc.now += MS(1);
        fake_xhci_tick();
    }
}

int pc_run_until(const char *fact)
{
    int elapsed = 0;

    for (; !pc_facts(fact); elapsed++) {
        REQUIRE(elapsed < PATIENCE_MS);
        pc_run(1);
    }
    return elapsed;
}

int pc_facts(const char *start)
{
    int count = 0;

    for (int i = 0; i < COUNT_OF(pc.facts); i++)
        count += pc.facts[i][0] == start[0] && !strncmp(pc.facts[i], start, strlen(start));
    return count;
}

int pc_said(const char *text)
{
    int count = 0;

    for (const char *at = pc.com1; (at = strstr(at, text)); at++)
        count++;
    return count;
}

/* Time stands still during a poll, so a driver that waits in one is caught here. */
uint64_t clock_now(void)
{
    REQUIRE(++clock_reads < MAX_CLOCK_READS_A_POLL);
    return pc.now;
}

#define FORMAT_LINE(line, pattern)                     \
    char line[sizeof pc.facts[0]];                     \
    va_list arguments;                                 \
    va_start(arguments, pattern);                      \
    vsnprintf(line, sizeof(line), pattern, arguments); \
    va_end(arguments)

void log_line(const char *pattern, ...)
{
    FORMAT_LINE(line, pattern);
    size_t used = strlen(pc.com1);

    snprintf(pc.com1 + used, sizeof pc.com1 - used, "%s\n", line);
}

void log_status(const void *subject, const char *pattern, ...)
{
    FORMAT_LINE(line, pattern);
    int place = 0;

    log_forget(subject);
    while (place < COUNT_OF(pc.facts) && pc.facts[place][0])
        place++;
    REQUIRE(place < COUNT_OF(pc.facts) && !strstr(line, "(null)"));
    memcpy(pc.facts[place], line, sizeof line);
    subjects[place] = subject;
    log_line("%s", line);
}

void log_forget(const void *subject)
{
    for (int i = 0; subject && i < COUNT_OF(pc.facts); i++)
        if (subjects[i] == subject)
            pc.facts[i][0] = 0;
}

void keyboard_press(struct keyboard *keyboard, enum key key)
{
    REQUIRE(keyboard == &the_keyboard && key >= KEY_A && key < KEY_COUNT);
    pc.down[key]++;
    pc.presses[pc.press_count++ % COUNT_OF(pc.presses)] = key;
}

void keyboard_release(struct keyboard *keyboard, enum key key)
{
    REQUIRE(keyboard == &the_keyboard && pc.down[key] > 0);
    pc.down[key]--;
}
