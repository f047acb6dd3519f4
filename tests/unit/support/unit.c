#include "tests/unit/support/unit.h"

#include <stdlib.h>

#include "lib/panic.h"

static struct CMUnitTest *tests;
static size_t count;

void unit_add(const char *name, CMUnitTestFunction test, const void *state)
{
    struct CMUnitTest *more = realloc(tests, (count + 1) * sizeof *tests);

    if (!more)
        abort();
    tests = more;
    tests[count++] = (struct CMUnitTest){name, test, .initial_state = (void *)state};
}

static void on_panic(const char *cause, uintptr_t address)
{
    (void)address;
    fail_msg("panic: %s", cause);
}

int main(void)
{
    panic_set_handler(on_panic);
    return count == 0 || _cmocka_run_group_tests("tests", tests, count, NULL, NULL) != 0;
}
