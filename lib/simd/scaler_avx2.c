#define VECTOR_BYTES 32
#include "lib/display/scaler_body.h"
