// The comfort limits on how fast the camera turns and zooms by itself. They act on the shot before
// safety, and the rigs never learn of them.
#include "base/lens.h"
#include "director/director.h"

// Rounding must not count as a turn in a frame that allows none.
static const double TURN_SLACK = 1e-7;

// How much of the shot the aim steers.
static double aim_share_of_shot(const dg_update *update) {
    const dg_director_state *next = update->next;
    bool steers_live = dg_rig_reads(update->rig.def) & DG_READS_AIM;
    if (!next->blending) return steers_live;
    const dg_blend *blend = &next->blend;
    bool steers_outgoing = blend->starts_from_still
                               ? blend->shares_aim
                               : (dg_rig_reads(update->outgoing.def) & DG_READS_AIM) &&
                                     blend->outgoing.input.look.yaw == next->live.input.look.yaw;
    return dg_lerp(steers_outgoing, steers_live, blend->weight);
}

// The last rotation, turned as the player has turned since.
static quat turned_by_player(const dg_update *update, quat rotation) {
    const dg_live_rig *last = &update->director->state.live;
    const dg_live_rig *now = &update->next->live;
    double share = update->advice.has_suggestion ? 0 : aim_share_of_shot(update);
    // A rig's lag behind the aim is the player's look too, arriving late.
    bool lags = (dg_rig_reads(update->rig.def) & DG_READS_AIM) && !now->input.prime &&
                update->rig.def->orbit.look_half_life > 0;
    double yaw = lags ? now->state.yaw.value - last->state.yaw.value
                      : now->input.look.yaw - last->input.look.yaw;
    double pitch = lags ? now->state.pitch.value - last->state.pitch.value
                        : now->input.look.pitch - last->input.look.pitch;
    rotation = quat_mul(dg_quat_about(update->shot.up, share * dg_wrap_angle(yaw)), rotation);
    return quat_mul(rotation, dg_quat_about(VEC3_RIGHT, share * pitch));
}

// Turns about up and tilts as two motions, since the shortest arc would roll the horizon. False,
// with nothing written, when `to` is within reach.
static bool turn_at_most(quat from, quat to, vec3 up, double most, quat *out) {
    quat whole = quat_mul(to, quat_inverse(from));
    if (vec3_length(dg_quat_to_turn(whole)) <= most + TURN_SLACK) return false;
    double twist = dg_wrap_angle(2 * dg_atan2(vec3_dot(quat_axis_part(whole), up), whole.w));
    vec3 tilt = dg_quat_to_turn(quat_mul(dg_quat_about(up, -twist), whole));
    // The tilt's axis stays at right angles to up, so the two speeds add in quadrature.
    double share = most / sqrt(twist * twist + vec3_dot(tilt, tilt));
    quat step =
        quat_mul(dg_quat_about(up, share * twist), dg_quat_from_turn(vec3_scale(tilt, share)));
    *out = quat_normalize(quat_mul(step, from));
    return true;
}

// The factor on the shot's lens that keeps it within reach of the last one.
static double lens_hold_back(const dg_lens *last, const dg_lens *wanted, double doublings) {
    double change = dg_lens_half_height(wanted, 1) / dg_lens_half_height(last, 1);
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

void dg_limit_rates(dg_update *update) {
    const dg_comfort *comfort = &update->director->comfort;
    dg_effects_state *state = &update->next->effects;
    dg_shot *shot = &update->shot;
    double dt = update->dt[update->clock];
    quat rotation = shot->rotation;
    bool slowed = !update->cut && comfort->max_turn_rate > 0 &&
                  turn_at_most(turned_by_player(update, state->limited_rotation), shot->rotation,
                               shot->up, comfort->max_turn_rate * dt, &rotation);
    double widening =
        !update->cut && comfort->max_zoom_rate > 0
            ? lens_hold_back(&update->next->base.lens, &shot->lens, comfort->max_zoom_rate * dt)
            : 1;
    state->limited_rotation = rotation;
    if (!slowed && widening == 1) return;

    update->quality |= DG_QUALITY_RATE_LIMITED;
    if (shot->has_subject) hold_subject_in_place(shot, rotation, widening);
    shot->rotation = rotation;
    shot->lens = dg_lens_widened(shot->lens, widening);
}
