// What every shape is asked, and what it answers. The world works in the host's own axes and units,
// and its tolerances are relative, so it converts nothing.
#ifndef DG_WORLD_PROBE_H
#define DG_WORLD_PROBE_H

#include "math/vec3.h"

/// For the steps of a query, where passing structs through memory costs more than the arithmetic.
#ifdef _MSC_VER
#define DG_ALWAYS_INLINE __forceinline
#else
#define DG_ALWAYS_INLINE inline __attribute__((always_inline))
#endif

/// A sphere to sweep, or to test where it stands.
typedef struct dg_probe {
    vec3 origin;
    /// A unit vector. Overlaps do not use it.
    vec3 direction;
    double radius;
    /// Contacts with a greater `distance` are of no interest.
    double limit;
} dg_probe;

typedef struct dg_touch {
    /// For a sweep, how far the centre travels, or DG_STARTED_INSIDE. For an overlap, how far the
    /// centre is from the surface: negative inside a solid.
    double distance;
    vec3 point, normal;
} dg_touch;

/// As vec3_copy.
static inline void dg_copy_touch(dg_touch *to, const dg_touch *from) {
    to->distance = from->distance;
    to->point = vec3_copy(from->point);
    to->normal = vec3_copy(from->normal);
}

/// Sorts before every real contact of a sweep.
#define DG_STARTED_INSIDE (-1.0)

/// A length this small beside the lengths it came from has no reliable direction or sign.
#define DG_NEGLIGIBLE 0x1p-36

static inline double vec3_component(vec3 v, int axis) {
    return axis == 0 ? v.x : axis == 1 ? v.y : v.z;
}
static inline vec3 vec3_splat(double s) { return (vec3){s, s, s}; }
static inline vec3 vec3_abs(vec3 v) { return (vec3){fabs(v.x), fabs(v.y), fabs(v.z)}; }

/// At least the length, and cheaper.
static inline double vec3_magnitude(vec3 v) { return fabs(v.x) + fabs(v.y) + fabs(v.z); }

/// `v` at length 1, or `fallback` when it is no longer than `noise`.
static inline vec3 vec3_direction_above(vec3 v, double noise, vec3 fallback) {
    double length = vec3_length(v);
    return length > noise ? vec3_scale(v, 1 / length) : fallback;
}

#endif
