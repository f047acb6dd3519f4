#include "lib/string.h"

#include "lib/format.h"

static int length_before(const char *text, char stop)
{
    int length = 0;

    while (text[length] && text[length] != stop)
        length++;
    return length;
}

int string_length(const char *text)
{
    return length_before(text, '\0');
}

bool string_equal(const char *a, const char *b)
{
    while (*a && *a == *b)
        a++, b++;
    return *a == *b;
}

bool string_spells(const char *text, int length, const char *word)
{
    for (int i = 0; i < length; i++)
        if (!word[i] || char_lower(text[i]) != char_lower(word[i]))
            return false;
    return !word[length];
}

int string_line_length(const char *text)
{
    return length_before(text, '\n');
}

const char *string_next_line(const char *text)
{
    text += string_line_length(text);
    return *text ? text + 1 : text;
}

void string_append(char *buffer, size_t size, const char *pattern, ...)
{
    size_t used = (size_t)string_length(buffer);
    va_list arguments;

    va_start(arguments, pattern);
    format_list(buffer + used, size - used, pattern, arguments);
    va_end(arguments);
}
