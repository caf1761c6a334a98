#include "math/quat.h"

// Of q and -q, the one with positive w; at half a turn, the one whose axis starts positive.
static quat canonical_sign(quat q) {
    double leading = q.w != 0 ? q.w : q.x != 0 ? q.x : q.y != 0 ? q.y : q.z;
    return leading < 0 ? quat_scale(q, -1) : q;
}

bool dg_quat_accept(dg_quat given, quat *out) {
    quat q = {given.x, given.y, given.z, given.w};
    double length_squared = quat_dot(q, q);
    if (length_squared == 0) {
        *out = QUAT_IDENTITY;
        return true;
    }
    if (!dg_within(length_squared, 0.99 * 0.99, 1.01 * 1.01)) return false;
    *out = canonical_sign(length_squared == 1 ? q : quat_normalize(q));
    return true;
}

quat dg_quat_about(vec3 unit_axis, double angle) {
    dg_sincos half = dg_sin_cos(angle / 2);
    vec3 axis = vec3_scale(unit_axis, half.sin);
    return (quat){axis.x, axis.y, axis.z, half.cos};
}

quat dg_quat_yaw_pitch(double yaw, double pitch) {
    dg_sincos y = dg_sin_cos(yaw / 2);
    dg_sincos p = dg_sin_cos(pitch / 2);
    return (quat){y.cos * p.sin, y.sin * p.cos, -y.sin * p.sin, y.cos * p.cos};
}

quat dg_quat_yaw_pitch_roll(double yaw, double pitch, double roll) {
    return quat_mul(dg_quat_yaw_pitch(yaw, pitch), dg_quat_about(VEC3_BACK, roll));
}

quat dg_quat_from_turn(vec3 turn) {
    double angle = vec3_length(turn);
    return angle > 0 ? dg_quat_about(vec3_scale(turn, 1 / angle), angle) : QUAT_IDENTITY;
}

vec3 dg_quat_to_turn(quat q) {
    q = canonical_sign(q);
    vec3 axis = quat_axis_part(q);
    double sine = vec3_length(axis);
    return sine > 0 ? vec3_scale(axis, 2 * dg_atan2(sine, q.w) / sine) : VEC3_ZERO;
}

quat dg_quat_between(vec3 from, vec3 to, vec3 half_turn_axis) {
    vec3 halfway = vec3_add(from, to);
    if (vec3_dot(halfway, halfway) < 1e-16) {
        vec3 any = vec3_across(fabs(from.x) < 0.5 ? VEC3_RIGHT : VEC3_UP, from);
        vec3 axis = vec3_direction(vec3_across(half_turn_axis, from), vec3_direction(any, any));
        return (quat){axis.x, axis.y, axis.z, 0};
    }
    // Half of |from + to|^2 is 1 + cos, without its cancellation near half a turn.
    vec3 axis = vec3_cross(from, halfway);
    return quat_normalize((quat){axis.x, axis.y, axis.z, vec3_dot(halfway, halfway) / 2});
}

quat dg_quat_mix(quat from, quat to, double t) {
    vec3 turn = dg_quat_to_turn(quat_mul(quat_inverse(from), to));
    return quat_mul(from, dg_quat_from_turn(vec3_scale(turn, t)));
}

dg_yaw_pitch dg_look_angles(vec3 direction, double pole_yaw) {
    double level = sqrt(direction.x * direction.x + direction.z * direction.z);
    bool at_pole = level <= 1e-9 * fabs(direction.y);
    return (dg_yaw_pitch){
        .yaw = at_pole ? pole_yaw : dg_atan2(-direction.x, -direction.z),
        .pitch = dg_atan2(direction.y, level),
    };
}

void dg_warp_direction(const dg_rigid *warp, vec3 *direction) {
    *direction = quat_rotate(warp->rotation, *direction);
}

void dg_warp_point(const dg_rigid *warp, vec3 *point) {
    *point = vec3_add(quat_rotate(warp->rotation, *point), warp->translation);
}

void dg_warp_rotation(const dg_rigid *warp, quat *rotation) {
    *rotation = quat_mul(warp->rotation, *rotation);
}

void dg_warp_damped_point(const dg_rigid *warp, dg_damped_vec3 *point) {
    dg_warp_point(warp, &point->value);
    dg_warp_direction(warp, &point->velocity);
    dg_warp_point(warp, &point->goal);
}

void dg_warp_damped_direction(const dg_rigid *warp, dg_damped_vec3 *direction) {
    dg_warp_direction(warp, &direction->value);
    dg_warp_direction(warp, &direction->velocity);
    dg_warp_direction(warp, &direction->goal);
}
