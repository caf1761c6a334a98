// Filling in the record of an update. Nothing here changes the camera.
#include "base/lens.h"
#include "director/stages.h"

dg_status dg_init_records(dg_record_ring *ring, uint32_t count, const dg_director_config *config) {
    // The base and the fallback contend beside the overrides.
    return dg_ring_init(ring, count, config->query_budget, config->max_overrides + 2,
                        &config->allocator);
}

static void account_for_stage(dg_recorder *recorder, dg_stage stage) {
    dg_record *record = recorder->record;
    record->stage_queries[stage] = record->query_count - recorder->earlier_queries;
    recorder->earlier_queries = record->query_count;
    if (!recorder->timing) return;
    uint64_t now = recorder->timing->timer(recorder->timing->timer_user);
    uint64_t taken = now - recorder->stage_start;
    record->stage_times[stage] = taken < UINT32_MAX ? (uint32_t)taken : UINT32_MAX;
    recorder->stage_start = now;
}

void dg_record_stage(dg_recorder *recorder, dg_stage stage, const dg_camera *camera) {
    recorder->record->stages[stage] = *camera;
    recorder->record->stage_count = (uint32_t)stage + 1;
    account_for_stage(recorder, stage);
}

static dg_vec3 recorded_offset(const dg_converter *space, vec3 offset) {
    return vec3_narrow(dg_point_out(space, offset));
}

static dg_damping_record damping_of(const dg_converter *space, const dg_rig_state *state) {
    return (dg_damping_record){
        .pivot_lag = recorded_offset(space, vec3_sub(state->pivot.value, state->pivot.goal)),
        .pivot_velocity = recorded_offset(space, state->pivot.velocity),
        .yaw_lag = (float)(state->yaw.value - state->yaw.goal),
        .pitch_lag = (float)(state->pitch.value - state->pitch.goal),
        .zoom_lag = (float)dg_length_out(space, state->zoom.value - state->zoom.goal),
        .yaw_velocity = (float)state->yaw.velocity,
        .pitch_velocity = (float)state->pitch.velocity,
        .zoom_velocity = (float)dg_length_out(space, state->zoom.velocity),
    };
}

static void record_framing(const dg_checked_frame *frame, const dg_rig_step *rig,
                           dg_damping_record *out) {
    const dg_zone_axis *x = &rig->state->framing.x;
    const dg_zone_axis *y = &rig->state->framing.y;
    const dg_shot *shot = &rig->shot;
    double depth = quat_unrotate(shot->rotation, vec3_sub(shot->eye, shot->subject)).z;
    double half = dg_lens_half_height(&shot->lens, fabs(depth));
    // The view has gone the opposite way to the subject's place on screen.
    const dg_place moves[] = {{-x->slack, -y->slack},
                              {-x->behind - rig->limited_by.x, -y->behind - rig->limited_by.y},
                              {x->lead, y->lead}};
    dg_vec3 *const members[] = {&out->framing_slack, &out->framing_lag, &out->framing_lead};
    for (size_t i = 0; i < sizeof moves / sizeof *moves; i++) {
        vec3 local = {moves[i].x * half * frame->aspect, moves[i].y * half, 0};
        *members[i] = recorded_offset(frame->converter, quat_rotate(shot->rotation, local));
    }
}

void dg_record_rig(dg_record *record, const dg_checked_frame *frame, const dg_rig_step *rig) {
    record->damping = damping_of(frame->converter, rig->state);
    if (rig->is_framed) record_framing(frame, rig, &record->damping);
    if (!rig->axes_are_turned) return;
    quat turn = quat_mul(rig->state->axes.goal, quat_inverse(rig->state->axes.value));
    record->damping.turn_lag = (float)vec3_length(dg_quat_to_turn(turn));
}

static void record_blend(const dg_blend *blend, const dg_rig_def *rigs, dg_blend_record *out) {
    *out = (dg_blend_record){
        .active = true,
        .from_interruption = blend->starts_frozen,
        .from_rig = blend->outgoing.selection.rig,
        .transition = blend->transition,
        .elapsed = blend->elapsed,
        .duration = blend->duration,
        .weight = (float)blend->weight,
    };
    memcpy(out->from_name, rigs[out->from_rig].name, DG_NAME_SIZE);
}

void dg_finish_record(dg_update *update, dg_status status) {
    const dg_sample *last = &update->director->sample;
    const dg_rig_def *rigs = update->director->rigs;
    const dg_frame *frame = update->frame.given;
    dg_record *record = update->recorder.record;
    bool counted = frame->sequence == 0;
    if (status != DG_OK) account_for_stage(&update->recorder, (dg_stage)record->stage_count);
    record->sequence = counted ? last->sequence + (status != DG_OK) : frame->sequence;
    record->status = status;
    if (status != DG_OK) dg_ring_keep_error(update->recorder.ring);
    record->clock = update->rigs.clock;
    record->dt = update->frame.dt[update->rigs.clock];
    memcpy(record->elapsed, update->frame.elapsed, sizeof record->elapsed);
    memcpy(record->steps, update->frame.dt, sizeof record->steps);
    record->cut = update->outcome.cut;
    record->quality = update->outcome.quality;
    record->events = status == DG_OK ? last->events : 0;
    record->scene_revision = frame->scene ? frame->scene->revision : 0;
    record->rig = update->next->live.selection.rig;
    memcpy(record->rig_name, rigs[record->rig].name, DG_NAME_SIZE);
    if (update->next->blend.is_active) record_blend(&update->next->blend, rigs, &record->blend);
}
