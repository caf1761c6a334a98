// Arithmetic on single numbers.
//
// The transcendental functions are our own because libm's results differ between platforms, and
// glibc's even between CPUs. These use only operations that IEEE 754 defines exactly, so a build
// gives the same bits everywhere. The core takes nothing inexact from libm.
#ifndef DG_MATH_SCALAR_H
#define DG_MATH_SCALAR_H

#include <dollygrip/curve.h>
#include <dollygrip/vector.h>

#include <math.h>

// mingw-w64's forms of these narrow a double in a branch that is never taken, and so warn.
#ifdef __MINGW32__
#undef isfinite
#undef isinf
#undef isnan
#undef signbit
#define isfinite __builtin_isfinite
#define isinf __builtin_isinf
#define isnan __builtin_isnan
#define signbit __builtin_signbit
#endif

#define DG_TAU (2 * DG_PI)
#define DG_DEGREE (DG_PI / 180)
#define DG_LN2 0.69314718055994530942

typedef struct dg_sincos {
    double sin, cos;
} dg_sincos;

/// Within a few ulps up to 1e6 radians; beyond that the error grows with the angle's own rounding.
dg_sincos dg_sin_cos(double angle);
double dg_tan(double angle);
double dg_atan2(double y, double x);
/// These two clamp their argument to [-1, 1], since it is usually a rounded dot product.
double dg_asin(double x);
double dg_acos(double x);
double dg_exp(double x);
/// exp(x) - 1, accurate for small x.
double dg_expm1(double x);
double dg_log(double x);
/// For a base that is not negative.
double dg_pow(double base, double exponent);

/// The same direction as an angle in (-pi, pi].
double dg_wrap_angle(double angle);

static inline double dg_sin(double angle) { return dg_sin_cos(angle).sin; }
static inline double dg_cos(double angle) { return dg_sin_cos(angle).cos; }

static inline double dg_min(double a, double b) { return a < b ? a : b; }
static inline double dg_max(double a, double b) { return a > b ? a : b; }
static inline double dg_clamp(double x, double low, double high) {
    return dg_min(dg_max(x, low), high);
}
static inline double dg_lerp(double a, double b, double t) { return a + (b - a) * t; }

/// From 0 to 1 as `t` goes from 0 to 1, starting and ending at rest.
static inline double dg_smoothstep(double t) { return t * t * (3 - 2 * t); }

/// False for NaN.
static inline bool dg_within(double x, double low, double high) { return x >= low && x <= high; }
static inline bool dg_is_coordinate(double x) { return fabs(x) <= DG_MAX_COORDINATE; }
static inline bool dg_is_duration(double x) { return x >= 0 && isfinite(x); }

/// curve.c: the curve's value at `x`, or `empty` when it has no keys.
double dg_curve_at(const dg_curve *curve, double x, double empty);

#endif
