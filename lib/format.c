#include "lib/format.h"

/* Wider than any buffer, and small enough that sums of widths cannot overflow. */
enum { WIDEST = 100 * 1000 * 1000 };

/* The flags, in the order of "-0+ #". */
enum { LEFT = BIT(0), ZEROS = BIT(1), PLUS = BIT(2), SPACE = BIT(3), ALTERNATE = BIT(4) };

struct output {
    char *next;
    size_t room; /* not counting the closing zero */
};

/* What stands between a % and its letter. */
struct field {
    unsigned flags;
    int width, precision; /* a negative precision is none */
    int size;             /* of the argument, in bytes */
};

static void put(struct output *out, char character, int times)
{
    for (; times > 0 && out->room > 0; times--, out->room--)
        *out->next++ = character;
}

static void put_text(struct output *out, const char *text, int length)
{
    for (; length > 0 && out->room > 0; length--, out->room--)
        *out->next++ = *text++;
}

/* The text's length, but no more than `most`, unless that is negative. */
static int length_of(const char *text, int most)
{
    int length = 0;

    while (length != most && text[length])
        length++;
    return length;
}

/* A sign or 0x, leading zeros and the text, with spaces to fill the width. */
static void put_field(struct output *out, const struct field *field, const char *prefix, int zeros,
                      const char *text, int length)
{
    int prefix_length = length_of(prefix, -1);
    int padding = field->width - prefix_length - zeros - length;

    if (!(field->flags & LEFT)) {
        if (field->flags & ZEROS && field->precision < 0)
            zeros += int_max(padding, 0);
        else
            put(out, ' ', padding);
        padding = 0;
    }
    put_text(out, prefix, prefix_length);
    put(out, '0', zeros);
    put_text(out, text, length);
    put(out, ' ', padding);
}

static void put_number(struct output *out, const struct field *field, char letter, uint64_t value)
{
    bool is_signed = letter == 'd' || letter == 'i';
    unsigned base = is_signed || letter == 'u' ? 10 : letter == 'o' ? 8 : 16;
    uint64_t mask = UINT64_MAX >> (64 - 8 * field->size);
    const char *prefix = "";
    char digits[sizeof "1777777777777777777777"]; /* 64 bits in octal */
    int first = COUNT_OF(digits);

    if (is_signed && (value & mask) > mask / 2) {
        prefix = "-";
        value = -value;
    } else if (is_signed) {
        prefix = field->flags & PLUS ? "+" : field->flags & SPACE ? " " : "";
    } else if (base == 16 && field->flags & ALTERNATE && (value & mask)) {
        prefix = letter == 'X' ? "0X" : "0x";
    }
    for (value &= mask; value;) {
        /* On a 32-bit CPU, dividing 64 bits is a slow call. */
        uint64_t rest = value >> 32 ? value / base : (uint32_t)value / base;
        int digit = (int)(value - rest * base);

        digits[--first] = digit < 10 ? '0' + digit : (letter == 'X' ? 'A' : 'a') + digit - 10;
        value = rest;
    }

    /* The precision is the least number of digits, and %#o always begins with 0. */
    int length = COUNT_OF(digits) - first, least = field->precision < 0 ? 1 : field->precision;
    int zeros = int_max(least - length, base == 8 && field->flags & ALTERNATE);

    put_field(out, field, prefix, zeros, digits + first, length);
}

static int index_of(char character, const char *set)
{
    for (int i = 0; set[i]; i++)
        if (set[i] == character)
            return i;
    return -1;
}

static int read_count(const char **pattern, va_list *arguments)
{
    int count = 0;

    if (**pattern == '*') {
        ++*pattern;
        return int_clamp(va_arg(*arguments, int), -WIDEST, WIDEST);
    }
    while (**pattern >= '0' && **pattern <= '9')
        count = int_min(count * 10 + *(*pattern)++ - '0', WIDEST);
    return count;
}

/* Leaves `*pattern` at the conversion's letter. */
static struct field read_field(const char **pattern, va_list *arguments)
{
    struct field field = {.precision = -1, .size = sizeof(int)};

    for (int flag; (flag = index_of(**pattern, "-0+ #")) >= 0; ++*pattern)
        field.flags |= BIT(flag);
    field.width = read_count(pattern, arguments);
    field.flags |= field.width < 0 ? LEFT : 0;
    field.width = int_abs(field.width);
    if (**pattern == '.') {
        ++*pattern;
        field.precision = read_count(pattern, arguments);
    }
    for (;; ++*pattern) {
        if (**pattern == 'h')
            field.size = (*pattern)[-1] == 'h' ? sizeof(char) : sizeof(short);
        else if (**pattern == 'j' || (**pattern == 'l' && (*pattern)[-1] == 'l'))
            field.size = sizeof(long long);
        else if (**pattern == 'l' || **pattern == 'z' || **pattern == 't')
            field.size = sizeof(long); /* as are size_t and ptrdiff_t, in the kernel and the host */
        else
            return field;
    }
}

/* Moves `*pattern` from a conversion's % to its letter, unless it is one that we cannot do. */
static bool put_conversion(struct output *out, const char **pattern, va_list *arguments)
{
    const char *end = *pattern + 1;
    struct field field = read_field(&end, arguments);
    char letter = *end;
    bool wide = end[-1] == 'l';

    if (index_of(letter, "diuoxX") >= 0) {
        bool is_long = field.size > (int)sizeof(int);
        uint64_t value =
            is_long ? va_arg(*arguments, uint64_t) : (uint64_t)va_arg(*arguments, unsigned);
        put_number(out, &field, letter, value);
    } else if (letter == 'p') {
        uintptr_t address = (uintptr_t)va_arg(*arguments, void *);
        field.flags |= ALTERNATE;
        field.size = sizeof address;
        if (address)
            put_number(out, &field, 'x', address);
        else
            put_field(out, &field, "(nil)", 0, "", 0);
    } else if (letter == 's' && !wide) {
        const char *text = va_arg(*arguments, const char *);
        text = text ? text : "(null)";
        put_field(out, &field, "", 0, text, length_of(text, field.precision));
    } else if ((letter == 'c' && !wide) || letter == '%') {
        char character = letter == 'c' ? (char)va_arg(*arguments, int) : letter;
        put_field(out, &field, "", 0, &character, 1);
    } else {
        return false;
    }
    *pattern = end;
    return true;
}

int format_list(char *out, size_t size, const char *pattern, va_list arguments)
{
    if (size == 0)
        return 0;

    struct output output = {out, size - 1};
    va_list rest;

    va_copy(rest, arguments);
    for (; *pattern; pattern++) {
        if (*pattern != '%')
            put(&output, *pattern, 1);
        else if (!put_conversion(&output, &pattern, &rest))
            break; /* its argument's size is unknown, so the next ones cannot be found */
    }
    put_text(&output, pattern, length_of(pattern, -1));
    va_end(rest);
    *output.next = '\0';
    return (int)(output.next - out);
}

int format_text(char *out, size_t size, const char *pattern, ...)
{
    va_list arguments;

    va_start(arguments, pattern);
    int length = format_list(out, size, pattern, arguments);
    va_end(arguments);
    return length;
}
