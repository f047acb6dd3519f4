/* What this CPU offers beyond a 486, by CPUID. Only the parts ask. */
#pragma once

#include "lib/util.h"

struct cpu_features {
    bool tsc, invariant_tsc; /* a time stamp counter; one whose rate never changes */
    uint64_t stated_tsc_hz;  /* 0 unless CPUID gives it */
    bool apic;               /* a local APIC, and the MSR that locates it */
    bool pae, pat;           /* physical address extension; page attribute table */
    int address_bits;        /* of a physical address */
    bool sse2, avx2;
};

/* Valid after features_detect(). */
extern struct cpu_features cpu_features;

void features_detect(void);
