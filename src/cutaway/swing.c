// Turning a shot about its pivot, and the bounds on how fast the solver does so.
#include "cutaway/cutaway.h"

#include "base/lens.h"

// The shares of the top speed for going round and for going in. Their squares add up to 1.
static const double ROUND_SHARE = 0.6;
static const double INWARD_SHARE = 0.8;

// A lag that is nearer than this to what it follows has arrived.
static const double SWING_ARRIVED = 1e-7;

quat dg_swing_turn(const dg_shot *shot, dg_swing swing) {
    quat turn = swing.yaw == 0 ? QUAT_IDENTITY : dg_quat_about(shot->up, swing.yaw);
    if (swing.pitch == 0) return turn;
    vec3 right = quat_right(shot->rotation);
    right = vec3_direction(vec3_across(right, shot->up), right);
    return quat_mul(turn, dg_quat_about(right, swing.pitch));
}

vec3 dg_swung_arm(const dg_shot *shot, dg_swing swing) {
    vec3 arm = quat_rotate(dg_swing_turn(shot, swing), vec3_sub(shot->eye, shot->pivot));
    return vec3_scale(arm, 1 - swing.compression);
}

dg_shot dg_swung_shot(const dg_shot *shot, dg_swing swing) {
    dg_shot swung = *shot;
    if (swing.yaw == 0 && swing.pitch == 0 && swing.compression == 0) return swung;
    quat turn = dg_swing_turn(shot, swing);
    swung.eye = vec3_add(shot->pivot, dg_swung_arm(shot, swing));
    swung.rotation = quat_mul(turn, shot->rotation);
    swung.shoulder = vec3_scale(quat_rotate(turn, shot->shoulder), 1 - swing.compression);
    return swung;
}

void dg_undo_swing(const dg_cutaway *cutaway, dg_shot *shot) {
    dg_swing now = cutaway->state->motion.now;
    quat back = quat_inverse(dg_swing_turn(&cutaway->shot, now));
    vec3 arm = quat_rotate(back, vec3_sub(shot->eye, shot->pivot));
    shot->eye = vec3_along(shot->pivot, arm, 1 / dg_max(1 - now.compression, 1e-3));
    shot->rotation = quat_mul(back, shot->rotation);
    if (cutaway->state->tilt != 0)
        shot->rotation = quat_mul(shot->rotation, dg_quat_about(VEC3_RIGHT, cutaway->state->tilt));
}

static double within_comfort(double rate, double limit) {
    return limit > 0 ? dg_min(rate, limit) : rate;
}

static void pace_swing(const dg_cutaway *cutaway, dg_swing *swing, dg_swing goal) {
    const dg_cutaway_def *def = &cutaway->def->cutaway;
    const dg_ladder_state *ladder = &cutaway->state->ladder;
    double length = dg_max(vec3_distance(cutaway->shot.eye, cutaway->shot.pivot), 1e-6);
    double dt = cutaway->dt;
    double turn_rate = dg_min(within_comfort(def->max_turn_rate, cutaway->comfort->max_turn_rate),
                              ROUND_SHARE * def->max_speed / length);
    // A region's limits take their time, but not when there is a wall to get away from.
    double share = ladder->rank == 0 && ladder->entry_left > 0 ? dt / (ladder->entry_left + dt) : 1;
    vec3 turn = {goal.yaw - swing->yaw, goal.pitch - swing->pitch, 0};
    turn = vec3_limit(vec3_scale(turn, share), turn_rate * dt);
    double inward = INWARD_SHARE * def->max_speed / length * dt;
    swing->yaw += turn.x;
    swing->pitch += turn.y;
    swing->compression +=
        dg_clamp(share * (goal.compression - swing->compression), -inward, inward);
}

static double lag_one_part(double value, double leader, double left) {
    return fabs(value - leader) < SWING_ARRIVED ? leader : dg_lerp(leader, value, left);
}

// A rate within [-r, r] changes by at most 2r, so a lag with a time constant of 2t bounds the next
// derivative by r / t.
static void lag_swing(dg_swing *swing, dg_swing leader, double time, double dt) {
    double left = dg_exp(-dt / (2 * time));
    swing->yaw = lag_one_part(swing->yaw, leader.yaw, left);
    swing->pitch = lag_one_part(swing->pitch, leader.pitch, left);
    swing->compression = lag_one_part(swing->compression, leader.compression, left);
}

// The view widens to make up for lost distance, and to hold all that the subject carries.
static double wanted_widening(dg_cutaway *cutaway) {
    const dg_cutaway_state *state = cutaway->state;
    const dg_shot *shot = &cutaway->shot;
    double length = vec3_distance(shot->eye, shot->pivot);
    if (!cutaway->is_wanted || length <= cutaway->guard.margin) return 0;
    double factor = 1 / dg_max(1 - state->motion.now.compression, 1e-3);
    double overflow =
        cutaway->reach > 0 ? cutaway->reach / dg_lens_half_height(&shot->lens, length) : 0;
    if (overflow > 1 && cutaway->def->cutaway.widening > 0) {
        cutaway->receipt.rung = DG_RUNG_DOLLY;
        factor *= overflow;
    }
    return dg_log(dg_clamp(factor, 1, 1 + cutaway->def->cutaway.widening));
}

void dg_advance_swing(dg_cutaway *cutaway, dg_swing goal) {
    const dg_cutaway_def *def = &cutaway->def->cutaway;
    dg_cutaway_state *state = cutaway->state;
    dg_swing_motion *motion = &state->motion;
    double dt = cutaway->dt;
    dg_swing before = motion->now;
    if (cutaway->settles) {
        *motion = (dg_swing_motion){goal, goal, goal};
    } else if (dt > 0) {
        pace_swing(cutaway, &motion->paced, goal);
        lag_swing(&motion->eased, motion->paced, def->acceleration_time, dt);
        lag_swing(&motion->now, motion->eased, def->jerk_time, dt);
    }

    double time = cutaway->settles ? DG_MAX_COORDINATE : dt;
    double zoom_rate = within_comfort(def->max_zoom_rate, cutaway->comfort->max_zoom_rate);
    state->widening =
        dg_move_towards(state->widening, wanted_widening(cutaway), zoom_rate * DG_LN2 * time);
    state->input_yaw =
        dg_move_towards(state->input_yaw, motion->now.yaw, def->input_turn_rate * time);
    // The tilt has whatever the swing has left of the turn rate.
    vec3 turned = {motion->now.yaw - before.yaw, motion->now.pitch - before.pitch, 0};
    double turn_rate = within_comfort(def->max_turn_rate, cutaway->comfort->max_turn_rate);
    dg_advance_tilt(cutaway, dg_max(turn_rate * dt - vec3_length(turned), 0));
}
