#define VECTOR_BYTES 32
#include "tests/unit/vector/brighten_body.h"
