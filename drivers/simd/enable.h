/* SIMD instructions fault until the kernel has said that it knows of their registers. */
#pragma once

#include "lib/gfx/simd.h"

/* Switches on the best instruction set that the CPU has, up to `limit`, and returns it. */
enum simd_level simd_enable(enum simd_level limit);
