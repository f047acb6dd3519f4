#define VECTOR_BYTES 4
#include "lib/gfx/raster/span_body.h"
