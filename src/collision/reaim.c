#include "collision/reaim.h"

// How far the subject may slide from its place, as a share of the whole vertical field of view.
static const double SLIDE_LIMIT = 0.297;

// Near straight up or down, a level horizon would need the view to spin. Between these sines of the
// angle from the pole, levelling gives way to the shortest turn.
static const double LEVEL_BEYOND = 0.15;
static const double SHORTEST_WITHIN = 0.03;

// The turn from one view direction to another that leaves the horizon as it was.
static quat level_turn(vec3 from, vec3 to, vec3 up) {
    vec3 from_level = vec3_across(from, up);
    vec3 to_level = vec3_across(to, up);
    vec3 heading = vec3_direction(from_level, VEC3_RIGHT);
    vec3 tilted = vec3_along(vec3_scale(up, vec3_dot(to, up)), heading, vec3_length(to_level));
    quat turn = quat_mul(dg_quat_between(heading, vec3_direction(to_level, VEC3_RIGHT), up),
                         dg_quat_between(from, tilted, up));

    double from_pole = sqrt(dg_min(vec3_dot(from_level, from_level), vec3_dot(to_level, to_level)));
    if (from_pole >= LEVEL_BEYOND) return turn;
    double levelling = dg_max(from_pole - SHORTEST_WITHIN, 0) / (LEVEL_BEYOND - SHORTEST_WITHIN);
    return dg_quat_mix(dg_quat_between(from, to, up), turn, levelling);
}

quat dg_reaim(const dg_shot *shot, vec3 eye, vec3 pivot_shift, double share) {
    if (!shot->has_subject || share == 0) return shot->rotation;
    // Seen from a short boom, a pivot that was nudged off a wall would swing the view a long way.
    vec3 subject = vec3_add(shot->subject, pivot_shift);
    vec3 planned = vec3_sub(subject, shot->eye);
    vec3 actual = vec3_sub(subject, eye);
    vec3 axis = vec3_cross(planned, actual);
    double sine = vec3_length(axis);
    if (sine <= 1e-9 * vec3_dot(planned, planned) + 1e-12) return shot->rotation;

    double slide = dg_atan2(sine, vec3_dot(planned, actual));
    double angle = dg_max(share * slide, slide - SLIDE_LIMIT * shot->lens.fov_y);
    // With the eye all but on the subject, the direction to it swings wildly and means nothing.
    double nearness = dg_min(vec3_length(actual), vec3_length(planned)) / shot->lens.near_clip;
    angle = dg_min(angle * dg_min(nearness, 1), dg_most_reaim(share));

    vec3 forward = quat_forward(shot->rotation);
    vec3 turned = quat_rotate(dg_quat_about(vec3_scale(axis, 1 / sine), angle), forward);
    return quat_mul(level_turn(forward, turned, shot->up), shot->rotation);
}
