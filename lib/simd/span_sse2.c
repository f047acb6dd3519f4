#define VECTOR_BYTES 16
#include "lib/gfx/raster/span_body.h"
