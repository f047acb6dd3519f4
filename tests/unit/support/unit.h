/* cmocka, with the headers that it wants before it. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* Adds a test to those that main() runs. */
void unit_add(const char *name, CMUnitTestFunction test, const void *state);

/* Opens a test function, which adds itself, so that none can be left out. */
#define TEST(name)                                            \
    static void name(void **state);                           \
    __attribute__((constructor)) static void add_##name(void) \
    {                                                         \
        unit_add(#name, name, NULL);                          \
    }                                                         \
    static void name(__attribute__((unused)) void **state)
