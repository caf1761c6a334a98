// The external recipe: the game's own pose and lens, which still blend and are still made safe.
// Given a target or a pivot, the shot hangs from that on a boom.
#include "base/lens.h"
#include "rig/bind.h"
#include "rig/follow.h"

static uint32_t external_reads(const dg_rig_def *def) {
    return def->external.follow_target ? DG_READS_FOLLOW : 0;
}

static const char *missing_external(const dg_frame *frame, const dg_roles *roles,
                                    const dg_rig_def *def) {
    (void)roles;
    (void)def;
    return frame->external ? NULL : "external";
}

static dg_status bind_external(dg_binding *binding) {
    const dg_frame *frame = binding->frame->given;
    const dg_converter *space = binding->frame->converter;
    dg_external_shot *out = &binding->input->own.external;
    out->eye = dg_point_in(space, frame->external->pose.position);
    out->lens = dg_lens_in(space, frame->external->lens);
    if (!dg_need_pose_in(space, "external.pose", &frame->external->pose, &out->rotation) ||
        !dg_need_lens("external.lens", &out->lens) ||
        (frame->external_pivot && !dg_need_point("external_pivot", *frame->external_pivot)))
        return DG_ERROR_ARGUMENT;
    out->pivot.is_bound &= frame->external_pivot != NULL;
    if (!frame->external_pivot) return DG_OK;
    dg_target pivot = {.position = *frame->external_pivot, .is_centered = true};
    dg_status status = dg_track_target(binding, &pivot, &out->pivot);
    return status == DG_OK ? dg_pass_through_target(binding) : status;
}

static void place_external(dg_rig_step *step) {
    const dg_rig_input *input = step->input;
    const dg_external_shot *given = &input->own.external;
    dg_shot *shot = &step->shot;
    shot->eye = shot->pivot = shot->body = given->eye;
    shot->rotation = shot->subject_rotation = given->rotation;
    shot->up = quat_up(input->look.level);
    if (input->follow.is_bound) {
        dg_follow_locate(step, &input->follow, input->look.level);
        dg_follow_hang_boom(step);
    } else if (given->pivot.is_bound) {
        shot->has_subject = true;
        shot->subject = shot->body = given->pivot.position;
        shot->velocity = dg_travel_of(&given->pivot);
    }
    if (given->pivot.is_bound) shot->pivot = given->pivot.position;
}

static void frame_external(dg_rig_step *step) { step->shot.lens = step->input->own.external.lens; }

static void warp_external(const dg_rigid *warp, dg_live_rig *rig) {
    dg_warp_point(warp, &rig->input.own.external.eye);
    dg_warp_rotation(warp, &rig->input.own.external.rotation);
    dg_warp_subject(warp, &rig->input.own.external.pivot);
}

static const dg_recipe_ops EXTERNAL_RECIPE = {.also_reads = external_reads,
                                              .place = place_external,
                                              .frame = frame_external,
                                              .missing = missing_external,
                                              .bind = bind_external,
                                              .warp = warp_external,
                                              .has_own_lens = true};
DG_RECIPE_FEATURE(external, DG_RECIPE_EXTERNAL, EXTERNAL_RECIPE)
