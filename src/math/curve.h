#ifndef DG_MATH_CURVE_H
#define DG_MATH_CURVE_H

#include <dollygrip/curve.h>

/// The curve's value at `x`, or `empty` when it has no keys.
double dg_curve_at(const dg_curve *curve, double x, double empty);

#endif
