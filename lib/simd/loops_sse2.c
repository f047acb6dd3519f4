#define VECTOR_BYTES 16
#define NARROWER_LOOPS plain_loops
#include "lib/simd/loops_body.h"
