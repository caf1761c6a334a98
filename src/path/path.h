// A prepared path, in the core's space: cubic spans between its points, and an arc length table
// that maps a distance to a span's parameter and a frame.
#ifndef DG_PATH_PATH_H
#define DG_PATH_PATH_H

#include "base/space.h"

#include <dollygrip/path.h>

// keyed.c has what paths and sequences share: the hash that gives their revisions, and the checks
// of their keys and spaces.

#define DG_HASH_START UINT64_C(0xCBF29CE484222325)

void dg_hash_number(uint64_t *hash, double number);
void dg_hash_vector(uint64_t *hash, vec3 v);
void dg_hash_name(uint64_t *hash, const char *name);
void dg_hash_space(uint64_t *hash, const dg_space *space);

/// Fails with an error whose field is `list[index]`.
dg_status dg_fail_key(const char *list, uint32_t index, const char *text);

dg_status dg_check_list(const char *list, const void *items, uint32_t count);

/// Fills in a space that is all zeros, and checks it.
dg_status dg_take_space(dg_space *space, dg_converter *out);

/// How many whole periods lie before `x`, and what is left of it.
static inline double dg_laps_in(double x, double period) { return floor(x / period); }
static inline double dg_into_lap(double x, double period) {
    return dg_clamp(x - period * dg_laps_in(x, period), 0, period);
}

/// The slope at a key of the parabola through it and its two neighbours, from the mean rates and
/// the lengths of the intervals on either side.
static inline double dg_rate_between(double before, double span_before, double after,
                                     double span_after) {
    return dg_lerp(before, after, span_before / (span_before + span_after));
}

/// The same, limited so that a cubic overshoots neither neighbour.
static inline double dg_monotone_rate_between(double before, double span_before, double after,
                                              double span_after) {
    double limit = before * after > 0 ? 3 * dg_min(fabs(before), fabs(after)) : 0;
    return dg_clamp(dg_rate_between(before, span_before, after, span_after), -limit, limit);
}

/// A cubic is a straight line plus these shares of how far its rates, at the start and at the end,
/// exceed the line's.
static inline double dg_start_share(double t) { return t * (1 - t) * (1 - t); }
static inline double dg_end_share(double t) { return t * t * (t - 1); }

/// start + u (a + u (b + u c)), for u from 0 to 1.
typedef struct dg_span {
    vec3 start, a, b, c;
    /// The index of the point that it leaves.
    uint32_t point;
    double distance, length;
    /// At its start and its end. The rates are by distance.
    double roll[2], roll_rate[2];
} dg_span;

/// An entry of the arc length table. The tangent turns only a little between two. Each span has one
/// at either end, so a corner is two entries at one distance.
typedef struct dg_arc_entry {
    double distance, u;
    uint32_t span;
    /// The transported frame, and a turn about the tangent that levels it or closes its loop.
    quat frame;
    double twist;
} dg_arc_entry;

struct dg_path {
    dg_path_def def;
    dg_allocator allocator;
    dg_converter converter;
    uint64_t revision;
    double length;
    /// The definition's own copy. There is room for as many spans.
    dg_path_point *points;
    dg_span *spans;
    dg_arc_entry *arc_table;
    uint32_t span_count, arc_entry_count;
};

typedef struct dg_path_place {
    vec3 position, tangent;
    /// Without the authored roll.
    quat frame;
    double roll, distance;
} dg_path_place;

static inline vec3 dg_span_position(const dg_span *s, double u) {
    return vec3_along(s->start, vec3_along(s->a, vec3_along(s->b, s->c, u), u), u);
}
static inline vec3 dg_span_velocity(const dg_span *s, double u) {
    return vec3_along(s->a, vec3_along(vec3_scale(s->b, 2), s->c, 3 * u), u);
}
static inline quat dg_rolled(quat rotation, double roll) {
    return roll == 0 ? rotation : quat_mul(rotation, dg_quat_about(VEC3_BACK, roll));
}

/// The direction of travel, also where the span comes to a halt.
vec3 dg_span_tangent(const dg_span *span, double u);

/// Exact to rounding between neighbouring entries.
double dg_span_length(const dg_span *span, double from, double to);

/// Carries a frame to a new tangent, without twisting it.
quat dg_transport_frame(quat frame, vec3 tangent);

/// Wraps or clamps a distance.
double dg_path_confine(const dg_path *path, double distance);

/// The position and frame at any distance.
dg_path_place dg_path_place_at(const dg_path *path, double distance);

/// The distance of the nearest place. `from` is as in dg_path_nearest.
double dg_nearest_distance(const dg_path *path, vec3 point, const double *from);

#endif
