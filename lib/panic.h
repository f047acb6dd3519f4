/* The way out when a program cannot go on. The kernel shows its crash screen; the host aborts. */
#pragma once

#include "lib/util.h"

/* Is given the cause, as one line, and the address that called panic(). Must not return. */
typedef void panic_handler(const char *cause, uintptr_t address);

void panic_set_handler(panic_handler *handler);

_Noreturn void panic(const char *pattern, ...) PRINTF_LIKE(1, 2);
