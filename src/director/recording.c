// Filling in the record of an update. Nothing here changes the camera.
#include "base/lens.h"
#include "replay/tracing.h"

#include <string.h>

dg_status dg_init_records(dg_record_ring *ring, uint32_t count, const dg_director_config *config) {
    // The base and the fallback contend beside the overrides.
    return dg_ring_init(ring, count, config->query_budget, config->max_overrides + 2,
                        &config->allocator);
}

static void account_for_stage(dg_update *update, dg_stage stage) {
    dg_record *record = update->record;
    record->stage_queries[stage] = record->query_count - update->earlier_queries;
    update->earlier_queries = record->query_count;
    if (!update->is_timed) return;
    const dg_trace_config *config = &update->director->trace->config;
    uint64_t now = config->timer(config->timer_user);
    uint64_t taken = now - update->stage_start;
    record->stage_times[stage] = taken < UINT32_MAX ? (uint32_t)taken : UINT32_MAX;
    update->stage_start = now;
}

void dg_record_stage(dg_update *update, dg_stage stage, const dg_camera *camera) {
    update->record->stages[stage] = *camera;
    update->record->stage_count = (uint32_t)stage + 1;
    account_for_stage(update, stage);
}

void dg_record_contender(dg_update *update, dg_request_kind kind, const dg_request *request,
                         dg_verdict verdict) {
    dg_contender *contender = dg_ring_add_contender(update->ring);
    *contender = (dg_contender){
        .kind = kind,
        .verdict = verdict,
        .rig = request->rig,
        .follow = request->roles.follow,
        .look_at = request->roles.look_at,
        .group = request->roles.group,
        .priority = request->priority,
        .owner = request->owner,
    };
    memcpy(contender->rig_name, update->director->rigs[request->rig].name, DG_NAME_SIZE);
}

static dg_vec3 recorded_offset(const dg_update *update, vec3 offset) {
    return vec3_narrow(dg_point_out(&update->director->converter, offset));
}

void dg_record_jump(dg_update *update, vec3 jump) {
    update->record->jump = recorded_offset(update, jump);
}

static void record_damping(const dg_update *update) {
    const dg_converter *space = &update->director->converter;
    const dg_rig_state *state = update->rig.state;
    update->record->damping = (dg_damping_record){
        .pivot_lag = recorded_offset(update, vec3_sub(state->pivot.value, state->pivot.goal)),
        .pivot_velocity = recorded_offset(update, state->pivot.velocity),
        .yaw_lag = (float)(state->yaw.value - state->yaw.goal),
        .pitch_lag = (float)(state->pitch.value - state->pitch.goal),
        .zoom_lag = (float)dg_length_out(space, state->zoom.value - state->zoom.goal),
        .yaw_velocity = (float)state->yaw.velocity,
        .pitch_velocity = (float)state->pitch.velocity,
        .zoom_velocity = (float)dg_length_out(space, state->zoom.velocity),
    };
}

static void record_framing(const dg_update *update) {
    const dg_rig_step *rig = &update->rig;
    const dg_zone_axis *x = &rig->state->framing.x;
    const dg_zone_axis *y = &rig->state->framing.y;
    const dg_shot *shot = &rig->shot;
    dg_damping_record *out = &update->record->damping;
    double depth = quat_unrotate(shot->rotation, vec3_sub(shot->eye, shot->subject)).z;
    double half = dg_lens_half_height(&shot->lens, fabs(depth));
    // The view has gone the opposite way to the subject's place on screen.
    const dg_place moves[] = {{-x->slack, -y->slack},
                              {-x->behind - rig->limited_by.x, -y->behind - rig->limited_by.y},
                              {x->lead, y->lead}};
    dg_vec3 *const members[] = {&out->framing_slack, &out->framing_lag, &out->framing_lead};
    for (size_t i = 0; i < sizeof moves / sizeof *moves; i++) {
        vec3 local = {moves[i].x * half * update->aspect, moves[i].y * half, 0};
        *members[i] = recorded_offset(update, quat_rotate(shot->rotation, local));
    }
}

static void record_turn_lag(const dg_update *update) {
    const dg_axes_state *axes = &update->rig.state->axes;
    quat turn = quat_mul(axes->goal, quat_inverse(axes->value));
    update->record->damping.turn_lag = (float)vec3_length(dg_quat_to_turn(turn));
}

static void record_blend(const dg_update *update) {
    const dg_blend *blend = &update->next->blend;
    dg_blend_record *out = &update->record->blend;
    *out = (dg_blend_record){
        .active = true,
        .from_interruption = blend->starts_frozen,
        .from_rig = blend->outgoing.selection.rig,
        .transition = blend->transition,
        .elapsed = blend->elapsed,
        .duration = blend->duration,
        .weight = (float)blend->weight,
    };
    memcpy(out->from_name, update->director->rigs[out->from_rig].name, DG_NAME_SIZE);
}

static void record_shot(const dg_update *update) {
    const dg_director *director = update->director;
    dg_record *record = update->record;
    record->rig = update->next->live.selection.rig;
    memcpy(record->rig_name, director->rigs[record->rig].name, DG_NAME_SIZE);
    if (update->next->blending) record_blend(update);
    if (record->stage_count <= DG_STAGE_TRANSITION) return;
    record_damping(update);
    if (update->rig.is_framed) record_framing(update);
    if (update->rig.axes_are_turned) record_turn_lag(update);
    record->pivot = dg_point_out(&director->converter, update->shot.pivot);
    record->guard_radius = (float)dg_length_out(&director->converter, update->guard.radius);
}

void dg_finish_record(dg_update *update, dg_status status) {
    const dg_sample *last = &update->director->sample;
    dg_record *record = update->record;
    bool counted = update->frame->sequence == 0;
    if (status != DG_OK) account_for_stage(update, (dg_stage)record->stage_count);
    record->sequence = counted ? last->sequence + (status != DG_OK) : update->frame->sequence;
    record->status = status;
    if (status != DG_OK) dg_ring_keep_error(update->ring);
    record->clock = update->clock;
    record->dt = update->dt[update->clock];
    memcpy(record->elapsed, update->elapsed, sizeof record->elapsed);
    memcpy(record->steps, update->dt, sizeof record->steps);
    record->cut = update->cut;
    record->quality = update->quality;
    record->events = status == DG_OK ? last->events : 0;
    record->scene_revision = update->frame->scene ? update->frame->scene->revision : 0;
    record_shot(update);
}
