// The comfort limits on how fast the camera turns and zooms by itself. They act on the shot before
// collision, and the rigs never learn of them.
#include "base/lens.h"
#include "blend/aim.h"

// Rounding must not count as a turn in a frame that allows none.
static const double TURN_SLACK = 1e-7;

// How much of the shot the aim steers.
static double aim_share_of_shot(const dg_rate_limit_job *job) {
    const dg_running_rigs *rigs = job->rigs;
    const dg_blend *blend = rigs->blend;
    bool steers_live = dg_obeys_aim(&rigs->live);
    if (!blend->is_active) return steers_live;
    bool jumped = rigs->live.input->look.discontinuity != job->last_live->input.look.discontinuity;
    bool follows_aim = blend->starts_frozen
                           ? blend->shares_aim
                           : dg_obeys_aim(&rigs->outgoing) && !blend->outgoing_holds;
    return dg_lerp(follows_aim && !jumped, steers_live, blend->weight);
}

// The last rotation, turned as the aim has turned since.
static quat turned_by_aim(const dg_rate_limit_job *job, vec3 up) {
    const dg_live_rig *last = job->last_live;
    const dg_rig_step *now = &job->rigs->live;
    double share = job->aim_was_handed_over ? 0 : aim_share_of_shot(job);
    // A rig's lag behind the aim is the player's look too, arriving late.
    bool lags = dg_obeys_aim(now) && !now->input->prime && now->def->orbit.look_half_life > 0;
    double yaw = lags ? now->state->yaw.value - last->state.yaw.value
                      : now->input->look.yaw - last->input.look.yaw;
    double pitch = lags ? now->state->pitch.value - last->state.pitch.value
                        : now->input->look.pitch - last->input.look.pitch;
    quat rotation = quat_mul(dg_quat_about(up, share * dg_wrap_angle(yaw)), job->last_rotation);
    return quat_mul(rotation, dg_quat_about(VEC3_RIGHT, share * pitch));
}

static double twist_about(vec3 up, quat turn) {
    return dg_wrap_angle(2 * dg_atan2(vec3_dot(quat_axis_part(turn), up), turn.w));
}

// Adds a share of what a rig's own control has done since the last update.
static void follow_control(const dg_rate_limit_job *job, const dg_rig_step *rig, double share,
                           dg_steered_view *view) {
    const dg_blend *blend = job->last_blend;
    const dg_rig_input *before = &job->last_live->input;
    if (before->recipe != rig->def->recipe && blend->is_active && !blend->starts_frozen)
        before = &blend->outgoing.input;
    if (before->recipe != rig->def->recipe || !rig->recipe->steered_view) return;
    dg_steered_view last = rig->recipe->steered_view(before);
    dg_steered_view now = rig->recipe->steered_view(rig->input);
    if (!last.is_steered || !now.is_steered) return;

    // The tilt is about the view's own axes, so that a view that is held back stays level.
    vec3 up = rig->shot.up;
    double twist = twist_about(up, quat_mul(now.rotation, quat_inverse(last.rotation)));
    quat twisted = quat_mul(dg_quat_about(up, twist), last.rotation);
    vec3 tilt = dg_quat_to_turn(quat_mul(quat_inverse(twisted), now.rotation));
    view->rotation = quat_mul(quat_mul(dg_quat_about(up, share * twist), view->rotation),
                              dg_quat_from_turn(vec3_scale(tilt, share)));
    if (rig->shot.lens.projection == DG_PROJECTION_ORTHOGRAPHIC)
        view->scale *= dg_pow(now.scale / last.scale, share);
}

// The last rotation as the player has turned it since, and the factor that they have zoomed by.
static dg_steered_view steered_by_player(const dg_rate_limit_job *job, vec3 up) {
    const dg_running_rigs *rigs = job->rigs;
    dg_steered_view view = {true, turned_by_aim(job, up), 1};
    follow_control(job, &rigs->live, rigs->blend->is_active ? rigs->blend->weight : 1, &view);
    if (dg_outgoing_rig_runs(rigs))
        follow_control(job, &rigs->outgoing, 1 - rigs->blend->weight, &view);
    return view;
}

// Turns about up and tilts as two motions, since the shortest arc would roll the horizon. False,
// with nothing written, when `to` is within reach.
static bool turn_at_most(quat from, quat to, vec3 up, double most, quat *out) {
    quat whole = quat_mul(to, quat_inverse(from));
    if (vec3_length(dg_quat_to_turn(whole)) <= most + TURN_SLACK) return false;
    double twist = twist_about(up, whole);
    vec3 tilt = dg_quat_to_turn(quat_mul(dg_quat_about(up, -twist), whole));
    // The tilt's axis stays at right angles to up, so the two speeds add in quadrature.
    double share = most / sqrt(twist * twist + vec3_dot(tilt, tilt));
    quat step =
        quat_mul(dg_quat_about(up, share * twist), dg_quat_from_turn(vec3_scale(tilt, share)));
    *out = quat_normalize(quat_mul(step, from));
    return true;
}

// The factor on the shot's lens that keeps it within reach of the last one.
static double lens_hold_back(const dg_lens *last, double zoomed, const dg_lens *wanted,
                             double doublings) {
    double change = dg_lens_half_height(wanted, 1) / (zoomed * dg_lens_half_height(last, 1));
    double most = dg_exp(dg_min(doublings, 100) * DG_LN2);
    return dg_clamp(change, 1 / most, most) / change;
}

// Moves the eye so that the subject is where it would have been on screen.
static void hold_subject_in_place(dg_shot *shot, quat rotation, double widening) {
    vec3 arm = vec3_sub(shot->eye, shot->subject);
    vec3 local = quat_unrotate(shot->rotation, arm);
    vec3 step = vec3_sub(
        quat_rotate(rotation, (vec3){local.x * widening, local.y * widening, local.z}), arm);
    // A pivot on the subject stays, and one at the eye goes with it.
    double carried = dg_clamp(vec3_dot(vec3_sub(shot->pivot, shot->subject), arm) /
                                  dg_max(vec3_dot(arm, arm), 1e-12),
                              0, 1);
    bool has_body = !vec3_equal(shot->body, shot->pivot);
    shot->eye = vec3_add(shot->eye, step);
    shot->pivot = vec3_along(shot->pivot, step, carried);
    if (!has_body) shot->body = shot->pivot;
    shot->shoulder = quat_rotate(rotation, quat_unrotate(shot->rotation, shot->shoulder));
}

bool dg_limit_rates(const dg_rate_limit_job *job, dg_shot *shot) {
    const dg_comfort *comfort = job->comfort;
    double dt = job->rigs->dt;
    quat rotation = shot->rotation;
    dg_steered_view steered = steered_by_player(job, shot->up);
    bool slowed =
        comfort->max_turn_rate > 0 && turn_at_most(steered.rotation, shot->rotation, shot->up,
                                                   comfort->max_turn_rate * dt, &rotation);
    double widening = comfort->max_zoom_rate > 0
                          ? lens_hold_back(job->last_lens, steered.scale, &shot->lens,
                                           comfort->max_zoom_rate * dt)
                          : 1;
    if (!slowed && widening == 1) return false;
    if (shot->has_subject) hold_subject_in_place(shot, rotation, widening);
    shot->rotation = rotation;
    shot->lens = dg_lens_widened(shot->lens, widening);
    return true;
}
