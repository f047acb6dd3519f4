#include "tests/unit/support/unit.h"

#include <stdlib.h>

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

int main(void)
{
    return count == 0 || _cmocka_run_group_tests("tests", tests, count, NULL, NULL) != 0;
}
