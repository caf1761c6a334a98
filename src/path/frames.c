// The frame along a path. It is carried from tangent to tangent by the least rotation, which needs
// no curvature, and so is at home on straight runs and through inflections.
#include "path/path.h"

// Beyond this cosine, the path has doubled back.
static const double DOUBLED_BACK = -0.999;
// Within about 18 degrees of the vertical, level means too little to steer by.
static const double TOO_STEEP = 0.95;

quat dg_transport_frame(quat frame, vec3 tangent) {
    // At a cusp the frame turns about its own up, and so stays upright.
    if (vec3_dot(quat_forward(frame), tangent) < DOUBLED_BACK)
        frame = quat_mul(frame, (quat){0, 1, 0, 0});
    quat turn = dg_quat_between(quat_forward(frame), tangent, quat_up(frame));
    return quat_normalize(quat_mul(turn, frame));
}

// The roll that brings a frame's up nearest to `up`.
static double roll_towards(quat frame, vec3 up) {
    vec3 local = quat_unrotate(frame, up);
    return dg_atan2(-local.x, local.y);
}

static bool is_steep(quat frame, vec3 up) { return fabs(quat_unrotate(frame, up).z) > TOO_STEEP; }

static quat first_frame(vec3 tangent, vec3 up) {
    dg_yaw_pitch angles = dg_look_angles(tangent, 0);
    quat frame = dg_quat_yaw_pitch(angles.yaw, angles.pitch);
    bool has_level = vec3_length(vec3_cross(tangent, up)) > 1e-6;
    return has_level ? dg_rolled(frame, roll_towards(frame, up)) : frame;
}

static void spread_twist(dg_station *from, const dg_station *to) {
    double length = to->distance - from->distance;
    for (dg_station *s = from + 1; s < to; s++) {
        double share = length > 0 ? (s->distance - from->distance) / length : 0;
        s->twist = dg_lerp(from->twist, to->twist, share);
    }
}

// Returns the last station that was levelled.
static dg_station *level_stations(dg_path *path, vec3 up) {
    dg_station *level = path->stations;
    for (dg_station *s = level + 1; s < path->stations + path->station_count; s++) {
        s->twist = level->twist;
        if (is_steep(s->frame, up)) continue;
        s->twist += dg_wrap_angle(roll_towards(s->frame, up) - level->twist);
        spread_twist(level, s);
        level = s;
    }
    return level;
}

// A frame that is carried round a loop comes back twisted. That is undone evenly, after `from`.
static void close_the_twist(dg_path *path, dg_station *from) {
    dg_station *last = &path->stations[path->station_count - 1];
    quat first = path->stations[0].frame;
    quat back = dg_transport_frame(dg_rolled(last->frame, last->twist), quat_forward(first));
    last->twist += roll_towards(back, quat_up(first));
    spread_twist(from, last);
}

void dg_frame_stations(dg_path *path) {
    vec3 up = vec3_direction(dg_direction_in(&path->converter, vec3_widen(path->def.up)), VEC3_UP);
    quat frame = first_frame(dg_span_tangent(path->spans, 0), up);
    for (dg_station *s = path->stations; s < path->stations + path->station_count; s++)
        s->frame = frame = dg_transport_frame(frame, dg_span_tangent(&path->spans[s->span], s->u));
    dg_station *settled =
        path->def.frame == DG_PATH_FRAME_UPRIGHT ? level_stations(path, up) : path->stations;
    if (path->def.closed && settled < &path->stations[path->station_count - 1])
        close_the_twist(path, settled);
}
