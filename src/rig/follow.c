#include "rig/follow.h"

void dg_follow_locate(dg_rig_step *step, const dg_subject *subject, quat level) {
    const dg_follow_def *follow = &step->def->follow;
    vec3 up = quat_rotate(level, VEC3_UP);
    if (!vec3_is_zero(subject->up)) {
        quat tip = dg_quat_between(up, subject->up, quat_rotate(level, VEC3_BACK));
        level = quat_mul(tip, level);
        up = subject->up;
    }
    vec3 offset = quat_rotate(subject->rotation, vec3_widen(follow->pivot_offset));
    step->level = level;
    step->shot.up = up;
    step->shot.has_subject = true;
    step->shot.subject_rotation = subject->rotation;
    step->shot.subject = vec3_along(vec3_add(subject->position, offset), up, follow->pivot_height);
}

void dg_follow_hang_boom(dg_rig_step *step) {
    const dg_subject *subject = &step->input->follow;
    dg_shot *shot = &step->shot;
    double height = dg_min(step->def->collision.body_height, step->def->follow.pivot_height);
    shot->pivot = shot->subject;
    shot->body = vec3_along(subject->position, shot->up, height);
    shot->velocity = vec3_sub(subject->velocity, subject->carrier_velocity);
}

vec3 dg_follow_damp(dg_rig_step *step) {
    const dg_follow_def *follow = &step->def->follow;
    dg_damped_vec3 *pivot = &step->state->pivot;
    if (step->input->prime || follow->half_life == 0) {
        *pivot = dg_damped_vec3_at(step->shot.subject);
    } else {
        dg_damping_step lag =
            dg_damping_prepare(follow->damping, follow->half_life, step->input->dt);
        dg_damped_vec3_follow(pivot, step->shot.subject, &lag);
    }
    return pivot->value;
}
