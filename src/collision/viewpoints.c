// The candidate viewpoints, and moving between them.
#include "collision/visibility.h"

// A viewpoint does not tilt the boom nearer than this to straight up or down.
static const double STEEPEST = 85 * DG_DEGREE;

// A mounted camera's pivot stays on its mount, so the solver gives it a boom from there. An
// orthographic one closes in along its axis, since any other way would slide the picture.
vec3 dg_viewpoint_hub(const dg_shot *shot) {
    if (shot->mounted == 0 || !shot->has_subject) return shot->pivot;
    vec3 watched = shot->subject;
    if (shot->lens.projection == DG_PROJECTION_ORTHOGRAPHIC) {
        vec3 back = quat_back(shot->rotation);
        watched = vec3_add(watched, vec3_across(vec3_sub(shot->eye, watched), back));
    }
    return vec3_lerp(shot->pivot, watched, shot->mounted);
}

static dg_arm_change change_for(const dg_visibility_def *def, const dg_shot *shot,
                                dg_viewpoint viewpoint) {
    double shoulder = quat_unrotate(shot->rotation, shot->shoulder).x;
    double wide = copysign(dg_max(fabs(shoulder), def->shoulder), shoulder < -1e-9 ? -1 : 1);
    double length = vec3_distance(shot->eye, dg_viewpoint_hub(shot));
    switch (viewpoint) {
    case DG_VIEWPOINT_COMPRESSED: return (dg_arm_change){.shortening = 1 - def->compression};
    case DG_VIEWPOINT_SHOULDER: return (dg_arm_change){.sidestep = wide - shoulder};
    case DG_VIEWPOINT_OTHER_SHOULDER: return (dg_arm_change){.sidestep = -wide - shoulder};
    case DG_VIEWPOINT_LEFT: return (dg_arm_change){.yaw = -def->yaw};
    case DG_VIEWPOINT_RIGHT: return (dg_arm_change){.yaw = def->yaw};
    case DG_VIEWPOINT_HIGH: return (dg_arm_change){.pitch = def->pitch};
    case DG_VIEWPOINT_LOW: return (dg_arm_change){.pitch = -def->pitch};
    case DG_VIEWPOINT_FALLBACK:
        return (dg_arm_change){
            .pitch = def->fallback_pitch,
            .shortening = length > def->fallback_distance ? 1 - def->fallback_distance / length : 0,
        };
    default: return (dg_arm_change){0};
    }
}

static void change_arm(dg_shot *shot, const dg_arm_change *change) {
    vec3 right = quat_right(shot->rotation);
    vec3 hub = dg_viewpoint_hub(shot);
    vec3 arm = vec3_sub(shot->eye, hub);
    double elevation = dg_asin(vec3_dot(vec3_direction(arm, VEC3_ZERO), shot->up));
    double raise =
        dg_clamp(change->pitch, dg_min(-STEEPEST - elevation, 0), dg_max(STEEPEST - elevation, 0));
    quat turn = quat_mul(dg_quat_about(shot->up, change->yaw), dg_quat_about(right, -raise));
    double kept = dg_max(1 - change->shortening, 0);
    vec3 sidestep = vec3_scale(right, change->sidestep);
    shot->shoulder = vec3_scale(quat_rotate(turn, vec3_add(shot->shoulder, sidestep)), kept);
    shot->eye = vec3_along(hub, quat_rotate(turn, vec3_add(arm, sidestep)), kept);
}

vec3 dg_viewpoint_eye(const dg_visibility_def *def, const dg_shot *shot, dg_viewpoint viewpoint) {
    dg_arm_change change = change_for(def, shot, viewpoint);
    dg_shot changed = *shot;
    change_arm(&changed, &change);
    return changed.eye;
}

static void ease_part(double *value, double *speed, double goal, const dg_damping_step *spring) {
    dg_damped part = {*value, *speed, goal};
    dg_damped_follow(&part, goal, spring);
    bool at_rest = goal == 0 && fabs(part.value) + fabs(part.velocity) < 1e-7;
    *value = at_rest ? 0 : part.value;
    *speed = at_rest ? 0 : part.velocity;
}

const dg_shot *dg_take_viewpoint(dg_visibility_state *state, const dg_visibility_def *def,
                                 const dg_shot *shot, double dt, dg_shot *scratch) {
    dg_arm_change *now = &state->change;
    bool unchanged = now->yaw == 0 && now->pitch == 0 && now->shortening == 0 && now->sidestep == 0;
    if (unchanged && state->choice == DG_VIEWPOINT_RIG) return shot;

    dg_arm_change goal = change_for(def, shot, state->choice);
    dg_damping_step spring = dg_damping_prepare(DG_DAMPING_SPRING, def->half_life, dt);
    ease_part(&now->yaw, &state->speed.yaw, goal.yaw, &spring);
    ease_part(&now->pitch, &state->speed.pitch, goal.pitch, &spring);
    ease_part(&now->shortening, &state->speed.shortening, goal.shortening, &spring);
    ease_part(&now->sidestep, &state->speed.sidestep, goal.sidestep, &spring);
    *scratch = *shot;
    change_arm(scratch, now);
    return scratch;
}
