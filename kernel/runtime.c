/* The functions that GCC calls by itself, even in freestanding code. Debian's libgcc has some of
 * them, but with instructions that a 486 lacks. */
#include "lib/util.h"

/* NOLINTBEGIN(bugprone-reserved-identifier): the compiler chose these names. */
#pragma GCC diagnostic ignored "-Wmissing-prototypes"

/* Four bytes at any address, which may alias anything. */
typedef uint32_t __attribute__((may_alias, aligned(1))) word;

void *memcpy(void *to, const void *from, size_t size)
{
    void *next = to;
    size_t words = size / sizeof(word), bytes = size % sizeof(word);

    __asm__ volatile("rep movsl" : "+D"(next), "+S"(from), "+c"(words) : : "memory");
    __asm__ volatile("rep movsb" : "+D"(next), "+S"(from), "+c"(bytes) : : "memory");
    return to;
}

void *memmove(void *to, const void *from, size_t size)
{
    uint8_t *target = to;
    const uint8_t *source = from;

    /* Our memcpy goes upwards, which is right unless the target starts within the source. */
    if ((uintptr_t)target - (uintptr_t)source >= size)
        return memcpy(to, from, size);
    for (; size >= sizeof(word); size -= sizeof(word))
        ((word *)(target + size))[-1] = ((const word *)(source + size))[-1];
    while (size--)
        target[size] = source[size];
    return to;
}

void *memset(void *to, int value, size_t size)
{
    void *next = to;
    size_t words = size / sizeof(word), bytes = size % sizeof(word);
    uint32_t four = (uint8_t)value * 0x01010101U;

    __asm__ volatile("rep stosl" : "+D"(next), "+c"(words) : "a"(four) : "memory");
    __asm__ volatile("rep stosb" : "+D"(next), "+c"(bytes) : "a"(four) : "memory");
    return to;
}

int memcmp(const void *a, const void *b, size_t size)
{
    const uint8_t *x = a, *y = b, *end = x + size;

    for (size_t words = size / sizeof(word); words && *(const word *)x == *(const word *)y; words--)
        x += sizeof(word), y += sizeof(word);
    for (; x < end; x++, y++)
        if (*x != *y)
            return *x - *y;
    return 0;
}

/* The CPU divides 64 bits by 32, if the quotient fits in 32: `high` must be below `divisor`. */
static uint32_t divide_step(uint32_t high, uint32_t low, uint32_t divisor)
{
    __asm__("divl %2" : "+a"(low), "+d"(high) : "rm"(divisor) : "cc");
    return low;
}

uint64_t __udivdi3(uint64_t dividend, uint64_t divisor)
{
    uint32_t high = dividend >> 32, narrow = (uint32_t)divisor;

    if (divisor == narrow) /* long division, with two digits of 32 bits */
        return (uint64_t)(high / narrow) << 32 | divide_step(high % narrow, dividend, narrow);

    /* Dividing by the divisor's top 32 bits gives the quotient, or one more. */
    int dropped = 32 - __builtin_clz(divisor >> 32);
    uint32_t estimate = divide_step(high >> 1, dividend >> 1, divisor >> dropped) >> (dropped - 1);
    uint64_t quotient = estimate ? estimate - 1 : 0;
    return quotient + (dividend - quotient * divisor >= divisor);
}

uint64_t __udivmoddi4(uint64_t dividend, uint64_t divisor, uint64_t *remainder)
{
    uint64_t quotient = __udivdi3(dividend, divisor);

    *remainder = dividend - quotient * divisor;
    return quotient;
}

uint64_t __umoddi3(uint64_t dividend, uint64_t divisor)
{
    return dividend - __udivdi3(dividend, divisor) * divisor;
}

static uint64_t magnitude(int64_t value)
{
    return value < 0 ? -(uint64_t)value : (uint64_t)value;
}

int64_t __divdi3(int64_t dividend, int64_t divisor)
{
    uint64_t quotient = __udivdi3(magnitude(dividend), magnitude(divisor));

    return (int64_t)((dividend < 0) != (divisor < 0) ? -quotient : quotient);
}

int64_t __divmoddi4(int64_t dividend, int64_t divisor, int64_t *remainder)
{
    int64_t quotient = __divdi3(dividend, divisor);

    *remainder = dividend - quotient * divisor;
    return quotient;
}

int64_t __moddi3(int64_t dividend, int64_t divisor)
{
    return dividend - __divdi3(dividend, divisor) * divisor;
}

/* NOLINTEND(bugprone-reserved-identifier) */
