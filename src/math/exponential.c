// Exponentials and logarithms: take out whole powers of two, then sum a series.
#include "math/scalar.h"

#include <string.h>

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
