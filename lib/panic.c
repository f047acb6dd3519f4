#include "lib/panic.h"

#include "lib/format.h"

static panic_handler *current_handler;

void panic_set_handler(panic_handler *handler)
{
    current_handler = handler;
}

void panic(const char *pattern, ...)
{
    char cause[120];
    va_list arguments;

    va_start(arguments, pattern);
    format_list(cause, sizeof cause, pattern, arguments);
    va_end(arguments);
    for (char *at = cause; *at; at++)
        if (*at == '\n')
            *at = ' ';

    /* One byte back from the return address lies within the call itself. */
    if (current_handler)
        current_handler(cause, (uintptr_t)__builtin_return_address(0) - 1);
    __builtin_trap();
}
