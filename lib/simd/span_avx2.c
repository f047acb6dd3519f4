#define VECTOR_BYTES 32
#include "lib/gfx/raster/span_body.h"
