/* What the kernel tells its user. Every line goes to COM1; a fact also stays on the F2 page. */
#pragma once

#include "lib/util.h"

enum { LOG_FACTS = 32, LOG_LINE_BYTES = 256 };

void log_line(const char *pattern, ...) PRINTF_LIKE(1, 2);

/* For a fact that will not change, such as "keyboard: ps2". If the page is full, it keeps its first
 * half, which tells of the PC, and the latest of the rest. */
#define log_fact(...) log_status(NULL, __VA_ARGS__)

/* For a fact about `subject`, which is any address. It replaces the last one about that subject. */
void log_status(const void *subject, const char *pattern, ...) PRINTF_LIKE(2, 3);
void log_forget(const void *subject);

/* Adds the facts to the string in `page`, as lines that end in '\n'. */
void log_append_facts(char *page, size_t size);
