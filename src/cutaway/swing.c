// Turning a shot about its pivot: the limits that a region sets, the tilt that keeps the feet in
// view, and the limits on speed.
#include "base/lens.h"
#include "cutaway/cutaway.h"

// A view across the tunnel must turn this far past square before it switches to the opposite
// heading.
static const double HEADING_HYSTERESIS = 15 * DG_DEGREE;

// A centreline whose level part is shorter than this is a shaft, and has no heading.
static const double LEAST_LEVEL_PART = 0.2;

// No swing takes the view nearer than this to straight up or down, where it would turn over.
static const double STEEPEST_SWING = 85 * DG_DEGREE;

static double pitch_of_shot(const dg_shot *shot) {
    return dg_asin(vec3_dot(quat_forward(shot->rotation), shot->up));
}

// The rig's yaw from the nearer direction along the centreline, and that direction's slope.
static bool bearing_in_region(const dg_cutaway *cutaway, dg_yaw_pitch *out) {
    const dg_shot *shot = &cutaway->shot;
    vec3 tangent = cutaway->inputs.tangent;
    if (vec3_length(vec3_across(tangent, shot->up)) < LEAST_LEVEL_PART) return false;
    vec3 right = quat_right(shot->rotation);
    double yaw = dg_atan2(vec3_dot(tangent, right), vec3_dot(tangent, vec3_cross(shot->up, right)));
    double slope = dg_asin(vec3_dot(tangent, shot->up));
    double lean = dg_clamp(cutaway->state->motion.now.yaw, -HEADING_HYSTERESIS, HEADING_HYSTERESIS);
    bool backwards = fabs(yaw + lean) > DG_PI / 2;
    *out =
        backwards ? (dg_yaw_pitch){dg_wrap_angle(yaw + DG_PI), -slope} : (dg_yaw_pitch){yaw, slope};
    return true;
}

dg_swing dg_confine_swing(const dg_cutaway *cutaway, dg_swing swing) {
    const dg_cutaway_inputs *inputs = &cutaway->inputs;
    const dg_shot *shot = &cutaway->shot;
    double pitch = pitch_of_shot(shot);
    swing.pitch = dg_clamp(swing.pitch, dg_min(-STEEPEST_SWING - pitch, 0),
                           dg_max(STEEPEST_SWING - pitch, 0));
    if (inputs->region == 0) return swing;

    swing.pitch = dg_clamp(swing.pitch, inputs->pitch_min - pitch, inputs->pitch_max - pitch);
    dg_yaw_pitch bearing;
    if (bearing_in_region(cutaway, &bearing)) {
        swing.yaw =
            dg_clamp(swing.yaw, inputs->yaw_min - bearing.yaw, inputs->yaw_max - bearing.yaw);
    }
    // The last rungs may come nearer than the region's least distance.
    double length = vec3_distance(shot->eye, shot->pivot);
    if (swing.compression == 0) swing.compression = dg_min(1 - inputs->distance_min / length, 0);
    swing.compression = dg_max(swing.compression, 1 - inputs->distance_max / length);
    return swing;
}

bool dg_axial_swing(const dg_cutaway *cutaway, dg_swing *out) {
    dg_yaw_pitch bearing;
    if (cutaway->inputs.passage != DG_PASSAGE_TUNNEL || !bearing_in_region(cutaway, &bearing))
        return false;
    *out = (dg_swing){-bearing.yaw, bearing.pitch - pitch_of_shot(&cutaway->shot), 0};
    return true;
}

static const double TILT_HALF_LIFE = 0.05;

// The head and the feet are kept within this share of the picture's height.
static const double BODY_FRAME_SHARE = 0.9;

// In the camera's frame, the point at a share of the body's height.
static vec3 body_as_seen(const dg_cutaway *cutaway, vec3 eye, quat rotation, double share) {
    vec3 point =
        vec3_along(cutaway->feet, cutaway->shot.up, share * cutaway->def->cutaway.body_height);
    return quat_unrotate(rotation, vec3_sub(point, eye));
}

static double elevation_in(const dg_cutaway *cutaway, const dg_shot *shot, double share) {
    vec3 seen = body_as_seen(cutaway, shot->eye, shot->rotation, share);
    return dg_atan2(seen.y, -seen.z);
}

// Tilts down for the feet, but never loses the head or shows more than the rig's own view did.
static double wanted_tilt(const dg_cutaway *cutaway) {
    const dg_cutaway_state *state = cutaway->state;
    const dg_lens *lens = &cutaway->shot.lens;
    dg_swing now = state->motion.now;
    if (!cutaway->is_wanted || now.compression <= 0 ||
        lens->projection == DG_PROJECTION_ORTHOGRAPHIC)
        return 0;
    dg_shot nearer = dg_swung_shot(&cutaway->shot, now);
    dg_shot whole = dg_swung_shot(&cutaway->shot, (dg_swing){now.yaw, now.pitch, 0});
    double edge =
        dg_atan2(BODY_FRAME_SHARE * dg_lens_half_height(lens, 1) * dg_exp(state->widening), 1);
    double lowest = dg_min(-edge, elevation_in(cutaway, &whole, 0));
    double tilt = dg_min(lowest - elevation_in(cutaway, &nearer, 0),
                         edge - elevation_in(cutaway, &nearer, 1));
    double least_pitch = cutaway->inputs.region ? cutaway->inputs.pitch_min : -DG_PI / 2;
    return dg_max(dg_min(tilt, pitch_of_shot(&nearer) - least_pitch), 0);
}

// Tips the view by at most `most_turn`, so that coming nearer does not lose the feet.
static void advance_tilt(dg_cutaway *cutaway, double most_turn) {
    double *tilt = &cutaway->state->tilt;
    double goal = wanted_tilt(cutaway);
    if (cutaway->snaps || fabs(goal - *tilt) < 1e-7) {
        *tilt = goal;
    } else {
        double eased = dg_lerp(goal, *tilt, dg_decay(TILT_HALF_LIFE, cutaway->dt));
        *tilt = dg_move_towards(*tilt, eased, most_turn);
    }
}

uint32_t dg_body_edges(const dg_cutaway *cutaway, vec3 eye, quat rotation, const dg_lens *lens) {
    uint32_t edges = 0;
    for (int share = 0; share <= 1; share++) {
        dg_fit_sphere end = {body_as_seen(cutaway, eye, rotation, share), 0};
        edges |= dg_edges_crossed(lens, cutaway->aspect, end);
    }
    return edges;
}

// The shares of the top speed for orbiting and for moving in. Their squares add up to 1.
static const double ROUND_SHARE = 0.6;
static const double INWARD_SHARE = 0.8;

// A lag that is nearer than this to what it follows has arrived.
static const double SWING_ARRIVED = 1e-7;

static quat swing_turn(const dg_shot *shot, dg_swing swing) {
    quat turn = swing.yaw == 0 ? QUAT_IDENTITY : dg_quat_about(shot->up, swing.yaw);
    if (swing.pitch == 0) return turn;
    vec3 right = quat_right(shot->rotation);
    right = vec3_direction(vec3_across(right, shot->up), right);
    return quat_mul(turn, dg_quat_about(right, swing.pitch));
}

vec3 dg_swung_arm(const dg_shot *shot, dg_swing swing) {
    vec3 arm = quat_rotate(swing_turn(shot, swing), vec3_sub(shot->eye, shot->pivot));
    return vec3_scale(arm, 1 - swing.compression);
}

dg_shot dg_swung_shot(const dg_shot *shot, dg_swing swing) {
    dg_shot swung = *shot;
    if (swing.yaw == 0 && swing.pitch == 0 && swing.compression == 0) return swung;
    quat turn = swing_turn(shot, swing);
    swung.eye = vec3_add(shot->pivot, dg_swung_arm(shot, swing));
    swung.rotation = quat_mul(turn, shot->rotation);
    swung.shoulder = vec3_scale(quat_rotate(turn, shot->shoulder), 1 - swing.compression);
    return swung;
}

void dg_undo_swing(const dg_cutaway *cutaway, dg_shot *shot) {
    dg_swing now = cutaway->state->motion.now;
    quat back = quat_inverse(swing_turn(&cutaway->shot, now));
    vec3 arm = quat_rotate(back, vec3_sub(shot->eye, shot->pivot));
    shot->eye = vec3_along(shot->pivot, arm, 1 / dg_max(1 - now.compression, 1e-3));
    shot->rotation = quat_mul(back, shot->rotation);
    if (cutaway->state->tilt != 0)
        shot->rotation = quat_mul(shot->rotation, dg_quat_about(VEC3_RIGHT, cutaway->state->tilt));
}

static void pace_swing(const dg_cutaway *cutaway, dg_swing *swing, dg_swing goal) {
    const dg_cutaway_def *def = &cutaway->def->cutaway;
    const dg_ladder_state *ladder = &cutaway->state->ladder;
    double length = dg_max(dg_rig_distance(cutaway), 1e-6);
    double dt = cutaway->dt;
    double turn_rate =
        dg_min(dg_within_comfort(def->max_turn_rate, cutaway->comfort->max_turn_rate),
               ROUND_SHARE * def->max_speed / length);
    // A new region's limits ease in over its transition time, unless the camera is avoiding a wall.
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
    if (cutaway->snaps) {
        *motion = (dg_swing_motion){goal, goal, goal};
    } else if (dt > 0) {
        pace_swing(cutaway, &motion->paced, goal);
        lag_swing(&motion->eased, motion->paced, def->acceleration_time, dt);
        lag_swing(&motion->now, motion->eased, def->jerk_time, dt);
    }

    double time = cutaway->snaps ? DG_MAX_COORDINATE : dt;
    double zoom_rate = dg_within_comfort(def->max_zoom_rate, cutaway->comfort->max_zoom_rate);
    state->widening =
        dg_move_towards(state->widening, wanted_widening(cutaway), zoom_rate * DG_LN2 * time);
    state->input_yaw =
        dg_move_towards(state->input_yaw, motion->now.yaw, def->input_turn_rate * time);
    // The tilt may use what the swing has left of the turn rate.
    vec3 turned = {motion->now.yaw - before.yaw, motion->now.pitch - before.pitch, 0};
    double turn_rate = dg_within_comfort(def->max_turn_rate, cutaway->comfort->max_turn_rate);
    advance_tilt(cutaway, dg_max(turn_rate * dt - vec3_length(turned), 0));
}
