/* Intel's Software Developer's Manual, volume 3, on system programming for SSE and XSAVE. */
#include "drivers/simd/enable.h"

#include "drivers/cpu/features.h"
#include "drivers/cpu/instructions.h"

enum simd_level simd_enable(enum simd_level limit)
{
    features_detect();
    if (limit < SIMD_SSE2 || !cpu_features.sse2)
        return SIMD_OFF;

    uintptr_t cr0 = cpu_read_cr0() & ~(CR0_EMULATE_FPU | CR0_TASK_SWITCHED);
    cpu_write_cr0(cr0 | CR0_MONITOR_FPU | CR0_NATIVE_FPU_ERRORS);
    cpu_write_cr4(cpu_read_cr4() | CR4_SSE | CR4_SSE_EXCEPTIONS);
    if (limit < SIMD_AVX2 || !cpu_features.avx2)
        return SIMD_SSE2;

    cpu_write_cr4(cpu_read_cr4() | CR4_XSAVE);
    cpu_write_xcr0(XCR0_X87 | XCR0_SSE | XCR0_AVX);
    return SIMD_AVX2;
}
