#define VECTOR_BYTES 4
#include "tests/unit/vector/brighten_body.h"
