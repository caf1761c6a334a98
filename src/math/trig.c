// Circular functions: reduce the argument to a small interval, then sum a Taylor series.
#include "math/scalar.h"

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
