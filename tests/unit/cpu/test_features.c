#include "drivers/cpu/features.h"
#include "drivers/simd/enable.h"
#include "tests/unit/cpu/fake_cpu.h"
#include "tests/unit/support/unit.h"

static const struct fake_cpu skylake = {
    .has_cpuid = true,
    .basic = {[0] = {0x16},
              [1] = {0x506E3, 0, 0x7FFAFBBF, 0xBFEBFBFF},
              [7] = {0, 0x029C6FBF},
              [0x15] = {2, 284, 0},
              [0x16] = {3400}},
    .extended = {[0] = {0x80000008}, [7] = {.edx = 0x100}, [8] = {0x3027}},
    .cr0 = 0x1D, /* with the FPU emulated and a task switched, as some firmware leaves it */
};

TEST(a_486_without_cpuid_has_nothing_and_is_not_touched)
{
    cpu = (struct fake_cpu){0};
    features_detect();
    assert_false(cpu_features.tsc || cpu_features.pae || cpu_features.apic || cpu_features.pat);
    assert_int_equal(simd_enable(SIMD_AVX2), SIMD_OFF);
}

TEST(leaves_that_a_pentium_lacks_are_not_believed)
{
    cpu = (struct fake_cpu){.has_cpuid = true, .basic = {{1}, {0x52C, 0x20, 0x20, 0x3BF}}};
    features_detect();
    assert_true(cpu_features.tsc);
    assert_false(cpu_features.invariant_tsc || cpu_features.stated_tsc_hz);
    assert_false(cpu_features.apic); /* it has one, but not the MSR */
    assert_int_equal(cpu_features.address_bits, 36);
}

TEST(the_tsc_rate_comes_from_the_crystal_or_else_the_base_frequency)
{
    cpu = skylake;
    features_detect();
    assert_true(cpu_features.invariant_tsc && cpu_features.apic);
    assert_int_equal(cpu_features.address_bits, 39);
    assert_int_equal(cpu_features.stated_tsc_hz, 3400000000);

    cpu.basic[0x15].ecx = 38400000;
    features_detect();
    assert_int_equal(cpu_features.stated_tsc_hz, 5452800000);
}

TEST(simd_is_switched_on_up_to_the_limit)
{
    cpu = skylake;
    assert_int_equal(simd_enable(SIMD_SSE2), SIMD_SSE2);
    assert_true(cpu.cr0 == 0x33 && cpu.cr4 == 0x600 && cpu.xcr0 == 0);
    assert_int_equal(simd_enable(SIMD_AVX2), SIMD_AVX2);
    assert_true(cpu.cr4 == 0x40600 && cpu.xcr0 == 7);

    cpu.basic[1].ecx &= ~(1U << 26); /* a hypervisor may offer AVX2 without XSAVE */
    assert_int_equal(simd_enable(SIMD_AVX2), SIMD_SSE2);
}
