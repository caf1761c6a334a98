// A sphere swept or overlapped against one shape, in doubles and in the shape's own frame. The
// world works in the host's axes and units, and its tolerances are relative, so nothing is
// converted.
#ifndef DG_WORLD_SHAPES_H
#define DG_WORLD_SHAPES_H

#include "math/vec3.h"

/// For the steps of a query, where passing structs through memory costs more than the arithmetic.
#ifdef _MSC_VER
#define DG_ALWAYS_INLINE __forceinline
#elif defined(DG_SLIM_MODULE)
#define DG_ALWAYS_INLINE inline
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

/// Copies one number at a time; see vec3_copy.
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

typedef enum dg_shape_kind {
    DG_SHAPE_MESH,
    DG_SHAPE_CAPSULE, ///< A sphere is a capsule of no length.
    DG_SHAPE_BOX,
    DG_SHAPE_PLANE,
} dg_shape_kind;

typedef struct dg_shape {
    dg_shape_kind kind;
    /// A capsule's or a plane's unit axis.
    vec3 axis;
    vec3 half_size;
    double radius, half_length;
    struct dg_mesh_tree *mesh;
} dg_shape;

/// For every kind but a mesh. They return whether there is a contact within the probe's limit.
bool dg_solid_sweep(const dg_shape *shape, const dg_probe *probe, dg_touch *out);
bool dg_solid_overlap(const dg_shape *shape, const dg_probe *probe, dg_touch *out);

/// It is solid from both sides.
typedef struct dg_triangle {
    vec3 corners[3];
} dg_triangle;

/// The unit normal of the side that winds anticlockwise, or zero for a triangle with no area.
vec3 dg_triangle_normal(const dg_triangle *triangle);

/// These two return whether there is a contact within the probe's limit.
bool dg_triangle_sweep(const dg_triangle *triangle, const dg_probe *probe, dg_touch *out);
bool dg_triangle_overlap(const dg_triangle *triangle, const dg_probe *probe, dg_touch *out);

#endif
