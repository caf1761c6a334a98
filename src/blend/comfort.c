// The comfort limits on how fast the camera turns and zooms by itself. They act on the shot before
// safety, and the rigs never learn of them.
#include "base/lens.h"
#include "director/director.h"

// Rounding must not count as a turn in a frame that allows none.
static const double TURN_SLACK = 1e-7;

// How much of the shot the aim steers.
static double aim_share_of_shot(const dg_update *update) {
    const dg_director_state *next = update->next;
    bool steers_live = dg_is_steered_by_aim(update->rig.def, update->rig.input);
    if (!next->blending) return steers_live;
    const dg_blend *blend = &next->blend;
    bool jumped = next->live.input.look.discontinuity !=
                  update->director->state->live.input.look.discontinuity;
    bool follows_aim = blend->starts_frozen
                           ? blend->shares_aim
                           : dg_is_steered_by_aim(update->outgoing.def, update->outgoing.input) &&
                                 !blend->outgoing_holds;
    return dg_lerp(follows_aim && !jumped, steers_live, blend->weight);
}

// The last rotation, turned as the aim has turned since.
static quat turned_by_aim(const dg_update *update, quat rotation) {
    const dg_live_rig *last = &update->director->state->live;
    const dg_live_rig *now = &update->next->live;
    double share = update->advice.has_suggestion ? 0 : aim_share_of_shot(update);
    // A rig's lag behind the aim is the player's look too, arriving late.
    bool lags = dg_is_steered_by_aim(update->rig.def, update->rig.input) && !now->input.prime &&
                update->rig.def->orbit.look_half_life > 0;
    double yaw = lags ? now->state.yaw.value - last->state.yaw.value
                      : now->input.look.yaw - last->input.look.yaw;
    double pitch = lags ? now->state.pitch.value - last->state.pitch.value
                        : now->input.look.pitch - last->input.look.pitch;
    rotation = quat_mul(dg_quat_about(update->shot.up, share * dg_wrap_angle(yaw)), rotation);
    return quat_mul(rotation, dg_quat_about(VEC3_RIGHT, share * pitch));
}

static double twist_about(vec3 up, quat turn) {
    return dg_wrap_angle(2 * dg_atan2(vec3_dot(quat_axis_part(turn), up), turn.w));
}

/// The part of a view that a flight, a strategy control or a viewer decides.
typedef struct steered_view {
    bool is_steered;
    quat rotation;
    /// What an orthographic lens's height goes by.
    double scale;
} steered_view;

static steered_view steered_view_of(const dg_rig_input *input) {
    const dg_flight_view *flight = &input->own.flight;
    const dg_vantage_view *vantage = &input->own.vantage;
    if (input->recipe == DG_RECIPE_FLIGHT)
        return (steered_view){flight->is_given, flight->rotation, 1};
    if (input->recipe == DG_RECIPE_STRATEGY || input->recipe == DG_RECIPE_VIEWER)
        return (steered_view){vantage->is_given, vantage->rotation, vantage->distance};
    return (steered_view){.is_steered = false};
}

// Adds a share of what a rig's own control has done since the last update.
static void follow_control(const dg_update *update, const dg_rig_step *rig, double share,
                           steered_view *view) {
    const dg_director_state *state = update->director->state;
    const dg_rig_input *before = &state->live.input;
    if (before->recipe != rig->def->recipe && state->blending && !state->blend.starts_frozen)
        before = &state->blend.outgoing.input;
    steered_view last = steered_view_of(before);
    steered_view now = steered_view_of(rig->input);
    if (before->recipe != rig->def->recipe || !last.is_steered || !now.is_steered) return;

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
static steered_view steered_by_player(const dg_update *update, quat rotation) {
    const dg_director_state *next = update->next;
    steered_view view = {true, turned_by_aim(update, rotation), 1};
    follow_control(update, &update->rig, next->blending ? next->blend.weight : 1, &view);
    if (next->blending && !next->blend.starts_frozen)
        follow_control(update, &update->outgoing, 1 - next->blend.weight, &view);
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

void dg_limit_rates(dg_update *update) {
    const dg_comfort *comfort = &update->director->comfort;
    dg_effects_state *state = &update->next->effects;
    dg_shot *shot = &update->shot;
    double dt = update->dt[update->clock];
    quat last = state->limited_rotation;
    quat rotation = state->limited_rotation = shot->rotation;
    if (update->cut || (comfort->max_turn_rate == 0 && comfort->max_zoom_rate == 0)) return;

    steered_view steered = steered_by_player(update, last);
    bool slowed =
        comfort->max_turn_rate > 0 && turn_at_most(steered.rotation, shot->rotation, shot->up,
                                                   comfort->max_turn_rate * dt, &rotation);
    double widening = comfort->max_zoom_rate > 0
                          ? lens_hold_back(&update->next->base.lens, steered.scale, &shot->lens,
                                           comfort->max_zoom_rate * dt)
                          : 1;
    state->limited_rotation = rotation;
    if (!slowed && widening == 1) return;

    update->quality |= DG_QUALITY_RATE_LIMITED;
    if (shot->has_subject) hold_subject_in_place(shot, rotation, widening);
    shot->rotation = rotation;
    shot->lens = dg_lens_widened(shot->lens, widening);
}
