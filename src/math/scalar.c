// Our own circular functions, exponentials and logarithms. Each reduces its argument to a small
// interval, and then sums a Taylor series.
#include "math/scalar.h"

#include <string.h>

// pi/2 as three parts whose first two have 33 significant bits, so that multiplying them by a
// quadrant count under 2^20 is exact.
static const double QUARTER_TURN[3] = {0x1.921fb544p+0, 0x1.0b4611a6p-34, 0x1.3198a2e037073p-69};
static const double EXACT_REDUCTION_LIMIT = 1e6;
// Just under pi/4. Most of a camera's angles are smaller, and need no reduction.
static const double UNREDUCED_LIMIT = 0.785;

// Both series are for |x| <= pi/4. Terms are grouped in pairs, which the CPU overlaps.
static double sine_series(double x) {
    double z = x * x;
    double z2 = z * z;
    double low = (-1.0 / 6 + z * (1.0 / 120)) + z2 * (-1.0 / 5040 + z * (1.0 / 362880));
    double high = (-1.0 / 39916800 + z * (1.0 / 6227020800.0)) +
                  z2 * (-1.0 / 1307674368000.0 + z * (1.0 / 355687428096000.0));
    return x + x * z * (low + z2 * z2 * high);
}

static double cosine_series(double x) {
    double z = x * x;
    double z2 = z * z;
    double low = (-1.0 / 2 + z * (1.0 / 24)) + z2 * (-1.0 / 720 + z * (1.0 / 40320));
    double high = (-1.0 / 3628800 + z * (1.0 / 479001600)) +
                  z2 * (-1.0 / 87178291200.0 + z * (1.0 / 20922789888000.0));
    return 1 + z * (low + z2 * z2 * high);
}

dg_sincos dg_sin_cos(double angle) {
    if (fabs(angle) <= UNREDUCED_LIMIT)
        return (dg_sincos){sine_series(angle), cosine_series(angle)};
    if (!(fabs(angle) <= EXACT_REDUCTION_LIMIT)) {
        if (!isfinite(angle)) return (dg_sincos){NAN, NAN};
        angle = fmod(angle, DG_TAU);
    }
    int32_t quadrant = (int32_t)(angle * (2 / DG_PI) + (angle < 0 ? -0.5 : 0.5));
    double turns = quadrant;
    double x = angle - turns * QUARTER_TURN[0] - turns * QUARTER_TURN[1] - turns * QUARTER_TURN[2];
    double sine = sine_series(x);
    double cosine = cosine_series(x);
    switch ((uint32_t)quadrant % 4) {
    case 0: return (dg_sincos){sine, cosine};
    case 1: return (dg_sincos){cosine, -sine};
    case 2: return (dg_sincos){-sine, -cosine};
    default: return (dg_sincos){-cosine, sine};
    }
}

double dg_tan(double angle) {
    dg_sincos both = dg_sin_cos(angle);
    return both.sin / both.cos;
}

// For 0 <= x <= 1: the angle of the nearest eighth, plus a series for the small remainder.
static double unit_atan(double x) {
    static const double ATAN_OF_EIGHTHS[9] = {
        0.0,
        0.12435499454676143503,
        0.24497866312686415417,
        0.35877067027057222040,
        0.46364760900080611621,
        0.55859931534356243597,
        0.64350110879328438680,
        0.71882999962162450542,
        0.78539816339744830962,
    };
    int eighths = (int)(x * 8 + 0.4999);
    double nearest = eighths * 0.125;
    double rest = eighths == 0 ? x : (x - nearest) / (1 + x * nearest);
    double z = rest * rest;
    double z2 = z * z;
    double series = (-1.0 / 3 + z * (1.0 / 5)) +
                    z2 * ((-1.0 / 7 + z * (1.0 / 9)) + z2 * (-1.0 / 11 + z * (1.0 / 13)));
    return ATAN_OF_EIGHTHS[eighths] + (rest + rest * z * series);
}

double dg_atan2(double y, double x) {
    if (isnan(x) || isnan(y)) return NAN;
    double across = fabs(x);
    double rise = fabs(y);
    double angle;
    if (rise == across) {
        angle = rise == 0 ? 0 : DG_PI / 4;
    } else if (rise < across) {
        angle = unit_atan(rise / across);
    } else {
        angle = DG_PI / 2 - unit_atan(across / rise);
    }
    return copysign(x < 0 ? DG_PI - angle : angle, y);
}

static double other_leg(double x) { return sqrt(dg_max(0, (1 - x) * (1 + x))); }

double dg_asin(double x) { return dg_atan2(x, other_leg(x)); }

double dg_acos(double x) { return dg_atan2(other_leg(x), x); }

double dg_wrap_angle(double angle) {
    if (fabs(angle) > DG_TAU) angle = fmod(angle, DG_TAU);
    if (angle > DG_PI) return angle - DG_TAU;
    if (angle <= -DG_PI) return angle + DG_TAU;
    return angle;
}

// ln 2 in two parts, the first short enough that its product with any exponent is exact.
static const double LN2_HIGH = 0x1.62e42feep-1;
static const double LN2_LOW = 0x1.a39ef35793c76p-33;

// exp(x) - 1 for |x| <= ln(2) / 2.
static double expm1_series(double x) {
    double x2 = x * x;
    double x4 = x2 * x2;
    double low = (1.0 / 2 + x * (1.0 / 6)) + x2 * (1.0 / 24 + x * (1.0 / 120));
    double middle = (1.0 / 720 + x * (1.0 / 5040)) + x2 * (1.0 / 40320 + x * (1.0 / 362880));
    double high =
        (1.0 / 3628800 + x * (1.0 / 39916800)) + x2 * (1.0 / 479001600 + x * (1.0 / 6227020800.0));
    return x + x2 * (low + x4 * (middle + x4 * high));
}

// For an exponent from -1022 to 1023.
static double power_of_two(int exponent) {
    uint64_t bits = (uint64_t)(exponent + 1023) << 52;
    double power;
    memcpy(&power, &bits, sizeof power);
    return power;
}

double dg_exp(double x) {
    if (isnan(x)) return x;
    x = dg_clamp(x, -750, 710);
    int doublings = (int)(x * (1 / DG_LN2) + (x < 0 ? -0.5 : 0.5));
    double rest = x - doublings * LN2_HIGH - doublings * LN2_LOW;
    // Two factors, so that the result itself may overflow or be subnormal.
    int half = doublings / 2;
    return (1 + expm1_series(rest)) * power_of_two(half) * power_of_two(doublings - half);
}

double dg_expm1(double x) { return fabs(x) <= DG_LN2 / 2 ? expm1_series(x) : dg_exp(x) - 1; }

double dg_log(double x) {
    if (x == 0) return -HUGE_VAL;
    if (!(x > 0)) return NAN;
    if (isinf(x)) return x;
    int doublings;
    double mantissa = frexp(x, &doublings);
    if (mantissa < 0.70710678118654752) {
        mantissa *= 2;
        doublings--;
    }
    // ln m = 2 (s + s^3/3 + s^5/5 + ...), where s = (m - 1) / (m + 1).
    double s = (mantissa - 1) / (mantissa + 1);
    double z = s * s;
    static const double ODD_RECIPROCALS[] = {1.0 / 21, 1.0 / 19, 1.0 / 17, 1.0 / 15, 1.0 / 13,
                                             1.0 / 11, 1.0 / 9,  1.0 / 7,  1.0 / 5,  1.0 / 3};
    double series = 0;
    for (size_t i = 0; i < sizeof ODD_RECIPROCALS / sizeof *ODD_RECIPROCALS; i++) {
        series = (series + ODD_RECIPROCALS[i]) * z;
    }
    return doublings * LN2_HIGH + (2 * s + (2 * s * series + doublings * LN2_LOW));
}

double dg_pow(double base, double exponent) {
    if (exponent == 0) return 1;
    return dg_exp(exponent * dg_log(base));
}
