#include "lib/math/fixed.h"

enum { QUARTER_TURN = FIX_TURN / 4, HALF_TURN = FIX_TURN / 2 };

HOT fixed fix_mul(fixed a, fixed b)
{
    return fix_saturate(((int64_t)a * b + FIX_HALF) >> FIX_BITS);
}

/* a / b in 16.16, with `bias` added before rounding down. */
static uint64_t ratio(uint32_t a, uint32_t b, uint32_t bias)
{
    return (((uint64_t)a << FIX_BITS) + bias) / b;
}

HOT fixed fix_div(fixed a, fixed b)
{
    if (b == 0)
        return a == 0 ? 0 : a < 0 ? FIX_MIN : FIX_MAX;

    /* Halves round up, which for a negative quotient is towards zero. */
    bool negative = (a < 0) != (b < 0);
    uint32_t divisor = int_distance(b, 0);
    int64_t size = ratio(int_distance(a, 0), divisor, (divisor - negative) / 2);

    return fix_saturate(negative ? -size : size);
}

/* Newton's method, from a power of two that is too large: it falls until it reaches the root. */
HOT int int_sqrt(uint32_t value)
{
    if (value == 0)
        return 0;

    uint32_t root, better = BIT((33 - __builtin_clz(value)) / 2); /* half its bits, rounded up */
    do {
        root = better;
        better = (root + value / root) / 2;
    } while (better < root);
    return root;
}

/* The nearest root of up to 2^63. That of the top bits is so close that one step completes it. */
static fixed wide_sqrt(uint64_t value)
{
    uint32_t high = value >> 32;
    int shift = high ? (33 - __builtin_clz(high)) / 2 : 0;
    uint64_t root = (uint64_t)int_sqrt(value >> 2 * shift) << shift;

    if (root > UINT16_MAX) /* some bits were dropped */
        root = (root + value / root) / 2;
    while (root * root > value)
        root--;
    return fix_saturate(root + (value - root * root > root));
}

fixed fix_sqrt(fixed value)
{
    return value < 0 ? 0 : wide_sqrt((uint64_t)value << FIX_BITS);
}

fixed fix_hypot(fixed x, fixed y)
{
    return wide_sqrt((uint64_t)((int64_t)x * x) + (uint64_t)((int64_t)y * y));
}

/* Sine and arctangent are both polynomials in odd powers, worked out with 30 bits of fraction. */
enum { FINE_BITS = 30, TERMS = 5 };
#define FINE(constant) ((int32_t)((constant) * (1 << FINE_BITS)))

static int32_t fine_mul(int32_t a, int32_t b)
{
    return (int64_t)a * b >> FINE_BITS;
}

/* terms[0] x + terms[1] x^3 + terms[2] x^5 ..., for x in -1..1. */
static inline int32_t odd_polynomial(const int32_t terms[TERMS], int32_t x)
{
    int32_t square = fine_mul(x, x), sum = terms[TERMS - 1];

    for (int i = TERMS - 2; i >= 0; i--)
        sum = terms[i] + fine_mul(sum, square);
    return fine_mul(sum, x);
}

HOT fixed fix_sin(fixed angle)
{
    /* Taylor's series of sin(x pi/2): the terms are (pi/2)^n / n!. */
    static const int32_t terms[TERMS] = {FINE(1.570796327), FINE(-0.645964098), FINE(0.079692626),
                                         FINE(-0.004681754), FINE(0.000160441)};
    enum { SPARE_BITS = FINE_BITS - FIX_BITS };

    /* The second quarter mirrors the first, and the second half is the first upside down. */
    fixed folded = QUARTER_TURN - int_abs((angle & (HALF_TURN - 1)) - QUARTER_TURN);
    int32_t fine = odd_polynomial(terms, folded * (FINE(1) / QUARTER_TURN));
    fixed size = (fine + (1 << (SPARE_BITS - 1))) >> SPARE_BITS;

    return angle & HALF_TURN ? -size : size;
}

fixed fix_cos(fixed angle)
{
    return fix_sin((angle & (FIX_TURN - 1)) + QUARTER_TURN);
}

HOT fixed fix_atan2(fixed y, fixed x)
{
    /* Hastings's approximation of atan(x), in radians. */
    static const int32_t terms[TERMS] = {FINE(0.9998660), FINE(-0.3302995), FINE(0.1801410),
                                         FINE(-0.0851330), FINE(0.0208351)};
    const int32_t radian = FIX(128 / 3.14159265);

    /* Solve it in the first octant, where the slope is at most 1, and mirror the answer. */
    uint32_t run = int_distance(x, 0), rise = int_distance(y, 0);
    bool steep = rise > run;
    uint32_t minor = steep ? run : rise, major = steep ? rise : run;

    if (major == 0)
        return 0;

    int32_t slope = ratio(minor, major, major / 2) << (FINE_BITS - FIX_BITS);
    fixed angle = fine_mul(odd_polynomial(terms, slope), radian);

    if (steep)
        angle = QUARTER_TURN - angle;
    if (x < 0)
        angle = HALF_TURN - angle;
    return y < 0 ? -angle : angle;
}
