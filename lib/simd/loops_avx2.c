#define VECTOR_BYTES 32
#define NARROWER_LOOPS loops_sse2
#include "lib/simd/loops_body.h"
