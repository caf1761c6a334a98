// Monotone cubic interpolation, so that a camera driven by a curve has no kink at a key.
#include "math/scalar.h"

static double secant(const dg_vec2 *keys, uint32_t first) {
    return ((double)keys[first + 1].y - keys[first].y) /
           ((double)keys[first + 1].x - keys[first].x);
}

// The harmonic mean of the neighbouring secants is never steep enough to overshoot.
static double slope_at_key(const dg_curve *curve, uint32_t key) {
    if (key == 0 || key + 1 == curve->count) return 0;
    double before = secant(curve->keys, key - 1);
    double after = secant(curve->keys, key);
    return before * after > 0 ? 2 * before * after / (before + after) : 0;
}

double dg_curve_at(const dg_curve *curve, double x, double empty) {
    if (curve->count == 0) return empty;
    const dg_vec2 *keys = curve->keys;
    if (x <= keys[0].x) return keys[0].y;
    uint32_t key = 0;
    while (key + 1 < curve->count && x >= keys[key + 1].x) key++;
    if (key + 1 == curve->count) return keys[key].y;

    double width = (double)keys[key + 1].x - keys[key].x;
    double t = (x - keys[key].x) / width;
    double rise = secant(keys, key) * t * t * (3 - 2 * t);
    double lean =
        t * (1 - t) * (slope_at_key(curve, key) * (1 - t) - slope_at_key(curve, key + 1) * t);
    return keys[key].y + width * (rise + lean);
}
