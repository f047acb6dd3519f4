#define VECTOR_BYTES 16
#include "tests/unit/vector/brighten_body.h"
