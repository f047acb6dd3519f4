/* The little that is needed of strings, since there is no libc. */
#pragma once

#include "lib/util.h"

int string_length(const char *text);

bool string_equal(const char *a, const char *b);

/* Do the `length` characters at `text`, in any letter case, spell `word`? */
bool string_spells(const char *text, int length, const char *word);

/* The number of characters before the first '\n', or before the end. */
int string_line_length(const char *text);

/* What follows the first '\n'; the empty end of `text` if there is none. */
const char *string_next_line(const char *text);

/* Adds formatted text to the string in `buffer`, as far as it fits in `size` bytes. */
void string_append(char *buffer, size_t size, const char *pattern, ...) PRINTF_LIKE(3, 4);

static inline char char_lower(char character)
{
    return character >= 'A' && character <= 'Z' ? (char)(character - 'A' + 'a') : character;
}
