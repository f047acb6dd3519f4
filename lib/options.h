/* The kernel's command line, which the preview takes too: words of NAME=VALUE, in any letter case.
 *
 * There is no list of all the options. Whoever owns one asks for it, with its default and what it
 * allows, and a word that nobody has asked for in the end is an error. */
#pragma once

#include "lib/util.h"

enum { OPTIONS_LINE_MAX = 1023, OPTIONS_ERRORS_MAX = 5, OPTIONS_ERROR_BYTES = 400 };

struct options {
    char line[OPTIONS_LINE_MAX + 1]; /* each word is blanked out once it has been read */
    char names[200];                 /* that were asked for */
    int error_count;
    char errors[(OPTIONS_ERRORS_MAX + 1) * OPTIONS_ERROR_BYTES]; /* lines that end in '\n' */
};

void options_init(struct options *options, const char *line);

/* Each of these gives the last good value of the option `name`, or else `fallback`. */

uint32_t options_number(struct options *options, const char *name, uint32_t fallback,
                        uint32_t limit);

/* The value's place among `choices`, which end with NULL. */
int options_choice(struct options *options, const char *name, int fallback,
                   const char *const *choices);
#define CHOICES(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Adds the words that are left to `errors`. */
void options_finish(struct options *options);
