// One frame of the camera. dg_run_pipeline, at the end, is the whole of it.
#include "base/lens.h"
#include "collision/reaim.h"
#include "director/director.h"

static void record_stage(dg_update *update, dg_stage stage, vec3 eye, quat rotation,
                         const dg_lens *lens) {
    const dg_converter *space = &update->director->converter;
    dg_record_stage(update, stage,
                    &(dg_camera){dg_pose_out(space, eye, rotation), dg_lens_out(space, *lens)});
}

static void record_pose(dg_update *update, dg_stage stage) {
    if (update->record) record_stage(update, stage, update->eye, update->rotation, &update->lens);
}

static dg_status resolve(dg_update *update) {
    dg_status status = dg_resolve(update);
    if (status == DG_OK && update->record) {
        const dg_sample *last = &update->director->sample;
        dg_record_stage(update, DG_STAGE_RESOLVE, &(dg_camera){dg_sample_pose(last), last->lens});
    }
    return status;
}

static void run_rigs(dg_update *update, dg_stage stage) {
    const dg_director_state *next = update->next;
    dg_rig_step *rig = &update->rig;
    if (next->blending && !next->blend.starts_frozen) dg_rig_run_stage(&update->outgoing, stage);
    dg_rig_run_stage(rig, stage);
    if (!update->record) return;
    record_stage(update, stage, rig->shot.eye, rig->shot.rotation,
                 stage == DG_STAGE_PLACE ? &rig->def->lens : &rig->shot.lens);
}

static void transition(dg_update *update) {
    dg_confine_rigs(update);
    dg_merge_rigs(update);
    dg_limit_rates(update);
    dg_confine_merged_shot(update);
    update->eye = update->shot.eye;
    update->rotation = update->shot.rotation;
    dg_prepare_effects(update);
    record_pose(update, DG_STAGE_TRANSITION);
}

static dg_status constrain(dg_update *update) {
    dg_status status = dg_constrain(update);
    if (status == DG_OK) record_pose(update, DG_STAGE_CONSTRAIN);
    return status;
}

static dg_offscreen find_loss(const dg_update *update) {
    const dg_shot *shot = &update->shot;
    uint32_t edges = dg_subject_edges(shot, update->eye, update->rotation, update->aspect);
    // The rig itself gives up only when its subject is at the eye.
    if (!edges && (update->quality & DG_QUALITY_FRAMING_LOST)) edges = DG_LOST_NEAR;
    if (edges && shot->subject_is_target) return (dg_offscreen){shot->subject_id, edges};

    // A blend is between two shots, so only its subject is held to account.
    const dg_recipe_ops *recipe = dg_stages_of(update->rig.def->recipe);
    dg_offscreen other = {0};
    if (recipe->other_offscreen && !update->next->blending)
        other = recipe->other_offscreen(&update->rig, update->eye, update->rotation);
    return other.edges || !edges ? other : (dg_offscreen){0, edges | DG_LOST_FOCUS};
}

static void reaim(dg_update *update) {
    update->rotation =
        dg_reaim(&update->shot, update->eye, update->pivot_shift, update->def->collision.reaim);
    update->loss = find_loss(update);
    if (update->loss.edges) update->quality |= DG_QUALITY_FRAMING_LOST;
    update->base =
        (dg_safe_pose){.eye = update->eye, .rotation = update->rotation, .lens = update->shot.lens};
    record_pose(update, DG_STAGE_REAIM);
}

static void compose_effects(dg_update *update) {
    dg_compose_effects(update);
    record_pose(update, DG_STAGE_EFFECTS);
}

static dg_status validate(dg_update *update) {
    dg_confine_effects(update);
    dg_status status = dg_secure_effects(update);
    if (status == DG_OK && update->has_cutaway) status = dg_open_aperture(update);
    if (status != DG_OK) return status;
    if (update->all_view_bounds.has_rooms) dg_flag_outside(update);
    const dg_converter *space = &update->director->converter;
    dg_lens lens = dg_lens_out(space, update->lens);
    if (!vec3_is_valid(dg_point_out(space, update->eye)) || !dg_need_lens("lens", &lens) ||
        !dg_within(quat_dot(update->rotation, update->rotation), 1 - 1e-6, 1 + 1e-6)) {
        return dg_fail(DG_ERROR_NO_VALID_POSE,
                       "the pose or the lens is beyond the range that can be published");
    }
    if (update->is_2d && !dg_is_2d_shot(&lens, update->rotation)) {
        return dg_fail_field(DG_ERROR_ARGUMENT, "rig",
                             " is not orthographic, or does not face the XY plane; "
                             "a 2D rig needs planar.yaw and planar.pitch at 0");
    }
    record_pose(update, DG_STAGE_VALIDATE);
    return DG_OK;
}

static void publish(dg_update *update, dg_sample *out) {
    dg_publish(update, out);
    record_pose(update, DG_STAGE_PUBLISH);
}

// Nothing smooths after `constrain`: a blend between two safe poses can pass through a wall.
dg_status dg_run_pipeline(dg_update *update, dg_sample *out) {
    dg_status status = resolve(update);
    if (status != DG_OK) return status;
    run_rigs(update, DG_STAGE_PLACE);
    run_rigs(update, DG_STAGE_FRAME);
    run_rigs(update, DG_STAGE_DAMP);
    transition(update);
    status = constrain(update);
    if (status != DG_OK) return status;
    reaim(update);
    compose_effects(update);
    status = validate(update);
    if (status != DG_OK) return status;
    publish(update, out);
    return DG_OK;
}
