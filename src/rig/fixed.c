// The fixed recipe: an authored place, and either an authored view or one that tracks a subject.
#include "rig/follow.h"

#include <dollygrip/sample.h>

// Nearer than this, a subject has no direction worth turning to.
static const double LEAST_TRACKING_DISTANCE = 1e-6;

static void place_fixed(dg_rig_step *step) {
    const dg_fixed_def *fixed = &step->def->fixed;
    step->shot.eye = step->shot.pivot = step->shot.body = fixed->position;
    step->shot.up = VEC3_UP;
    step->shot.rotation = dg_quat_yaw_pitch_roll(fixed->yaw, fixed->pitch, fixed->roll);
    if (step->input->prime) {
        step->state->yaw = dg_damped_at(fixed->yaw);
        step->state->pitch = dg_damped_at(fixed->pitch);
    }
}

// Turns the shot to a point. Where that is undefined, the last angles hold.
static dg_yaw_pitch watch(dg_rig_step *step, vec3 point) {
    dg_yaw_pitch angles = {step->state->yaw.value, step->state->pitch.value};
    vec3 offset = vec3_sub(point, step->shot.eye);
    if (vec3_length(offset) > LEAST_TRACKING_DISTANCE) {
        angles = dg_look_angles(offset, angles.yaw);
    } else {
        step->quality |= DG_QUALITY_FRAMING_LOST;
    }
    step->shot.rotation = dg_quat_yaw_pitch_roll(angles.yaw, angles.pitch, step->def->fixed.roll);
    return angles;
}

static void frame_fixed(dg_rig_step *step) {
    step->shot.lens = step->def->lens;
    if (!step->def->fixed.track_target) return;
    dg_follow_locate(step, &step->input->look_at, QUAT_IDENTITY);
    step->shot.up = VEC3_UP; // A mounted camera does not lean with its subject.
    watch(step, step->shot.subject);
}

static void damp_fixed(dg_rig_step *step) {
    if (!step->def->fixed.track_target) return;
    dg_yaw_pitch angles = watch(step, dg_follow_damp(step));
    step->state->yaw = dg_damped_at(angles.yaw);
    step->state->pitch = dg_damped_at(angles.pitch);
}

const dg_recipe_stages dg_fixed_recipe = {place_fixed, frame_fixed, damp_fixed};
