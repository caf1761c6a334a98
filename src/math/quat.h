// Unit quaternions in double precision. Angles follow the default space: yaw about +Y, then pitch
// about +X, then roll about +Z.
#ifndef DG_MATH_QUAT_H
#define DG_MATH_QUAT_H

#include "math/damping.h"
#include "math/vec3.h"

typedef struct quat {
    double x, y, z, w;
} quat;

#define QUAT_IDENTITY ((quat){0, 0, 0, 1})

static inline dg_quat quat_narrow(quat q) {
    return (dg_quat){(float)q.x, (float)q.y, (float)q.z, (float)q.w};
}
static inline vec3 quat_axis_part(quat q) { return (vec3){q.x, q.y, q.z}; }
static inline quat quat_inverse(quat q) { return (quat){-q.x, -q.y, -q.z, q.w}; }
static inline double quat_dot(quat a, quat b) {
    return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
}
static inline quat quat_scale(quat q, double s) {
    return (quat){q.x * s, q.y * s, q.z * s, q.w * s};
}
static inline quat quat_normalize(quat q) { return quat_scale(q, 1 / sqrt(quat_dot(q, q))); }

/// The rotation `b`, followed by `a`.
static inline quat quat_mul(quat a, quat b) {
    return (quat){
        a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
        a.w * b.y + a.y * b.w + a.z * b.x - a.x * b.z,
        a.w * b.z + a.z * b.w + a.x * b.y - a.y * b.x,
        a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z,
    };
}

static inline vec3 quat_rotate(quat q, vec3 v) {
    vec3 axis = quat_axis_part(q);
    vec3 twice_cross = vec3_scale(vec3_cross(axis, v), 2);
    return vec3_add(vec3_along(v, twice_cross, q.w), vec3_cross(axis, twice_cross));
}
static inline vec3 quat_unrotate(quat q, vec3 v) { return quat_rotate(quat_inverse(q), v); }

/// quat_rotate of each axis, without its multiplications by zero, which a compiler may not drop.
/// Adding 0 turns a negative zero, which would flip an arctangent, into a positive one.
static inline vec3 quat_right(quat q) {
    double y = 2 * q.y;
    double z = 2 * q.z;
    return (vec3){1 - (q.y * y + q.z * z), 0 + z * q.w + q.x * y, 0 - y * q.w + q.x * z};
}
static inline vec3 quat_up(quat q) {
    double x = 2 * q.x;
    double z = 2 * q.z;
    return (vec3){0 - z * q.w + q.y * x, 1 - (q.z * z + q.x * x), 0 + x * q.w + q.y * z};
}
static inline vec3 quat_back(quat q) {
    double x = 2 * q.x;
    double y = 2 * q.y;
    return (vec3){0 + y * q.w + q.z * x, 0 - x * q.w + q.z * y, 1 - (q.x * x + q.y * y)};
}
static inline vec3 quat_forward(quat q) { return vec3_sub(VEC3_ZERO, quat_back(q)); }

/// Checks and normalises a caller's rotation, as dg_quat describes. q and -q give the same result.
bool dg_quat_accept(dg_quat given, quat *out);

quat dg_quat_about(vec3 unit_axis, double angle);
quat dg_quat_yaw_pitch(double yaw, double pitch);
quat dg_quat_yaw_pitch_roll(double yaw, double pitch, double roll);

/// To and from an axis scaled by its angle. The angle that comes back is at most half a turn.
quat dg_quat_from_turn(vec3 turn);
vec3 dg_quat_to_turn(quat q);

/// The shortest rotation between unit vectors. Opposite vectors turn about `half_turn_axis`, as
/// nearly as it is at right angles to them.
quat dg_quat_between(vec3 from, vec3 to, vec3 half_turn_axis);

/// Spherical interpolation along the shortest arc.
quat dg_quat_mix(quat from, quat to, double t);

typedef struct dg_yaw_pitch {
    double yaw, pitch;
} dg_yaw_pitch;

/// The angles that look along a non-zero direction. Straight up or down keeps `pole_yaw`.
dg_yaw_pitch dg_look_angles(vec3 direction, double pole_yaw);

/// A rigid transform: a rotation about the origin, and then a translation.
typedef struct dg_rigid {
    quat rotation;
    vec3 translation;
} dg_rigid;

void dg_warp_direction(const dg_rigid *warp, vec3 *direction);
void dg_warp_point(const dg_rigid *warp, vec3 *point);
void dg_warp_rotation(const dg_rigid *warp, quat *rotation);
void dg_warp_damped_point(const dg_rigid *warp, dg_damped_vec3 *point);
void dg_warp_damped_direction(const dg_rigid *warp, dg_damped_vec3 *direction);

#endif
