// The orbit recipe: a boom that the aim swings around a pivot on the subject.
//
// Yaw, pitch and distance are damped apart, so a lagging eye goes around the pivot instead of
// cutting through it.
#include "base/lens.h"
#include "math/curve.h"
#include "rig/follow.h"
#include "rig/framing.h"

static uint32_t orbit_reads(const dg_rig_def *def) {
    (void)def;
    return DG_READS_FOLLOW | DG_READS_AIM;
}

static void swing_boom(dg_rig_step *step, vec3 centre, double yaw, double pitch, double zoom) {
    const dg_orbit_def *orbit = &step->def->orbit;
    dg_shot *shot = &step->shot;
    double distance =
        dg_max(orbit->distance + zoom, 0) * dg_curve_at(&orbit->distance_by_pitch, pitch, 1);
    shot->rotation = quat_mul(step->level, dg_quat_yaw_pitch(yaw, pitch));
    shot->shoulder = vec3_scale(quat_right(shot->rotation), orbit->shoulder);
    shot->eye = vec3_add(centre, vec3_along(shot->shoulder, quat_back(shot->rotation), distance));
}

static dg_lens lens_for_pitch(const dg_rig_def *def, double pitch) {
    dg_lens lens = def->lens;
    double factor = dg_curve_at(&def->orbit.fov_by_pitch, pitch, 1);
    lens.fov_y = (float)dg_clamp(lens.fov_y * factor, DG_MIN_FOV, DG_MAX_FOV);
    lens.height = (float)(lens.height * factor);
    return lens;
}

// The aim may have been zoomed under another rig's limits.
static double allowed_zoom(const dg_rig_step *step) {
    return dg_clamp(step->input->look.zoom, step->def->aim.zoom_min, step->def->aim.zoom_max);
}

static void place_orbit(dg_rig_step *step) {
    const dg_look *look = &step->input->look;
    dg_follow_locate(step, &step->input->follow, look->level);
    dg_follow_hang_boom(step);
    step->shot.shoulder_shrink = step->def->orbit.shoulder_shrink;
    swing_boom(step, step->shot.pivot, look->yaw, look->pitch, allowed_zoom(step));
}

static void frame_orbit(dg_rig_step *step) {
    step->shot.lens = lens_for_pitch(step->def, step->input->look.pitch);
}

// A yaw that wrapped has not really spun a whole turn, so the history is moved to match it.
static void unwrap_history(dg_damped *yaw, const dg_look *look) {
    double turn = look->yaw - yaw->goal;
    if (look->yaw_is_limited && fabs(turn) <= DG_TAU) return;
    double whole_turns = turn - dg_wrap_angle(turn);
    yaw->value += whole_turns;
    yaw->goal += whole_turns;
}

// Sliding leaves the view on the aim.
static void slide_to_frame(dg_rig_step *step, vec3 centre) {
    dg_shot *shot = &step->shot;
    double depth = quat_unrotate(shot->rotation, vec3_sub(shot->eye, centre)).z;
    vec3 lead = dg_look_ahead(step, &step->input->follow);
    vec3 on_axis = dg_frame_by_sliding(step, centre, lead, shot->rotation,
                                       dg_lens_half_height(&shot->lens, depth));
    shot->eye = vec3_add(shot->eye, vec3_sub(on_axis, centre));
}

static void damp_orbit(dg_rig_step *step) {
    const dg_orbit_def *orbit = &step->def->orbit;
    const dg_rig_input *input = step->input;
    const dg_look *look = &input->look;
    dg_rig_state *state = step->state;
    double zoom = allowed_zoom(step);
    if (input->prime || orbit->look_half_life == 0) {
        state->yaw = dg_damped_at(look->yaw);
        state->pitch = dg_damped_at(look->pitch);
    } else {
        dg_damping_step lag =
            dg_damping_prepare(DG_DAMPING_EXPONENTIAL, orbit->look_half_life, input->dt);
        unwrap_history(&state->yaw, look);
        dg_damped_follow(&state->yaw, look->yaw, &lag);
        dg_damped_follow(&state->pitch, look->pitch, &lag);
    }
    if (input->prime) state->zoom = dg_damped_at(zoom);
    if (state->zoom.value != zoom || state->zoom.velocity != 0) {
        // Zoom arrives in notches, and a spring hides their steps.
        dg_damping_step ease =
            dg_damping_prepare(DG_DAMPING_SPRING, orbit->zoom_half_life, input->dt);
        dg_damped_settle(&state->zoom, zoom, &ease);
    }
    vec3 centre = dg_follow_damp(step);

    bool lags = state->yaw.value != look->yaw || state->pitch.value != look->pitch ||
                state->zoom.value != zoom || !vec3_equal(centre, step->shot.pivot);
    if (lags) {
        swing_boom(step, centre, state->yaw.value, state->pitch.value, state->zoom.value);
        step->shot.lens = lens_for_pitch(step->def, state->pitch.value);
    }
    if (dg_framing_is_used(step->def)) slide_to_frame(step, centre);
}

const dg_recipe_stages dg_orbit_recipe = {
    .reads = orbit_reads, .place = place_orbit, .frame = frame_orbit, .damp = damp_orbit};
