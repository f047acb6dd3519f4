#define VECTOR_BYTES 4
#include "lib/color/fade_body.h"
