#define VECTOR_BYTES 4
#include "lib/display/scaler_body.h"
