#define VECTOR_BYTES 16
#include "lib/color/fade_body.h"
