// One update of the solver: the hull, the ladder, the way out of the rock, and the receipt.
#include "cutaway/cutaway.h"

// The subject's velocity and the rig's rate of turn are smoothed with this half-life.
static const double TREND_HALF_LIFE = 0.08;

static void measure_trends(dg_cutaway *cutaway) {
    dg_cutaway_state *state = cutaway->state;
    const dg_shot *shot = &cutaway->shot;
    if (cutaway->dt > 1e-9) {
        vec3 turn = dg_quat_to_turn(quat_mul(shot->rotation, quat_inverse(state->rig_rotation)));
        double left = dg_decay(TREND_HALF_LIFE, cutaway->dt);
        state->yaw_rate = dg_lerp(vec3_dot(turn, shot->up) / cutaway->dt, state->yaw_rate, left);
        state->velocity = vec3_lerp(shot->velocity, state->velocity, left);
    }
    state->rig_rotation = shot->rotation;
}

static void note_region(dg_cutaway *cutaway) {
    const dg_cutaway_inputs *inputs = &cutaway->inputs;
    dg_ladder_state *ladder = &cutaway->state->ladder;
    bool enters = inputs->region != ladder->region;
    cutaway->receipt.invalidated =
        enters ? inputs->was_invalidated : inputs->epoch != ladder->region_epoch;
    if (cutaway->receipt.invalidated) {
        cutaway->receipt.invalidated_region = ladder->region;
        ladder->dwell_left = 0;
    }
    if (enters && !cutaway->snaps) ladder->entry_left = inputs->transition_time;
    ladder->entry_left = dg_max(ladder->entry_left - cutaway->dt, 0);
    ladder->region = inputs->region;
    ladder->region_epoch = inputs->epoch;
}

// Collision may include the cuttable layers again once it would not have to move the eye.
static bool is_out_of_rock(dg_cutaway *cutaway, dg_view_test *test, dg_swing view) {
    if (cutaway->snaps) return true;
    bool is_clear = dg_needed_compression(test, view, DG_BEAM_KEEP, 1) == view.compression;
    // If the queries went unanswered, the boom takes over even though it may jump.
    return is_clear || test->is_unanswered;
}

static void move_view(dg_cutaway *cutaway) {
    dg_cutaway_state *state = cutaway->state;
    bool has_arm = dg_rig_distance(cutaway) > cutaway->guard.margin;
    if (dg_may_cut(cutaway)) state->cutting = true;
    if (!has_arm || (!cutaway->is_wanted && !state->cutting)) {
        state->ladder = (dg_ladder_state){.rung = DG_RUNG_PREFERRED,
                                          .region = state->ladder.region,
                                          .region_epoch = state->ladder.region_epoch};
        state->cutting = dg_may_cut(cutaway);
        dg_advance_swing(cutaway, (dg_swing){0});
        return;
    }
    dg_view_test test;
    dg_begin_view_test(&test, cutaway);
    // This comes before the ladder, which may use up the queries.
    if (state->cutting && !dg_may_cut(cutaway))
        state->cutting = !is_out_of_rock(cutaway, &test, state->motion.now);
    dg_swing goal = dg_choose_view(&test);
    cutaway->receipt.candidate =
        (dg_cutaway_candidate){(float)goal.yaw, (float)goal.pitch, (float)goal.compression};
    if (test.is_unanswered) cutaway->receipt.rejected = DG_CONSTRAINT_MISSING_DATA;
    dg_advance_swing(cutaway, goal);
    cutaway->receipt.threat_hidden =
        dg_threat_points_hidden(&test, state->motion.now, DG_BEAM_KEEP, 0) > 0;
}

// The rung to report when only a region's limits have moved the view.
static dg_rung rung_of_limits(const dg_cutaway *cutaway) {
    const dg_cutaway_candidate *view = &cutaway->receipt.candidate;
    if (view->compression > cutaway->def->cutaway.dolly) return DG_RUNG_COMPRESS;
    if (view->compression != 0) return DG_RUNG_DOLLY;
    return view->yaw != 0 || view->pitch != 0 ? DG_RUNG_SLIDE : DG_RUNG_PREFERRED;
}

static void write_receipt(dg_cutaway *cutaway) {
    const dg_cutaway_inputs *inputs = &cutaway->inputs;
    const dg_ladder_state *ladder = &cutaway->state->ladder;
    dg_cutaway_receipt *receipt = &cutaway->receipt;
    dg_rung rung = ladder->rank > 0 ? ladder->rung : rung_of_limits(cutaway);
    if (inputs->passage == DG_PASSAGE_AUTHORED && (inputs->always || rung == DG_RUNG_COMPRESS)) {
        rung = DG_RUNG_TRANSITION;
        receipt->shot = inputs->shot;
    }
    receipt->first_failure = ladder->first_failure;
    if (!receipt->first_failure && rung > DG_RUNG_PREFERRED && ladder->rank == 0)
        receipt->first_failure = DG_CONSTRAINT_REGION;
    if (inputs->has_no_region) receipt->first_failure = DG_CONSTRAINT_MISSING_DATA;
    if (!receipt->rejected) receipt->rejected = ladder->rejected;
    if (rung > receipt->rung) receipt->rung = rung;
    receipt->has_perception = inputs->has_perception;
    receipt->threat_count = inputs->threat_count;
    receipt->threat_sources = inputs->threat_sources;
    receipt->region = inputs->region;
    receipt->region_epoch = inputs->epoch;
}

void dg_propose_view(dg_cutaway *cutaway, dg_shot *swung, dg_shot *proposed) {
    measure_trends(cutaway);
    note_region(cutaway);
    dg_advance_hull(cutaway);
    move_view(cutaway);
    write_receipt(cutaway);
    dg_swing now = cutaway->state->motion.now;
    *swung = dg_swung_shot(&cutaway->shot, (dg_swing){now.yaw, now.pitch, 0});
    if (cutaway->state->tilt != 0)
        swung->rotation =
            quat_mul(swung->rotation, dg_quat_about(VEC3_RIGHT, -cutaway->state->tilt));
    *proposed = dg_swung_shot(swung, (dg_swing){.compression = now.compression});
    dg_excuse_bodies_in_the_way(cutaway, proposed->eye);
}

bool dg_cutaway_is_finished(const dg_cutaway_state *state) {
    const dg_swing *now = &state->motion.now;
    return !state->cutting && state->aperture.openness == 0 && state->widening == 0 &&
           state->tilt == 0 && fabs(now->yaw) + fabs(now->pitch) + fabs(now->compression) < 1e-7;
}
