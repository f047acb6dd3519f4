/* Intel's Software Developer's Manual, volume 2, under CPUID. */
#include "drivers/cpu/features.h"

#include "drivers/cpu/instructions.h"

#define LEAF_FEATURES 0x01U
#define LEAF_MORE_FEATURES 0x07U
#define LEAF_TSC_RATIO 0x15U
#define LEAF_FREQUENCY 0x16U
#define LEAF_EXTENDED 0x80000000U
#define LEAF_POWER 0x80000007U
#define LEAF_ADDRESS_BITS 0x80000008U

/* LEAF_FEATURES */
enum { EAX_FAMILY_SHIFT = 8, EAX_FAMILY_MASK = 0xF, FAMILY_PENTIUM_PRO = 6 };
enum { EDX_TSC = BIT(4), EDX_PAE = BIT(6), EDX_APIC = BIT(9), EDX_PAT = BIT(16) };
enum { EDX_FXSAVE = BIT(24), EDX_SSE2 = BIT(26), ECX_XSAVE = BIT(26), ECX_AVX = BIT(28) };
/* LEAF_MORE_FEATURES, LEAF_POWER and LEAF_FREQUENCY */
enum { EBX_AVX2 = BIT(5), EDX_INVARIANT_TSC = BIT(8), EAX_BASE_MHZ = 0xFFFF };

enum { PAE_ADDRESS_BITS = 36, LEAVES_PER_RANGE = 0x10000 };

struct cpu_features cpu_features;

/* Zeros for a leaf that the CPU lacks, where CPUID itself would give another leaf's values. */
static struct cpuid leaf(uint32_t number)
{
    uint32_t first = number & LEAF_EXTENDED;
    uint32_t last = cpu_has_cpuid() ? cpu_id(first).eax : 0;

    if (number > last || last - first >= LEAVES_PER_RANGE)
        return (struct cpuid){0};
    return cpu_id(number);
}

static uint64_t stated_tsc_hz(void)
{
    struct cpuid ratio = leaf(LEAF_TSC_RATIO);

    if (ratio.eax && ratio.ebx && ratio.ecx)
        return (uint64_t)ratio.ecx * ratio.ebx / ratio.eax;
    /* Skylake and Kaby Lake leave out the crystal's rate, but count at their base frequency. */
    return (leaf(LEAF_FREQUENCY).eax & EAX_BASE_MHZ) * 1000000ULL;
}

void features_detect(void)
{
    struct cpuid id = leaf(LEAF_FEATURES);
    uint8_t address_bits = (uint8_t)leaf(LEAF_ADDRESS_BITS).eax;

    cpu_features = (struct cpu_features){
        .tsc = id.edx & EDX_TSC,
        .invariant_tsc = leaf(LEAF_POWER).edx & EDX_INVARIANT_TSC,
        .stated_tsc_hz = stated_tsc_hz(),
        .apic = (id.edx & EDX_APIC) &&
                (id.eax >> EAX_FAMILY_SHIFT & EAX_FAMILY_MASK) >= FAMILY_PENTIUM_PRO,
        .pae = id.edx & EDX_PAE,
        .pat = id.edx & EDX_PAT,
        .address_bits = address_bits ? address_bits : PAE_ADDRESS_BITS,
        .sse2 = (id.edx & EDX_SSE2) && (id.edx & EDX_FXSAVE),
        .avx2 =
            (id.ecx & ECX_XSAVE) && (id.ecx & ECX_AVX) && (leaf(LEAF_MORE_FEATURES).ebx & EBX_AVX2),
    };
}
