// Reading a path by distance.
#include "path/path.h"

double dg_path_confine(const dg_path *path, double distance) {
    return path->def.closed ? dg_into_lap(distance, path->length)
                            : dg_clamp(distance, 0, path->length);
}

uint32_t dg_station_before(const dg_path *path, double distance) {
    uint32_t low = 0;
    uint32_t high = path->station_count - 1;
    while (high - low > 1) {
        uint32_t middle = low + (high - low) / 2;
        *(path->stations[middle].distance <= distance ? &low : &high) = middle;
    }
    return low;
}

// Newton's method, which bisects instead where a cusp would throw it out of the piece.
static double parameter_at(const dg_span *span, const dg_station *from, double share) {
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
    const dg_station *from = &path->stations[dg_station_before(path, distance)];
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
