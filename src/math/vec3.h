// Vectors. The core computes in doubles throughout, and narrows only what it publishes.
#ifndef DG_MATH_VEC3_H
#define DG_MATH_VEC3_H

#include "math/scalar.h"

typedef dg_dvec3 vec3;

// The axes of the default space, which the core works in.
#define VEC3_ZERO ((vec3){0, 0, 0})
#define VEC3_RIGHT ((vec3){1, 0, 0})
#define VEC3_UP ((vec3){0, 1, 0})
#define VEC3_BACK ((vec3){0, 0, 1})
#define VEC3_FORWARD ((vec3){0, 0, -1})

static inline vec3 vec3_widen(dg_vec3 v) { return (vec3){v.x, v.y, v.z}; }
static inline dg_vec3 vec3_narrow(vec3 v) { return (dg_vec3){(float)v.x, (float)v.y, (float)v.z}; }

/// For a vector that has only just been stored. Plain assignment loads two coordinates at once,
/// which stalls the CPU until both stores have finished.
static inline vec3 vec3_copy(vec3 v) { return (vec3){v.x, v.y, v.z}; }

static inline vec3 vec3_add(vec3 a, vec3 b) { return (vec3){a.x + b.x, a.y + b.y, a.z + b.z}; }
static inline vec3 vec3_sub(vec3 a, vec3 b) { return (vec3){a.x - b.x, a.y - b.y, a.z - b.z}; }
static inline vec3 vec3_scale(vec3 v, double s) { return (vec3){v.x * s, v.y * s, v.z * s}; }

/// `start + direction * amount`.
static inline vec3 vec3_along(vec3 start, vec3 direction, double amount) {
    return vec3_add(start, vec3_scale(direction, amount));
}
static inline vec3 vec3_lerp(vec3 a, vec3 b, double t) { return vec3_along(a, vec3_sub(b, a), t); }

static inline double vec3_dot(vec3 a, vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline vec3 vec3_cross(vec3 a, vec3 b) {
    return (vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
static inline double vec3_length(vec3 v) { return sqrt(vec3_dot(v, v)); }
static inline double vec3_distance(vec3 a, vec3 b) { return vec3_length(vec3_sub(a, b)); }

static inline vec3 vec3_min(vec3 a, vec3 b) {
    return (vec3){dg_min(a.x, b.x), dg_min(a.y, b.y), dg_min(a.z, b.z)};
}
static inline vec3 vec3_max(vec3 a, vec3 b) {
    return (vec3){dg_max(a.x, b.x), dg_max(a.y, b.y), dg_max(a.z, b.z)};
}

/// Of a box about the origin. Bits 0, 1 and 2 of `corner` pick the high side of x, y and z.
static inline vec3 vec3_box_corner(vec3 half, int corner) {
    return (vec3){corner & 1 ? half.x : -half.x, corner & 2 ? half.y : -half.y,
                  corner & 4 ? half.z : -half.z};
}

/// The part of `v` at right angles to a unit `axis`.
static inline vec3 vec3_across(vec3 v, vec3 axis) {
    return vec3_along(v, axis, -vec3_dot(v, axis));
}

/// `v` at length 1, or `fallback` when it is too short to have a direction.
static inline vec3 vec3_direction(vec3 v, vec3 fallback) {
    double length = vec3_length(v);
    return length > 1e-12 ? vec3_scale(v, 1 / length) : fallback;
}

/// `v`, shortened to `limit` if it is longer.
static inline vec3 vec3_limit(vec3 v, double limit) {
    double length = vec3_length(v);
    return length > limit ? vec3_scale(v, limit / length) : v;
}

static inline double vec3_angle(vec3 a, vec3 b) {
    return dg_atan2(vec3_length(vec3_cross(a, b)), vec3_dot(a, b));
}

/// The share of the way along a segment at which it is nearest to a point.
static inline double vec3_share(vec3 from, vec3 to, vec3 point) {
    vec3 way = vec3_sub(to, from);
    double squared = vec3_dot(way, way);
    return squared > 0 ? dg_clamp(vec3_dot(vec3_sub(point, from), way) / squared, 0, 1) : 0;
}

static inline bool vec3_equal(vec3 a, vec3 b) { return a.x == b.x && a.y == b.y && a.z == b.z; }
static inline bool vec3_is_zero(vec3 v) { return vec3_equal(v, VEC3_ZERO); }

/// Finite, and within DG_MAX_COORDINATE.
static inline bool vec3_is_valid(vec3 v) {
    return dg_is_coordinate(v.x) && dg_is_coordinate(v.y) && dg_is_coordinate(v.z);
}

#endif
