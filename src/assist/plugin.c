// The assist plug-in's hooks. One rig leads each update, and its results are applied to whichever
// ends of a blend have the fields for them.
#include "assist/assist.h"
#include "def/size.h"

// In radians or metres: what is left of a motion when the plug-in may stop.
static const double ASSIST_ARRIVED = 1e-5;

static bool has_arm(const dg_shot *shot) {
    return shot->subject_is_target && shot->mounted == 0 && !vec3_equal(shot->eye, shot->pivot);
}

static bool turns_itself(const dg_rig_step *rig) {
    return dg_obeys_aim(rig) && rig->input->follow.is_bound && !dg_is_orthographic(&rig->shot);
}

// A view that no aim steers slides instead, if it is free to and has one subject to keep.
static bool slides_itself(const dg_rig_step *rig) {
    return !turns_itself(rig) && rig->shot.subject_is_target && !rig->recipe->is_anchored &&
           !rig->recipe->has_opponent && (!rig->recipe->bind || rig->recipe->has_parts);
}

static void swing_shot(dg_shot *shot, double yaw, double pitch) {
    if (yaw == 0 && pitch == 0) return;
    quat swing = dg_swing_of(shot, yaw, pitch);
    shot->eye = vec3_add(shot->pivot, quat_rotate(swing, vec3_sub(shot->eye, shot->pivot)));
    shot->rotation = quat_mul(swing, shot->rotation);
    shot->shoulder = quat_rotate(swing, shot->shoulder);
}

static void apply_motion(const dg_assist_state *state, const dg_rig_step *rig, dg_shot *shot) {
    const dg_assist_def *def = &rig->def->assist;
    if (turns_itself(rig)) swing_shot(shot, state->drift.held.yaw, state->drift.held.pitch);
    if (slides_itself(rig) && def->interest > 0) {
        vec3 slide = {state->attention.x.value, state->attention.y.value, 0};
        bool has_boom = !vec3_equal(shot->eye, shot->pivot);
        shot->eye = vec3_add(shot->eye, quat_rotate(shot->rotation, slide));
        if (!has_boom) shot->pivot = shot->body = shot->eye;
    }
    if (!has_arm(shot)) return;
    const dg_stride *stride = &state->stride;
    vec3 away = vec3_direction(vec3_sub(shot->eye, shot->pivot), VEC3_ZERO);
    if (def->pull_back > 0) shot->eye = vec3_along(shot->eye, away, stride->pull_back.value);
    if (def->jump_height > 0)
        shot->eye = vec3_along(shot->eye, shot->up, -stride->jump - stride->landing.value);
}

static void apply_clearance(const dg_assist_state *state, const dg_rig_step *rig, dg_shot *shot) {
    if (rig->def->assist.room > 0 && has_arm(shot))
        swing_shot(shot, state->clearance.yaw.value, state->clearance.pitch.value);
}

static dg_assist_job job_for(const dg_plugin_call *call, const dg_rig_step *rig) {
    dg_assist_state *state = call->state;
    const dg_shot *shot = &rig->shot;
    return (dg_assist_job){.call = call,
                           .rig = rig,
                           .def = &rig->def->assist,
                           .scene_query = dg_scene_for_framing(rig),
                           .dt = rig->input->dt,
                           .size = dg_size_for(rig->def, vec3_distance(shot->eye, shot->pivot)),
                           .is_fresh = !state->is_running || call->outcome->restarts,
                           .speed = vec3_length(vec3_across(shot->velocity, shot->up)),
                           .state = state};
}

// Only the live rig turns the aim. One that is being left keeps what it had.
static void steer(dg_assist_job *job) {
    const dg_rig_step *live = &job->call->rigs->live;
    dg_assist_state *state = job->state;
    bool was_turning = state->drift.idle > 0;
    if (job->rig == live && turns_itself(live)) {
        if (!was_turning) state->attention.x = state->attention.y = (dg_damped){0};
        dg_read_look(job);
        double share;
        dg_yaw_pitch drawn = dg_turn_to_interests(job, &share);
        dg_advance_drift(job, drawn, share);
        return;
    }
    state->drift = (dg_drift){.held = state->drift.held};
    if (was_turning) state->attention.x = state->attention.y = (dg_damped){0};
    if (slides_itself(job->rig)) dg_slide_to_interests(job);
}

static void assist_rigs(const dg_plugin_call *call, dg_shot *live, dg_shot *outgoing) {
    const dg_running_rigs *rigs = call->rigs;
    dg_assist_state *state = call->state;
    bool runs_both = dg_outgoing_rig_runs(rigs);
    bool is_left = runs_both && !dg_is_assisted(&rigs->live.def->assist) &&
                   dg_is_assisted(&rigs->outgoing.def->assist);
    dg_assist_job job = job_for(call, is_left ? &rigs->outgoing : &rigs->live);
    if (job.is_fresh) *state = (dg_assist_state){.is_running = true, .basis = state->basis};
    job.altitude = dg_measure_altitude(&job);
    dg_advance_stride(&job);
    steer(&job);

    apply_motion(state, &rigs->live, live);
    if (runs_both) apply_motion(state, &rigs->outgoing, outgoing);
    const dg_shot *leader = is_left ? outgoing : live;
    if (job.def->room > 0 && has_arm(leader)) {
        // A shot that is blended to has found its room already, as it has after a cut.
        job.is_fresh |= job.rig->input->prime && vec3_is_zero(state->clearance.heading);
        dg_find_clearance(&job, leader);
    } else {
        state->clearance = (dg_clearance){0};
    }
    apply_clearance(state, &rigs->live, live);
    if (runs_both) apply_clearance(state, &rigs->outgoing, outgoing);
}

static void offer_turn(const dg_plugin_call *call, const dg_final_view *view, dg_sample *sample) {
    const dg_drift *drift = &((const dg_assist_state *)call->state)->drift;
    sample->aim_advice.turn_yaw = drift->offered.yaw;
    sample->aim_advice.turn_pitch = drift->offered.pitch;
    dg_advise_basis(call, view->safe->rotation, &sample->aim_advice);
}

static bool is_assisting(const dg_plugin_call *call) {
    const dg_assist_state *state = call->state;
    const dg_drift *drift = &state->drift;
    double left = fabs(drift->held.yaw) + fabs(drift->held.pitch) + fabs(state->basis.lag) +
                  fabs(state->attention.x.value) + fabs(state->attention.y.value);
    return call->rigs->blend->is_active || dg_plugins_for(call->frame->given) ||
           left > ASSIST_ARRIVED;
}

// Its angles are measured from the aim and the shot, and need no carrying.
static void warp_assist(const dg_rigid *warp, void *memory) {
    dg_assist_state *state = memory;
    dg_warp_direction(warp, &state->clearance.heading);
    dg_warp_point(warp, &state->attention.dismissed);
    dg_warp_point(warp, &state->stride.pivot);
    dg_warp_point(warp, &state->basis.position);
    dg_warp_direction(warp, &state->basis.pace.velocity);
    dg_warp_direction(warp, &state->basis.pace.last_move);
}

static const dg_plugin ASSIST_PLUGIN = {.state_size = sizeof(dg_assist_state),
                                        .runs_first = true,
                                        .confine_rigs = assist_rigs,
                                        .report = offer_turn,
                                        .lingers = is_assisting,
                                        .warp = warp_assist};
DG_FEATURE(assist, .bit = DG_FEATURE_ASSIST, .plugin = &ASSIST_PLUGIN)
