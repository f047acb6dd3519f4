#include "lib/math/ease.h"

int ease_mix(int from, int to, fixed t)
{
    return fix_saturate(from + (((int64_t)to * t - (int64_t)from * t + FIX_HALF) >> FIX_BITS));
}

fixed ease_ramp(int tick, int start, int end)
{
    if (tick >= end)
        return FIX_ONE;
    return tick <= start ? 0 : fix_div(fix_sub(tick, start), fix_sub(end, start));
}

fixed ease_between(int tick, int start, int end)
{
    return ease_smooth(ease_ramp(tick, start, end));
}

fixed ease_in(fixed t)
{
    t = int_clamp(t, 0, FIX_ONE);
    return fix_mul(t, t);
}

fixed ease_out(fixed t)
{
    return FIX_ONE - ease_in(fix_sub(FIX_ONE, t));
}

/* Smoothstep, 3t^2 - 2t^3, rounded only once so that it never steps backwards. */
fixed ease_smooth(fixed t)
{
    t = int_clamp(t, 0, FIX_ONE);
    return ((int64_t)t * t * (3 * FIX_ONE - 2 * t) + BIT(31)) >> 32;
}

int ease_towards(int value, int target, int step)
{
    return int_clamp(target, fix_sub(value, step), fix_add(value, step));
}

fixed ease_angle(int tick, int period)
{
    /* One tick to a turn looks like standing still, and INT32_MIN % -1 would trap. */
    if (period >= -1 && period <= 1)
        return 0;
    return fix_div(tick % period, period) * (FIX_TURN / FIX_ONE) & (FIX_TURN - 1);
}

int ease_wave(int tick, int period, int amplitude)
{
    return fix_mul(amplitude, fix_sin(ease_angle(tick, period)));
}
