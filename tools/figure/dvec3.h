// Arithmetic on world positions.
#ifndef TOOLS_FIGURE_DVEC3_H
#define TOOLS_FIGURE_DVEC3_H

#include <dollygrip/vector.h>
#include <math.h>

static inline dg_dvec3 dvec3_add(dg_dvec3 a, dg_dvec3 b) {
    return (dg_dvec3){a.x + b.x, a.y + b.y, a.z + b.z};
}
static inline dg_dvec3 dvec3_sub(dg_dvec3 a, dg_dvec3 b) {
    return (dg_dvec3){a.x - b.x, a.y - b.y, a.z - b.z};
}
static inline dg_dvec3 dvec3_scale(dg_dvec3 a, double by) {
    return (dg_dvec3){a.x * by, a.y * by, a.z * by};
}
static inline double dvec3_dot(dg_dvec3 a, dg_dvec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline double dvec3_length(dg_dvec3 a) { return sqrt(dvec3_dot(a, a)); }
static inline double dvec3_distance(dg_dvec3 a, dg_dvec3 b) {
    return dvec3_length(dvec3_sub(a, b));
}

static inline dg_dvec3 dvec3_cross(dg_dvec3 a, dg_dvec3 b) {
    return (dg_dvec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline dg_dvec3 dvec3_mix(dg_dvec3 a, dg_dvec3 b, double share) {
    return dvec3_add(a, dvec3_scale(dvec3_sub(b, a), share));
}

static inline dg_dvec3 dvec3_min(dg_dvec3 a, dg_dvec3 b) {
    return (dg_dvec3){fmin(a.x, b.x), fmin(a.y, b.y), fmin(a.z, b.z)};
}
static inline dg_dvec3 dvec3_max(dg_dvec3 a, dg_dvec3 b) {
    return (dg_dvec3){fmax(a.x, b.x), fmax(a.y, b.y), fmax(a.z, b.z)};
}

static inline double dvec3_along(dg_dvec3 a, int axis) {
    return axis == 0 ? a.x : axis == 1 ? a.y : a.z;
}

static inline bool dvec3_equal(dg_dvec3 a, dg_dvec3 b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

#endif
