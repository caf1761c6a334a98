// The fixed recipe: an authored place, and either an authored view or one that tracks a subject.
#include "rig/follow.h"
#include "rig/framing.h"

static uint32_t fixed_reads(const dg_rig_def *def) {
    return def->fixed.track_target ? DG_READS_LOOK_AT : 0;
}

static void place_fixed(dg_rig_step *step) {
    const dg_fixed_def *fixed = &step->def->fixed;
    step->shot.eye = step->shot.pivot = step->shot.body = fixed->position;
    step->shot.mounted = 1;
    step->shot.up = VEC3_UP;
    step->shot.rotation = dg_quat_yaw_pitch_roll(fixed->yaw, fixed->pitch, fixed->roll);
    if (step->input->prime) step->state->framing.angles = (dg_yaw_pitch){fixed->yaw, fixed->pitch};
}

static void frame_fixed(dg_rig_step *step) {
    dg_shot *shot = &step->shot;
    shot->lens = step->def->lens;
    if (!step->def->fixed.track_target) return;
    dg_follow_locate(step, &step->input->look_at, QUAT_IDENTITY);
    shot->up = VEC3_UP; // A mounted camera does not lean with its subject.
    dg_yaw_pitch angles = step->state->framing.angles;
    shot->rotation = dg_turn_to_place(step, vec3_sub(shot->subject, shot->eye),
                                      dg_composition_point(&step->def->framing), QUAT_IDENTITY,
                                      step->def->fixed.roll, &angles);
}

static void damp_fixed(dg_rig_step *step) {
    if (!step->def->fixed.track_target) return;
    vec3 lead = dg_look_ahead(step, &step->input->look_at);
    step->shot.rotation = dg_frame_by_turning(step, step->shot.eye, dg_follow_damp(step), lead,
                                              QUAT_IDENTITY, step->def->fixed.roll);
}

static const dg_recipe_ops FIXED_RECIPE = {.also_reads = fixed_reads,
                                           .place = place_fixed,
                                           .frame = frame_fixed,
                                           .damp = damp_fixed,
                                           .is_anchored = true};
DG_RECIPE_FEATURE(fixed, DG_RECIPE_FIXED, FIXED_RECIPE)
