#include "drivers/time/sleep.h"

#include "drivers/cpu/instructions.h"
#include "drivers/cpu/pic.h"
#include "drivers/platform/log.h"
#include "drivers/time/clock.h"
#include "drivers/time/pit.h"

/* An alarm is trusted once it has rung this often within the time. Once is not enough: some
 * firmware stops the PIT, and feeds its line with the BIOS's 18 Hz tick from another timer. */
enum { TEST_RINGS = 4, TEST_RING_US = 250, TEST_US = 100000 };

/* Closer to the time than this, it is not worth going to sleep. */
enum { SHORTEST_SLEEP_US = 20 };

static struct alarm alarm;
static volatile int rings;

static void set_alarm(uint64_t microseconds)
{
    if (microseconds > CLOCK_LONGEST_GAP_US)
        microseconds = CLOCK_LONGEST_GAP_US;
    alarm.set(microseconds * alarm.hz / MICROSECONDS + 1);
}

/* The alarm also rings while the CPU is busy, so that the clock never misses a wrap. */
static void on_alarm(void)
{
    rings++;
    clock_now();
    if (alarm.set)
        set_alarm(CLOCK_LONGEST_GAP_US);
}

static bool try_alarm(struct alarm candidate)
{
    uint64_t deadline = clock_now() + TEST_US;

    if (!candidate.set)
        return false;
    for (int i = 0; i < TEST_RINGS; i++) {
        cpu_set_interrupts(false);
        alarm = candidate;
        rings = 0;
        set_alarm(TEST_RING_US);
        cpu_set_interrupts(true);

        while (clock_now() < deadline && !rings)
            continue;
        if (!rings) {
            alarm.set = NULL;
            return false;
        }
    }
    return true;
}

static bool try_pit(void)
{
    pic_attach(IRQ_TIMER, on_alarm);
    if (try_alarm((struct alarm){"pit", pit_set_alarm, PIT_HZ}))
        return true;
    pic_attach(IRQ_TIMER, NULL);
    return false;
}

void sleep_start(alarm_finder *offered)
{
    alarm.set = NULL;

    /* The PIT comes first, since the other timers of some older CPUs stop while they sleep. */
    bool found = try_pit() || (offered && try_alarm(offered(on_alarm)));

    log_fact("sleep: %s", found ? alarm.name : "none, polling");
}

void sleep_until(uint64_t time)
{
    for (uint64_t now = 0; now < time;) {
        bool interrupts = cpu_disable_interrupts();
        now = clock_now();
        if (alarm.set && now + SHORTEST_SLEEP_US < time) {
            set_alarm(time - now);
            cpu_sleep();
        }
        cpu_set_interrupts(interrupts);
    }
}
