#include "drivers/platform/log.h"

#include "drivers/platform/serial.h"
#include "lib/format.h"
#include "lib/string.h"

static struct fact {
    const void *subject;
    char text[LOG_LINE_BYTES];
} facts[LOG_FACTS];
static int fact_count;

static void drop(int index)
{
    mem_move(&facts[index], &facts[index + 1], (--fact_count - index) * sizeof *facts);
}

void log_line(const char *pattern, ...)
{
    char line[LOG_LINE_BYTES];
    va_list arguments;

    va_start(arguments, pattern);
    format_list(line, sizeof line, pattern, arguments);
    va_end(arguments);
    serial_write_line(line);
}

void log_status(const void *subject, const char *pattern, ...)
{
    va_list arguments;

    log_forget(subject);
    if (fact_count == LOG_FACTS)
        drop(LOG_FACTS / 2);

    struct fact *fact = &facts[fact_count++];
    fact->subject = subject;
    va_start(arguments, pattern);
    format_list(fact->text, sizeof fact->text, pattern, arguments);
    va_end(arguments);
    serial_write_line(fact->text);
}

void log_forget(const void *subject)
{
    for (int i = 0; subject && i < fact_count; i++)
        if (facts[i].subject == subject)
            drop(i);
}

void log_append_facts(char *page, size_t size)
{
    for (int i = 0; i < fact_count; i++)
        string_append(page, size, "%s\n", facts[i].text);
}
