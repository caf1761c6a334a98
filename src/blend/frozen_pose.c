// The start of a blend that interrupted another.
//
// Frozen in the world, it would leave a running player behind and ignore the mouse for half the
// blend. So it is frozen relative to the subject and the aim, when every shot involved shares them.
#include "base/lens.h"
#include "blend/blend.h"

// With `keep_velocity`, the coasting speed halves in this share of the blend's duration.
static const double LONG_COASTING = 0.25;

static quat rotation_of_look(const dg_look *look) {
    return quat_mul(look->level, dg_quat_yaw_pitch(look->yaw, look->pitch));
}

// How the look has turned since it was last seen, leaving out a jump. The tilt is about the frozen
// pose's own right, which after a jump is not the look's.
static quat turn_with_look(dg_frozen_pose *frozen, const dg_look *look) {
    quat last = frozen->look;
    bool jumped = look->discontinuity != frozen->look_discontinuity;
    frozen->look = rotation_of_look(look);
    frozen->look_discontinuity = look->discontinuity;
    if (jumped) return QUAT_IDENTITY;
    vec3 up = quat_up(look->level);
    quat apart = dg_quat_between(
        vec3_direction(vec3_across(quat_right(last), up), VEC3_RIGHT),
        vec3_direction(vec3_across(quat_right(frozen->shot.rotation), up), VEC3_RIGHT), up);
    quat turn = quat_mul(frozen->look, quat_inverse(last));
    return quat_mul(quat_mul(apart, turn), quat_inverse(apart));
}

static void ride_along(const dg_blend *blend, dg_frozen_pose *frozen, const dg_rig_input *input) {
    dg_shot *shot = &frozen->shot;
    if (!blend->shares_subject) return;
    vec3 arm = vec3_sub(shot->eye, shot->pivot);
    vec3 step = vec3_sub(input->follow.position, frozen->anchor);
    frozen->anchor = input->follow.position;
    shot->pivot = vec3_add(shot->pivot, step);
    shot->body = vec3_add(shot->body, step);
    shot->subject = vec3_add(shot->subject, step);
    shot->velocity = dg_travel_of(&input->follow);

    if (blend->shares_aim) {
        quat turn = turn_with_look(frozen, &input->look);
        arm = quat_rotate(turn, arm);
        shot->rotation = quat_normalize(quat_mul(turn, shot->rotation));
        frozen->velocity = quat_rotate(turn, frozen->velocity);
    }
    shot->eye = vec3_add(shot->pivot, arm);
}

// The lens does not coast. So a dolly that only made up for a zoom must not either, or it would
// change the subject's size.
static vec3 step_to_keep(const dg_shot *last, const dg_shot *now) {
    vec3 step = vec3_sub(now->eye, last->eye);
    if (!now->has_subject || now->lens.fov_y == last->lens.fov_y) return step;
    vec3 back = quat_back(now->rotation);
    double depth = vec3_dot(vec3_sub(last->eye, last->subject), quat_back(last->rotation));
    double dolly = vec3_dot(vec3_sub(now->eye, now->subject), back) - depth;
    double zoom = dg_lens_half_height(&last->lens, 1) / dg_lens_half_height(&now->lens, 1);
    return vec3_along(step, back,
                      -dg_clamp(depth * (zoom - 1), dg_min(dolly, 0), dg_max(dolly, 0)));
}

void dg_freeze_pose(const dg_running_rigs *rigs, const dg_shot *safe, bool continues) {
    dg_blend *blend = rigs->blend;
    const dg_rig_input *input = rigs->live.input;
    dg_frozen_pose *frozen = &blend->latest;
    if (!blend->starts_frozen) blend->start.shot = rigs->outgoing.shot;
    if (continues) {
        ride_along(blend, frozen, input);
        // A step of under a nanosecond measures no speed, and dividing by it may overflow.
        if (rigs->elapsed > 1e-9) {
            quat turn = quat_mul(safe->rotation, quat_inverse(frozen->shot.rotation));
            frozen->velocity = vec3_scale(step_to_keep(&frozen->shot, safe), 1 / rigs->elapsed);
            frozen->spin = vec3_scale(dg_quat_to_turn(turn), 1 / rigs->elapsed);
        }
    } else {
        *frozen = (dg_frozen_pose){.look = rotation_of_look(&input->look),
                                   .look_discontinuity = input->look.discontinuity};
    }
    frozen->shot = *safe;
    frozen->anchor = input->follow.position;
}

void dg_advance_frozen_pose(dg_blend *blend, const dg_rig_input *input, double dt) {
    dg_frozen_pose *start = &blend->start;
    ride_along(blend, start, input);
    double half_life =
        blend->transition.keep_velocity ? LONG_COASTING * blend->duration : blend->coasting;
    if (dt == 0 || half_life == 0) return;

    double left = dg_decay(half_life, dt);
    double coasted_time = (1 - left) * half_life / DG_LN2;
    dg_shot *shot = &start->shot;
    bool has_boom = !vec3_equal(shot->pivot, shot->eye);
    shot->eye = vec3_along(shot->eye, start->velocity, coasted_time);
    if (!has_boom) shot->pivot = shot->body = shot->eye;
    shot->rotation =
        quat_mul(dg_quat_from_turn(vec3_scale(start->spin, coasted_time)), shot->rotation);
    start->velocity = vec3_scale(start->velocity, left);
    start->spin = vec3_scale(start->spin, left);
}
