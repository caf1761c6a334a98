// What the game can do to the camera's memory: drop it, or carry it somewhere else.
#include "rig/warp.h"
#include "def/mix.h"
#include "replay/tracing.h"

static dg_status owe_cut(dg_director *director, dg_cut cut) {
    dg_cut *owed = &director->pending.cut;
    if (*owed != DG_CUT_FIRST_FRAME && *owed != DG_CUT_WORLD) *owed = cut;
    dg_pool_clear(&director->impulses, true);
    return dg_conclude(director, DG_OK);
}

dg_status dg_director_cut(dg_director *director) {
    if (!DG_GIVEN(director)) return DG_ERROR_ARGUMENT;
    DG_TRACE_CALL(director, .call.kind = DG_CALL_CUT);
    return owe_cut(director, DG_CUT_REQUESTED);
}

dg_status dg_director_replace_world(dg_director *director) {
    if (!DG_GIVEN(director)) return DG_ERROR_ARGUMENT;
    DG_TRACE_CALL(director, .call.kind = DG_CALL_REPLACE_WORLD);
    for (uint32_t i = 0; i < director->requests.slots_used; i++) {
        director->requests.overrides[i].in_use = false;
    }
    return owe_cut(director, DG_CUT_WORLD);
}

static void warp_still(const dg_rigid *warp, dg_frozen_pose *still) {
    dg_warp_shot(warp, &still->shot);
    dg_warp_point(warp, &still->anchor);
    dg_warp_rotation(warp, &still->look);
    dg_warp_direction(warp, &still->velocity);
    dg_warp_direction(warp, &still->spin);
}

static void warp_safety(const dg_rigid *warp, dg_boom_state *safety) {
    dg_warp_point(warp, &safety->eye);
    dg_warp_point(warp, &safety->root);
    dg_warp_point(warp, &safety->pivot);
    dg_warp_direction(warp, &safety->direction);
    dg_warp_direction(warp, &safety->pivot_shift);
    dg_warp_rotation(warp, &safety->motion.rotation);
    dg_warp_point(warp, &safety->crouch.body);
    dg_warp_point(warp, &safety->crouch.surface);
    dg_warp_point(warp, &safety->landmark.point);
    dg_warp_direction(warp, &safety->landmark.normal);
    dg_warp_point(warp, &safety->rest.pivot);
    dg_warp_point(warp, &safety->rest.eye);
    dg_warp_direction(warp, &safety->rest.shoulder);
    dg_warp_rotation(warp, &safety->rest.rotation);
    safety->rest.is_asleep = false;
}

static void warp_detour(const dg_rigid *warp, dg_detour *detour) {
    for (uint32_t i = 0; i < detour->way.count; i++) dg_warp_point(warp, &detour->way.points[i]);
    dg_warp_rotation(warp, &detour->rotation);
    dg_warp_direction(warp, &detour->to_subject);
    warp_safety(warp, &detour->goal_boom);
}

static void warp_blend(const dg_rigid *warp, dg_blend *blend) {
    dg_warp_rig(warp, &blend->outgoing.input, &blend->outgoing.state);
    dg_warp_region(warp, &blend->outgoing.region);
    warp_still(warp, &blend->start);
    warp_still(warp, &blend->latest);
    if (blend->detour.is_active) warp_detour(warp, &blend->detour);
    blend->route.turn =
        quat_mul(quat_mul(warp->rotation, blend->route.turn), quat_inverse(warp->rotation));
}

// The bend and the viewpoint are kept in the shot's own frame, and need no carrying.
void dg_warp_state(const dg_rigid *warp, dg_director_state *state) {
    dg_warp_rig(warp, &state->live.input, &state->live.state);
    dg_warp_region(warp, &state->live.region);
    dg_warp_glide(warp, &state->planar.glide);
    warp_safety(warp, &state->safety);
    dg_warp_point(warp, &state->base.eye);
    dg_warp_rotation(warp, &state->base.rotation);
    dg_warp_direction(warp, &state->effects.offsets.world);
    dg_warp_rotation(warp, &state->effects.limited_rotation);
    if (state->cuts_away) dg_warp_cutaway(warp, &state->cutaway);
    if (state->blending) warp_blend(warp, &state->blend);
}

static void warp_pose(const dg_rigid *warp, dg_pose *pose) {
    dg_quat q = pose->rotation;
    dg_warp_point(warp, &pose->position);
    pose->rotation = quat_narrow(quat_mul(warp->rotation, (quat){q.x, q.y, q.z, q.w}));
}

static void warp_narrow_direction(const dg_rigid *warp, dg_vec3 *direction) {
    *direction = vec3_narrow(quat_rotate(warp->rotation, vec3_widen(*direction)));
}

static void warp_cutaway_report(const dg_rigid *warp, dg_cutaway_report *report) {
    dg_aperture *aperture = &report->aperture;
    warp_narrow_direction(warp, &report->input_forward);
    warp_narrow_direction(warp, &report->input_right);
    if (aperture->openness == 0) return;
    dg_warp_point(warp, &aperture->eye);
    dg_warp_point(warp, &aperture->hull);
    dg_warp_point(warp, &aperture->floor_point);
    dg_warp_point(warp, &aperture->far_point);
    warp_narrow_direction(warp, &aperture->floor_normal);
    warp_narrow_direction(warp, &aperture->far_normal);
}

// The last sample is what a game draws if the next update fails. It is in the host's space, and
// so is this warp.
static void warp_sample(const dg_rigid *warp, dg_sample *sample) {
    dg_pose pose = dg_sample_pose(sample);
    warp_pose(warp, &pose);
    sample->position = pose.position;
    sample->rotation = pose.rotation;
    dg_warp_point(warp, &sample->planar.snapped_position);
    dg_warp_point(warp, &sample->pivot);
    warp_pose(warp, &sample->blend.from.pose);
    warp_pose(warp, &sample->blend.to.pose);
    warp_pose(warp, &sample->listener.pose);
    warp_narrow_direction(warp, &sample->listener.velocity);
    dg_warp_point(warp, &sample->reticle_ray.origin);
    warp_narrow_direction(warp, &sample->reticle_ray.direction);
    if (sample->cutaway.receipt.rung) warp_cutaway_report(warp, &sample->cutaway);
}

static dg_status warp_director(dg_director *director, const dg_pose *transform, dg_call_kind kind) {
    dg_rigid warp;
    dg_rigid host_warp;
    if (!DG_GIVEN(director) || !dg_need_pose("transform", transform, &host_warp.rotation) ||
        !dg_need_pose_in(&director->converter, "transform", transform, &warp.rotation))
        return dg_refuse(director);
    DG_TRACE_CALL(director, .call = {.kind = kind, .transform = *transform});
    host_warp.translation = transform->position;
    warp.translation = dg_point_in(&director->converter, transform->position);
    if (kind == DG_CALL_WARP) dg_leave_anchors(director, &warp);
    dg_warp_state(&warp, director->state);
    dg_pool_warp(&director->impulses, warp.rotation, warp.translation);
    if (director->has_sample) warp_sample(&host_warp, &director->sample);
    warp_pose(&host_warp, &director->unchecked.pose);
    return dg_conclude(director, DG_OK);
}

dg_status dg_director_warp(dg_director *director, const dg_pose *transform) {
    return warp_director(director, transform, DG_CALL_WARP);
}

dg_status dg_director_shift_origin(dg_director *director, const dg_dvec3 *offset) {
    if (!DG_GIVEN(director, offset) || !dg_need_point("offset", *offset))
        return dg_refuse(director);
    dg_status status =
        warp_director(director, &(dg_pose){.position = *offset}, DG_CALL_SHIFT_ORIGIN);
    if (status != DG_OK) return status;
    vec3 shift = dg_point_in(&director->converter, *offset);
    for (uint32_t i = 0; i < director->rig_count; i++) dg_shift_points(&director->rigs[i], shift);
    dg_shift_points(&director->before_edit, shift);
    dg_shift_points(&director->held[0], shift);
    dg_shift_points(&director->held[1], shift);
    return DG_OK;
}
