#include "rig/follow.h"

vec3 dg_follow_pivot_of(const dg_follow_def *follow, const dg_subject *subject, vec3 up) {
    vec3 offset = vec3_widen(follow->pivot_offset);
    if (!vec3_is_zero(offset)) offset = quat_rotate(subject->rotation, offset);
    return vec3_along(vec3_add(subject->position, offset), up,
                      subject->is_centered ? 0 : follow->pivot_height);
}

void dg_follow_watch(dg_rig_step *step, const dg_subject *subject) {
    dg_shot *shot = &step->shot;
    shot->has_subject = shot->subject_is_target = true;
    shot->subject_id = subject->id;
    shot->subject_rotation = subject->rotation;
    shot->subject_radius = step->def->framing.fit_radius ? subject->radius : 0;
    shot->subject = dg_follow_pivot_of(&step->def->follow, subject, shot->up);
}

void dg_follow_locate(dg_rig_step *step, const dg_subject *subject, quat level) {
    vec3 up = quat_up(level);
    if (!vec3_is_zero(subject->up)) {
        quat tip = dg_quat_between(up, subject->up, quat_back(level));
        level = quat_mul(tip, level);
        up = subject->up;
    }
    step->located = subject;
    step->level = level;
    step->shot.up = up;
    dg_follow_watch(step, subject);
}

void dg_follow_hang_boom(dg_rig_step *step) {
    const dg_subject *subject = &step->input->follow;
    dg_shot *shot = &step->shot;
    double height = dg_min(step->def->collision.body_height, step->def->follow.pivot_height);
    shot->pivot = shot->subject;
    shot->body = vec3_along(subject->position, shot->up, subject->is_centered ? 0 : height);
    shot->velocity = dg_travel_of(subject);
}

vec3 dg_pivot_ahead(const dg_rig_step *step, vec3 pivot, vec3 velocity, double time,
                    double radius) {
    vec3 way = vec3_scale(vec3_across(velocity, step->shot.up), time);
    if (vec3_is_zero(way)) return pivot;
    dg_contact wall = dg_probe_between(step->scene_query, DG_PURPOSE_FRAMING, pivot,
                                       vec3_add(pivot, way), radius);
    return vec3_add(pivot, vec3_limit(way, wall.distance));
}

static vec3 apply_locks(const dg_follow_def *follow, vec3 point) {
    if (follow->lock_sideways) point.x = follow->lock_point.x;
    if (follow->lock_vertical) point.y = follow->lock_point.y;
    if (follow->lock_forward) point.z = follow->lock_point.z;
    return point;
}

// Axes that turn are taken as they were half way through the step, which keeps the path the same
// at any frame rate.
static quat axes_for_lag(dg_rig_step *step) {
    if (!step->located) return step->level;
    dg_follow_turn_axes(step);
    return dg_quat_mix(step->previous_axes, step->state->axes.value, 0.5);
}

static void lag_along_each_axis(dg_rig_step *step, dg_damped_vec3 *pivot, vec3 goal) {
    const dg_follow_def *follow = &step->def->follow;
    const float factors[] = {follow->lag_sideways, follow->lag_vertical, follow->lag_forward};
    const vec3 directions[] = {VEC3_RIGHT, VEC3_UP, VEC3_BACK};
    quat axes = axes_for_lag(step);
    dg_damped_vec3 next = dg_damped_vec3_at(goal);
    for (int i = 0; i < 3; i++) {
        vec3 axis = quat_rotate(axes, directions[i]);
        dg_damped along = {.value = vec3_dot(vec3_sub(pivot->value, goal), axis),
                           .velocity = vec3_dot(pivot->velocity, axis),
                           .goal = vec3_dot(vec3_sub(pivot->goal, goal), axis)};
        dg_damp_number(&along, 0, follow->damping, (double)follow->half_life * factors[i],
                       step->input->dt);
        next.value = vec3_along(next.value, axis, along.value);
        next.velocity = vec3_along(next.velocity, axis, along.velocity);
    }
    *pivot = next;
}

vec3 dg_follow_damp_to(dg_rig_step *step, vec3 goal) {
    const dg_follow_def *follow = &step->def->follow;
    dg_damped_vec3 *pivot = &step->state->pivot;
    goal = apply_locks(follow, goal);
    if (step->input->prime || follow->half_life == 0) {
        *pivot = dg_damped_vec3_at(goal);
        return goal;
    }
    if (follow->lag_sideways == follow->lag_vertical &&
        follow->lag_vertical == follow->lag_forward) {
        dg_damp_vec3(pivot, goal, follow->damping, (double)follow->half_life * follow->lag_forward,
                     step->input->dt);
    } else if (step->input->dt > 0 || !vec3_equal(goal, pivot->goal)) {
        lag_along_each_axis(step, pivot, goal);
    }
    vec3 gap = vec3_sub(pivot->value, goal);
    if (follow->max_lag > 0 && vec3_length(gap) > follow->max_lag * (1 + 1e-9)) {
        pivot->value = vec3_add(goal, vec3_limit(gap, follow->max_lag));
    }
    return apply_locks(follow, pivot->value);
}

vec3 dg_follow_velocity(const dg_rig_step *step, const dg_subject *subject, double half_life,
                        dg_damped_vec3 *smoothed) {
    if (step->input->prime) {
        *smoothed = dg_damped_vec3_at(subject->velocity);
        return smoothed->value;
    }
    // A measured velocity is the mean over the step, and the game's is the value at its end.
    if (subject->velocity_is_measured) smoothed->goal = subject->velocity;
    dg_damp_vec3(smoothed, subject->velocity, DG_DAMPING_EXPONENTIAL, half_life, step->input->dt);
    return smoothed->value;
}
