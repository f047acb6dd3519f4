#define VECTOR_BYTES 1
#include "lib/gfx/raster/span_body.h"
