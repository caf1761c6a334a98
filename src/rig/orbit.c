// The orbit recipe: a boom that the aim swings around a pivot on the subject.
//
// Yaw, pitch and distance are damped apart, so a lagging eye goes around the pivot instead of
// cutting through it.
#include "base/lens.h"
#include "def/size.h"
#include "rig/follow.h"
#include "rig/framing.h"

// Metres, for a person, that the eye may be left above or below its place.
static const double MOST_HEIGHT_LAG = 0.3;

static void turn_boom(dg_rig_step *step, double yaw, double pitch) {
    dg_shot *shot = &step->shot;
    shot->rotation = quat_mul(step->level, dg_quat_yaw_pitch(yaw, pitch));
    shot->shoulder = vec3_scale(quat_right(shot->rotation), step->def->orbit.shoulder);
}

static void hang_eye(dg_rig_step *step, vec3 centre, double pitch, double zoom) {
    const dg_orbit_def *orbit = &step->def->orbit;
    dg_shot *shot = &step->shot;
    double distance =
        dg_max(orbit->distance + zoom, 0) * dg_curve_at(&orbit->distance_by_pitch, pitch, 1);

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
    turn_boom(step, look->yaw, look->pitch);
    hang_eye(step, step->shot.pivot, look->pitch, allowed_zoom(step));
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

// The eye is lifted at the subject's steady pace, so a lift or a long fall leaves it no lag. All
// else, such as a stair, a take-off or a landing, is left behind and then made up.
static double lag_in_height(dg_rig_step *step) {
    const dg_subject *subject = &step->input->follow;
    dg_height_lag *lag = &step->state->height;
    double half_life = step->def->orbit.step_half_life;
    double dt = step->input->dt;
    double height = subject->is_centered ? 0 : step->def->follow.pivot_height;
    if (step->input->prime || half_life == 0) *lag = (dg_height_lag){.pivot_height = height};
    if (step->input->prime || half_life == 0 || dt == 0) return lag->offset;

    double carried = vec3_dot(subject->carrier_velocity, step->shot.up);
    // A lift whose speed the game gives is followed exactly.
    double pace = carried == 0 ? vec3_dot(subject->pace.velocity, step->shot.up) : 0;
    double rise = vec3_dot(dg_last_step(&subject->pace), step->shot.up) - carried * dt;
    if (lag->pivot_height != 0) rise += height - lag->pivot_height;
    lag->pivot_height = height;
    if (lag->offset == 0 && lag->lift == 0 && rise == 0 && pace == 0) return 0;
    double most = MOST_HEIGHT_LAG * dg_size_of_rig(step->def);
    double lift = dg_lerp(pace, lag->lift, dg_decay(half_life, dt));
    dg_damping_step ease = dg_damping_prepare(DG_DAMPING_EXPONENTIAL, half_life, dt);
    double offset = dg_weigh(ease.new_gap, lag->offset, 0, rise - dt * (lag->lift + lift) / 2);
    *lag =
        (dg_height_lag){dg_clamp(offset, -most, most), fabs(offset) > most ? pace : lift, height};
    if (fabs(offset) + fabs(lift) < 1e-5 * most) *lag = (dg_height_lag){.pivot_height = height};
    return lag->offset;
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
    vec3 centre =
        dg_follow_damp_to(step, vec3_along(step->shot.subject, step->shot.up, lag_in_height(step)));

    bool look_lags = state->yaw.value != look->yaw || state->pitch.value != look->pitch;
    if (look_lags) {
        turn_boom(step, state->yaw.value, state->pitch.value);
        step->shot.lens = lens_for_pitch(step->def, state->pitch.value);
    }
    if (look_lags || state->zoom.value != zoom || !vec3_equal(centre, step->shot.pivot))
        hang_eye(step, centre, state->pitch.value, state->zoom.value);
    if (dg_framing_is_used(step->def)) slide_to_frame(step, centre);
}

const dg_recipe_ops dg_orbit_recipe = {.reads = DG_READS_FOLLOW | DG_READS_AIM,
                                       .place = place_orbit,
                                       .frame = frame_orbit,
                                       .damp = damp_orbit,
                                       .has_boom = true};
DG_RECIPE_FEATURE(orbit, DG_RECIPE_ORBIT, dg_orbit_recipe)
