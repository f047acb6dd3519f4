#include <string.h>

#include "drivers/cpu/idt_layout.h"
#include "drivers/time/clock.h"
#include "drivers/time/sleep.h"
#include "drivers/video/pacer.h"
#include "tests/unit/pc/fake_pc.h"
#include "tests/unit/support/unit.h"

/* Runs the clock's pacing for `ticks`, and checks them against the fake's own time. */
static void assert_keeps_time(int ticks, uint64_t work_a_frame)
{
    struct pacer pacer = pacer_start(false);
    uint64_t start = pc.now;
    int done = 0;

    pc.asleep = 0;
    while (done < ticks) {
        pc_work(work_a_frame);
        done += pacer_wait(&pacer);
    }

    uint64_t right = done * SECOND / 70;
    assert_in_range(pc.now - start, right - right / 200, right + right / 200 + work_a_frame);
}

static int take_digit(int *number, int base)
{
    int digit = *number % base;

    *number /= base;
    return digit;
}

TEST(every_combination_with_a_known_clock_keeps_time_and_sleeps_if_it_can)
{
    for (int i = 0; i < 3 * 3 * 3 * 2 * 4 * 3; i++) {
        int rest = i;
        struct pc_model model = {.access_time = 8 * US};
        model.pit = take_digit(&rest, 3);
        model.hpet = take_digit(&rest, 3);
        model.pm_timer = take_digit(&rest, 3);
        model.pic = take_digit(&rest, 2);
        model.apic = take_digit(&rest, 3);
        model.invariant_tsc = model.tsc_rate_stated = rest == 3;
        model.tsc = rest % 3;
        if (model.pit != WORKING && model.hpet != WORKING && model.pm_timer != WORKING &&
            !model.tsc_rate_stated)
            continue;

        pc_boot(model);
        assert_null(strstr(pc.serial, "guessed"));
        assert_keeps_time(10, 0);

        bool pit_wakes = model.pit == WORKING && model.pic == WORKING;
        pc_assert_said(pit_wakes ? "sleep: pit" : model.apic ? "sleep: apic" : "sleep: none");
        if (pit_wakes || model.apic)
            assert_true(pc.asleep > 10 * SECOND / 70 * 95 / 100);
    }
}

TEST(the_best_counter_is_chosen)
{
    pc_boot((struct pc_model){.invariant_tsc = true});
    pc_assert_said("clock: tsc 4");
    pc_boot((struct pc_model){0});
    pc_assert_said("clock: pm-timer 3579545 Hz");
    pc_boot((struct pc_model){.pm_timer = MISSING});
    pc_assert_said("clock: hpet 23999999 Hz");
    pc_boot((struct pc_model){.pm_timer = MISSING, .hpet = MISSING, .tsc = MISSING});
    pc_assert_said("clock: pit 1193182 Hz");
}

TEST(the_pm_timer_wraps_without_a_jump)
{
    pc_boot((struct pc_model){.tsc = MISSING});
    assert_keeps_time(70 * 15, 2 * MS);
}

TEST(a_counter_that_steps_back_makes_no_jump)
{
    pc_boot((struct pc_model){.tsc = MISSING});

    uint64_t before = clock_now();
    pc.pm_timer_skew = -200;
    assert_int_equal(clock_now(), before);
    assert_in_range(clock_now(), before + 1, before + 3);
}

TEST(frames_longer_than_the_pit_can_count_lose_no_time)
{
    pc_boot((struct pc_model){.core_alone = true});
    pc_assert_said("clock: pit");
    assert_keeps_time(70 * 30, 200 * MS);
}

TEST(the_bios_tick_from_an_hpet_is_not_taken_for_the_pit)
{
    pc_boot((struct pc_model){.hpet_makes_bios_tick = true, .apic = X2APIC});
    pc_assert_said("sleep: apic");
    assert_keeps_time(70, 0);
}

TEST(with_no_counter_of_known_rate_it_says_so_and_never_hangs)
{
    for (enum health tsc = WORKING; tsc <= STUCK; tsc++) {
        pc_boot((struct pc_model){.pit = STUCK, .hpet = MISSING, .pm_timer = MISSING, .tsc = tsc});
        pc_assert_said("guessed");

        uint64_t time = clock_now() + 10000;
        sleep_until(time);
        assert_true(clock_now() >= time);
    }
}

TEST(spurious_interrupts_and_nmis_change_nothing)
{
    pc_boot((struct pc_model){.apic = XAPIC});
    pc.pic_ends[0] = pc.pic_ends[1] = 0;

    pc_interrupt(INTERRUPT_PIC + 7);
    assert_int_equal(pc.pic_ends[0], 0);
    pc_interrupt(INTERRUPT_PIC + 15); /* the first PIC did see a real one on its cascade line */
    assert_int_equal(pc.pic_ends[0], 1);
    assert_int_equal(pc.pic_ends[1], 0);

    pc_interrupt(EXCEPTION_NMI);
    pc_interrupt(INTERRUPT_UNEXPECTED);
    pc_interrupt(63); /* the APIC's spurious one */
    assert_keeps_time(70, 0);
}
