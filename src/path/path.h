// A prepared path, in the core's space: cubic spans between its points, and stations along them
// that map distance to a span's parameter and carry the frame.
#ifndef DG_PATH_PATH_H
#define DG_PATH_PATH_H

#include "path/keyed.h"

/// start + u (a + u (b + u c)), for u from 0 to 1.
typedef struct dg_span {
    vec3 start, a, b, c;
    /// The index of the point that it leaves.
    uint32_t point;
    double distance, length;
    /// At its start and its end. The rates are by distance.
    double roll[2], roll_rate[2];
} dg_span;

/// The tangent turns only a little between two stations. Each span has one at either end, so a
/// corner is two stations at one distance.
typedef struct dg_station {
    double distance, u;
    uint32_t span;
    /// The transported frame, and a turn about the tangent that levels it or closes its loop.
    quat frame;
    double twist;
} dg_station;

struct dg_path {
    dg_path_def def;
    dg_allocator allocator;
    dg_converter converter;
    uint64_t revision;
    double length;
    /// The definition's own copy. There is room for as many spans.
    dg_path_point *points;
    dg_span *spans;
    dg_station *stations;
    uint32_t span_count, station_count;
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

/// spans.c: the direction of travel, also where the span comes to a halt.
vec3 dg_span_tangent(const dg_span *span, double u);

/// spans.c: exact to rounding between neighbouring stations.
double dg_span_length(const dg_span *span, double from, double to);

/// spans.c: makes the spans of checked points. Repeats make none, and may be refused.
dg_status dg_make_spans(dg_path *path);

/// spans.c: once the spans have their lengths.
void dg_smooth_rolls(dg_path *path);

/// stations.c: measures the spans, and returns how many stations they need. Those are written too
/// if the path has room for them.
uint32_t dg_survey_path(dg_path *path);

/// frames.c: gives the stations their frames.
void dg_frame_stations(dg_path *path);

/// frames.c: carries a frame to a new tangent, without twisting it.
quat dg_transport_frame(quat frame, vec3 tangent);

/// place.c: wraps or clamps a distance.
double dg_path_confine(const dg_path *path, double distance);

/// place.c: the last station, short of the end, at or before a confined distance.
uint32_t dg_station_before(const dg_path *path, double distance);

/// place.c
dg_path_place dg_path_place_at(const dg_path *path, double distance);

/// nearest.c: the distance of the nearest place. `from` is as in dg_path_nearest.
double dg_nearest_distance(const dg_path *path, vec3 point, const double *from);

#endif
