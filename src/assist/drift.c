// The view's own turning: behind the run, over the terrain, and to points of interest.
//
// Each step is offered to the aim, so that the aim stays where the view looks, and the stick always
// starts from there. A game that owns its angles takes none. The turn is then held here, within a
// limit, and the player's look uses it up.
#include "assist/assist.h"

// Seconds: the half-lives of the gap and of the rate, and the time to come back in full.
static const double DRIFT_HALF_LIFE = 0.7, DRIFT_EASING = 0.12, DRIFT_RETURN = 0.8;

// Beyond the first gap a subject is coming at the camera, and from the second it draws it no more.
static const double COMING_ROUND = 105 * DG_DEGREE, COMING_HEAD_ON = 150 * DG_DEGREE;

static const double FASTEST_TILT = 35 * DG_DEGREE, MOST_HELD_YAW = 25 * DG_DEGREE;

// The share of a full run from which the drift is whole.
static const double FULL_DRIFT_PACE = 0.6;

// The share of the player's look that uses up a held turn. It is below 1, so that the look
// prevails.
static const double USED_BY_LOOK = 0.5;

static double size_of_turn(dg_yaw_pitch turn) { return fabs(turn.yaw) + fabs(turn.pitch); }

void dg_read_look(dg_assist_job *job) {
    const dg_look *look = &job->rig->input->look;
    const dg_aim *aim = job->call->frame->given->aim;
    dg_drift *drift = &job->state->drift;
    if (drift->idle == 0) {
        drift->look = (dg_yaw_pitch){look->yaw, look->pitch};
        drift->idle = job->def->delay + 1e-9;
    }
    dg_yaw_pitch offered = drift->offered;
    dg_yaw_pitch moved = {dg_wrap_angle(look->yaw - drift->look.yaw),
                          look->pitch - drift->look.pitch};
    dg_yaw_pitch rest = {moved.yaw - offered.yaw, moved.pitch - offered.pitch};
    drift->look = (dg_yaw_pitch){look->yaw, look->pitch};
    if (size_of_turn(rest) < size_of_turn(offered) / 4) {
        drift->held = (dg_yaw_pitch){drift->held.yaw - moved.yaw, drift->held.pitch - moved.pitch};
        drift->is_refused = false;
        moved = (dg_yaw_pitch){0};
    } else if (size_of_turn(moved) < size_of_turn(offered) / 4) {
        drift->is_refused = true;
    }
    job->looked = moved;
    bool is_busy = size_of_turn(moved) > 1e-7 ||
                   (aim && (aim->history.steering || aim->pending.hold || aim->turn.active));
    drift->idle = is_busy ? 1e-9 : dg_min(drift->idle + job->dt, 1e6);
    drift->held.yaw = dg_shrunk(drift->held.yaw, USED_BY_LOOK * fabs(moved.yaw));
    drift->held.pitch = dg_shrunk(drift->held.pitch, USED_BY_LOOK * size_of_turn(moved));
}

static dg_yaw_pitch wanted_rate(const dg_assist_job *job) {
    const dg_assist_def *def = job->def;
    const dg_drift *drift = &job->state->drift;
    const dg_attention *drawn = &job->state->attention;
    const dg_shot *shot = &job->rig->shot;
    bool is_moving = job->speed > DG_STANDING * def->run_speed;
    double pace = is_moving ? dg_min(job->speed / def->run_speed / FULL_DRIFT_PACE, 1) : 0;
    vec3 ahead = dg_heading_of(shot);
    double course = dg_atan2(vec3_dot(vec3_cross(ahead, shot->velocity), shot->up),
                             vec3_dot(ahead, shot->velocity));
    double held = drift->held.yaw - drawn->x.value;
    double gap = dg_wrap_angle(course - held);
    double facing = dg_clamp((fabs(gap) - COMING_ROUND) / (COMING_HEAD_ON - COMING_ROUND), 0, 1);
    if (drift->is_refused) gap = dg_clamp(held + gap, -MOST_HELD_YAW, MOST_HELD_YAW) - held;
    double yaw = dg_clamp(gap * DG_LN2 / DRIFT_HALF_LIFE, -def->drift, def->drift);

    double tilt = dg_tilt_for_terrain(job, shot);
    bool has_rest = !drift->is_refused && def->drift + def->slope + def->ledge > 0;
    double goal = (has_rest ? job->rig->def->aim.rest_pitch : drift->look.pitch) + tilt;
    double fall = goal - (drift->look.pitch + drift->held.pitch - drawn->y.value);
    double pitch = dg_clamp(2 * fall * DG_LN2 / DRIFT_HALF_LIFE, -FASTEST_TILT, FASTEST_TILT);
    // The look over a ledge is the one that carries on for a subject who stands still.
    bool is_at_ledge = def->ledge > 0 && tilt <= -def->ledge / 2 && fall < 0;
    bool is_in_air = job->rig->input->follow.airborne || job->state->stride.jump > 0;
    return (dg_yaw_pitch){yaw * pace * (1 - dg_smoothstep(facing)),
                          is_in_air ? 0 : pitch * (is_at_ledge ? 1 : pace)};
}

// Keeps a step from taking an angle further out of its limits.
static double step_within(double step, double angle, double low, double high) {
    return dg_clamp(step, dg_min(low - angle, 0), dg_max(high - angle, 0));
}

void dg_advance_drift(const dg_assist_job *job, dg_yaw_pitch drawn, double interest) {
    dg_drift *drift = &job->state->drift;
    double returned = dg_clamp((drift->idle - 2e-9 - job->def->delay) / DRIFT_RETURN, 0, 1);
    double gain = dg_smoothstep(returned) * (1 - interest);
    dg_yaw_pitch wanted = gain > 0 ? wanted_rate(job) : (dg_yaw_pitch){0};
    double kept = returned > 0 ? dg_decay(DRIFT_EASING, job->dt) : 0;
    drift->rate = (dg_yaw_pitch){dg_lerp(gain * wanted.yaw, drift->rate.yaw, kept),
                                 dg_lerp(gain * wanted.pitch, drift->rate.pitch, kept)};
    if (size_of_turn(drift->rate) + size_of_turn(wanted) < 1e-4) drift->rate = (dg_yaw_pitch){0};

    double most = job->call->comfort->max_recenter_rate * job->dt;
    if (job->call->comfort->max_recenter_rate == 0) most = DG_PI / 4;
    double yaw = dg_clamp(drift->rate.yaw * job->dt + drawn.yaw, -most, most);
    double pitch = dg_clamp(drift->rate.pitch * job->dt + drawn.pitch, -most, most);
    const dg_aim *aim = job->call->frame->given->aim;
    const dg_aim_settings *limits = aim ? &aim->settings : &job->rig->def->aim;
    if (limits->limit_yaw)
        yaw = step_within(yaw, drift->look.yaw + drift->held.yaw, limits->yaw_min, limits->yaw_max);
    pitch = step_within(pitch, drift->look.pitch + drift->held.pitch, limits->pitch_min,
                        limits->pitch_max);
    drift->offered = (dg_yaw_pitch){yaw, pitch};
    drift->held = (dg_yaw_pitch){drift->held.yaw + yaw, drift->held.pitch + pitch};
}
