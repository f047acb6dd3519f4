/* Numbers and text into a buffer, as snprintf does it. */
#pragma once

#include <stdarg.h>

#include "lib/util.h"

/* Knows %d %i %u %o %x %X %c %s %p and %%, with all of C's flags, widths, precisions and lengths.
 * From any other conversion on, such as %f, it copies the pattern as it is. Cuts the result to fit
 * and always ends it with a zero, unless `size` is 0. Returns the length written, which unlike
 * snprintf's is never past the buffer. */
int format_text(char *out, size_t size, const char *pattern, ...) PRINTF_LIKE(3, 4);
int format_list(char *out, size_t size, const char *pattern, va_list arguments) PRINTF_LIKE(3, 0);
