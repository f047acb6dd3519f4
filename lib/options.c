#include "lib/options.h"

#include "lib/format.h"
#include "lib/string.h"

enum { QUOTED_MAX = 40 }; /* characters of a bad word */

/* NAME=VALUE. Without an '=', the name is the whole word and the value is empty. */
struct word {
    char *text, *value;
    int length, name_length, value_length;
};

static bool is_blank(char character)
{
    return (uint8_t)character <= ' ';
}

/* Moves on to the next word. To begin, set `text` alone. Returns false at the end of the line. */
static bool next_word(struct word *word)
{
    char *at = word->text + word->length;

    while (*at && is_blank(*at))
        at++;
    word->text = at;
    while (!is_blank(*at) && *at != '=')
        at++;
    word->name_length = (int)(at - word->text);
    word->value = at += *at == '=';
    while (!is_blank(*at))
        at++;
    word->value_length = (int)(at - word->value);
    word->length = (int)(at - word->text);
    return word->length > 0;
}

static void add_error(struct options *options, const struct word *word, const char *advice)
{
    if (++options->error_count <= OPTIONS_ERRORS_MAX)
        string_append(options->errors, sizeof options->errors, "%.*s: %s\n",
                      int_min(word->length, QUOTED_MAX), word->text, advice);
}

void options_init(struct options *options, const char *line)
{
    *options = (struct options){0};

    int length = format_text(options->line, sizeof options->line, "%s", line);
    if (line[length]) {
        while (length > 0 && !is_blank(line[length])) /* half a word could mean something else */
            options->line[--length] = '\0';
        options->error_count++;
        string_append(options->errors, sizeof options->errors,
                      "too long: only the first %d characters count\n", OPTIONS_LINE_MAX);
    }
}

static bool read_number(const struct word *word, uint32_t limit, uint32_t *value)
{
    uint64_t number = 0;

    for (int i = 0; i < word->value_length; i++) {
        number = number * 10 + (uint8_t)(word->value[i] - '0');
        if (!int_within(word->value[i], '0', '9' + 1) || number > limit)
            return false;
    }
    if (word->value_length)
        *value = (uint32_t)number;
    return word->value_length;
}

static bool read_choice(const struct word *word, const char *const *choices, uint32_t *value)
{
    for (int i = 0; choices[i]; i++) {
        if (string_spells(word->value, word->value_length, choices[i])) {
            *value = i;
            return true;
        }
    }
    return false;
}

/* It is a number if `choices` is NULL. */
static uint32_t read_option(struct options *options, const char *name, uint32_t value,
                            uint32_t limit, const char *const *choices)
{
    char advice[OPTIONS_ERROR_BYTES - 2 * QUOTED_MAX];

    string_append(options->names, sizeof options->names, *options->names ? ", %s" : "%s", name);
    format_text(advice, sizeof advice, choices ? "use %s=" : "use %s=N, from 0 to %u", name,
                (unsigned)limit);
    for (int i = 0; choices && choices[i]; i++)
        string_append(advice, sizeof advice,
                      !i               ? "%s"
                      : choices[i + 1] ? ", %s"
                                       : " or %s",
                      choices[i]);

    for (struct word word = {.text = options->line}; next_word(&word);) {
        if (!string_spells(word.text, word.name_length, name))
            continue;
        if (!(choices ? read_choice(&word, choices, &value) : read_number(&word, limit, &value)))
            add_error(options, &word, advice);
        mem_set(word.text, ' ', word.length);
    }
    return value;
}

uint32_t options_number(struct options *options, const char *name, uint32_t fallback,
                        uint32_t limit)
{
    return read_option(options, name, fallback, limit, NULL);
}

int options_choice(struct options *options, const char *name, int fallback,
                   const char *const *choices)
{
    return (int)read_option(options, name, fallback, 0, choices);
}

void options_finish(struct options *options)
{
    char advice[OPTIONS_ERROR_BYTES - 2 * QUOTED_MAX];

    format_text(advice, sizeof advice, "unknown; the options are %s", options->names);
    for (struct word word = {.text = options->line}; next_word(&word);)
        add_error(options, &word, advice);
    if (options->error_count > OPTIONS_ERRORS_MAX)
        string_append(options->errors, sizeof options->errors, "and %d more\n",
                      options->error_count - OPTIONS_ERRORS_MAX);
}
