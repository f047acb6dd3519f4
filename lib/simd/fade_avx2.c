#define VECTOR_BYTES 32
#include "lib/color/fade_body.h"
