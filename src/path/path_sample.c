// Reading a path: by distance, and at the place that is nearest to a point.
#include "path/path.h"

double dg_path_confine(const dg_path *path, double distance) {
    return path->def.closed ? dg_into_lap(distance, path->length)
                            : dg_clamp(distance, 0, path->length);
}

// The last entry, short of the end, at or before a confined distance.
static uint32_t arc_entry_before(const dg_path *path, double distance) {
    uint32_t low = 0;
    uint32_t high = path->arc_entry_count - 1;
    while (high - low > 1) {
        uint32_t middle = low + (high - low) / 2;
        *(path->arc_table[middle].distance <= distance ? &low : &high) = middle;
    }
    return low;
}

// Newton's method, which bisects instead where a cusp would throw it out of the piece.
static double parameter_at(const dg_span *span, const dg_arc_entry *from, double share) {
    double length = from[1].distance - from->distance;
    double low = from->u;
    double high = from[1].u;
    double u = dg_lerp(low, high, share);
    for (int i = 0; i < 40 && share < 1; i++) {
        double excess = dg_span_length(span, from->u, u) - share * length;
        if (fabs(excess) <= 1e-11 * length) break;
        *(excess > 0 ? &high : &low) = u;
        double speed = vec3_length(dg_span_velocity(span, u));
        double next = speed > 0 ? u - excess / speed : low;
        u = next > low && next < high ? next : (low + high) / 2;
    }
    return u;
}

static double roll_along(const dg_span *span, double distance) {
    double t = dg_clamp((distance - span->distance) / span->length, 0, 1);
    double change = span->roll[1] - span->roll[0];
    return span->roll[0] + change * t +
           (span->roll_rate[0] * span->length - change) * dg_start_share(t) +
           (span->roll_rate[1] * span->length - change) * dg_end_share(t);
}

dg_path_place dg_path_place_at(const dg_path *path, double distance) {
    distance = dg_path_confine(path, distance);
    const dg_arc_entry *from = &path->arc_table[arc_entry_before(path, distance)];
    const dg_span *span = &path->spans[from->span];
    double length = from[1].distance - from->distance;
    double share = length > 0 ? (distance - from->distance) / length : 1;
    double u = parameter_at(span, from, share);
    vec3 tangent = dg_span_tangent(span, u);
    return (dg_path_place){
        .position = dg_span_position(span, u),
        .tangent = tangent,
        .frame = dg_rolled(dg_transport_frame(from->frame, tangent),
                           dg_lerp(from->twist, from[1].twist, share)),
        .roll = roll_along(span, distance),
        .distance = distance,
    };
}

// A search from a known place looks along the path for this many times its gap to the point. That
// gets round the inside of a corner, but not over to a part that only passes by.
static const double REACH_IN_GAPS = 2;

typedef struct path_search {
    const dg_path *path;
    vec3 point;
    /// The best so far, in the piece after `entry`.
    uint32_t entry;
    double u, gap;
} path_search;

static bool gets_nearer(const dg_span *span, double u, vec3 point) {
    return vec3_dot(dg_span_velocity(span, u), vec3_sub(point, dg_span_position(span, u))) > 0;
}

// Of two places as near as each other, the one that was found first is kept.
static void try_place(path_search *search, uint32_t entry, double u) {
    const dg_span *span = &search->path->spans[search->path->arc_table[entry].span];
    double gap = vec3_distance(dg_span_position(span, u), search->point);
    if (gap >= search->gap * (1 - 1e-14) - 1e-12) return;
    *search = (path_search){search->path, search->point, entry, u, gap};
}

static void try_piece(path_search *search, uint32_t entry) {
    const dg_arc_entry *from = &search->path->arc_table[entry];
    const dg_span *span = &search->path->spans[from->span];
    if (from[1].span != from->span) return;
    double low = from->u;
    double high = from[1].u;
    double length = from[1].distance - from->distance;
    if (vec3_distance(dg_span_position(span, low), search->point) - length > search->gap) return;
    for (int i = 0; i < 44; i++) {
        double middle = (low + high) / 2;
        *(gets_nearer(span, middle, search->point) ? &low : &high) = middle;
    }
    try_place(search, entry, (low + high) / 2);
    try_place(search, entry, from->u);
    try_place(search, entry, from[1].u);
}

// Tries the pieces within `reach` of a distance in the piece after `entry`, on one side of it.
static void try_side(path_search *search, uint32_t entry, double distance, double reach,
                     bool forwards) {
    const dg_arc_entry *arc_table = search->path->arc_table;
    uint32_t pieces = search->path->arc_entry_count - 1;
    double covered = fabs(arc_table[entry + forwards].distance - distance);
    for (uint32_t i = 1; i < pieces && covered <= reach; i++) {
        if (!search->path->def.closed && entry == (forwards ? pieces - 1 : 0)) return;
        entry = (entry + (forwards ? 1 : pieces - 1)) % pieces;
        try_piece(search, entry);
        covered += arc_table[entry + 1].distance - arc_table[entry].distance;
    }
}

static double distance_found(const path_search *search) {
    const dg_arc_entry *from = &search->path->arc_table[search->entry];
    return from->distance + dg_span_length(&search->path->spans[from->span], from->u, search->u);
}

double dg_nearest_distance(const dg_path *path, vec3 point, const double *from) {
    path_search search = {.path = path, .point = point, .gap = HUGE_VAL};
    if (!from) {
        for (uint32_t i = 0; i + 1 < path->arc_entry_count; i++) try_piece(&search, i);
        return distance_found(&search);
    }
    try_piece(&search, arc_entry_before(path, dg_path_confine(path, *from)));
    // Every round but the last finds a nearer piece.
    for (;;) {
        path_search last = search;
        double distance = distance_found(&last);
        try_side(&search, last.entry, distance, REACH_IN_GAPS * last.gap, true);
        try_side(&search, last.entry, distance, REACH_IN_GAPS * last.gap, false);
        if (search.entry == last.entry) return distance;
    }
}

dg_status dg_path_point_distance(const dg_path *path, uint32_t index, double *out) {
    if (!DG_GIVEN(path, out) || !dg_need_range("index", index, 0, path->def.point_count - 1))
        return DG_ERROR_ARGUMENT;
    uint32_t low = 0;
    uint32_t high = path->span_count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (path->spans[middle].point < index) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    *out = dg_length_out(&path->converter,
                         low < path->span_count ? path->spans[low].distance : path->length);
    return DG_OK;
}

static dg_path_sample path_sample_at(const dg_path *path, double distance) {
    const dg_converter *space = &path->converter;
    dg_path_place place = dg_path_place_at(path, distance);
    return (dg_path_sample){dg_pose_out(space, place.position, dg_rolled(place.frame, place.roll)),
                            vec3_narrow(dg_direction_out(space, place.tangent)),
                            dg_length_out(space, place.distance)};
}

dg_status dg_path_at(const dg_path *path, double distance, dg_path_sample *out) {
    if (!DG_GIVEN(path, out) ||
        !dg_need_finite("distance", dg_length_in(&path->converter, distance)))
        return DG_ERROR_ARGUMENT;
    *out = path_sample_at(path, dg_length_in(&path->converter, distance));
    return DG_OK;
}

dg_status dg_path_nearest(const dg_path *path, const dg_dvec3 *point, const double *from,
                          dg_path_sample *out) {
    if (!DG_GIVEN(path, point, out) || !dg_need_point("point", *point)) return DG_ERROR_ARGUMENT;
    double start = from ? dg_length_in(&path->converter, *from) : 0;
    if (!dg_need_finite("from", start)) return DG_ERROR_ARGUMENT;
    vec3 inside = dg_point_in(&path->converter, *point);
    *out = path_sample_at(path, dg_nearest_distance(path, inside, from ? &start : NULL));
    return DG_OK;
}
