#define VECTOR_BYTES 16
#include "lib/display/scaler_body.h"
