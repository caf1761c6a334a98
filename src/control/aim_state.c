// Starting and checking an aim, keeping it inside its limits, and reading its directions.
#include "control/aim_state.h"

#include "def/rows.h"

#include <dollygrip/rig.h>
#include <float.h>
#include <string.h>

// The limits are floats, so a goal that was meant to lie on one may be just outside it.
static const double YAW_LIMIT_SLACK = 1e-6;

static bool aim_history_is_valid(const dg_aim *aim) {
    const dg_aim_pending *pending = &aim->pending;
    const dg_aim_turn *turn = &aim->turn;
    const dg_aim_history *history = &aim->history;
    const double numbers[] = {
        pending->yaw,         pending->pitch,     pending->zoom,       turn->yaw,
        turn->pitch,          history->stick_x,   history->stick_y,    history->idle_time,
        history->heading_yaw, history->recentred, history->glance_yaw, history->glance_pitch,
        history->basis_lag,
    };
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        if (!dg_is_coordinate(numbers[i])) return false;
    }
    return isfinite(turn->yaw_speed) && isfinite(turn->pitch_speed) &&
           dg_is_duration(turn->half_life) && vec3_is_valid(vec3_widen(pending->heading)) &&
           vec3_is_valid(vec3_widen(pending->up));
}

static bool need_aim_numbers(const dg_aim *aim) {
    return dg_need_number("aim.yaw", aim->yaw) && dg_need_number("aim.pitch", aim->pitch) &&
           dg_need_number("aim.zoom", aim->zoom) &&
           dg_need(aim_history_is_valid(aim), "aim", " holds a number that is NaN or too large");
}

dg_status dg_aim_open(dg_aim_draft *out, const dg_aim *aim) {
    if (!DG_GIVEN(aim)) return DG_ERROR_ARGUMENT;
    out->aim = *aim;
    DG_TRY(dg_converter_init(&out->converter, &aim->space));
    DG_TRY(DG_CHECK_SETTINGS(aim, &aim->settings, &aim->space));
    if (!dg_need_rotation_in(&out->converter, "aim.level", aim->level, &out->level) ||
        !dg_need_positive("aim.sensitivity_scale", aim->sensitivity_scale) ||
        !need_aim_numbers(aim))
        return DG_ERROR_ARGUMENT;
    return DG_OK;
}

dg_status dg_aim_commit(const dg_aim_draft *draft, dg_aim *out) {
    if (!need_aim_numbers(&draft->aim)) return DG_ERROR_ARGUMENT;
    *out = draft->aim;
    return DG_OK;
}

dg_status dg_aim_validate(const dg_aim *aim, dg_error *error) {
    dg_aim_draft draft;
    return dg_end_call(error, dg_aim_open(&draft, aim));
}

double dg_aim_reachable_yaw(const dg_aim_settings *settings, double from, double goal) {
    // Whole turns are added to the goal itself, so that it is met exactly when none are needed.
    double turns = floor((from - goal) / DG_TAU + 0.5);
    if (!settings->limit_yaw) return goal + turns * DG_TAU;

    double low = settings->yaw_min;
    double high = settings->yaw_max;
    double fewest = ceil((low - YAW_LIMIT_SLACK - goal) / DG_TAU);
    double most = floor((high + YAW_LIMIT_SLACK - goal) / DG_TAU);
    if (fewest <= most) return dg_clamp(goal + dg_clamp(turns, fewest, most) * DG_TAU, low, high);
    return fabs(dg_wrap_angle(goal - low)) < fabs(dg_wrap_angle(goal - high)) ? low : high;
}

void dg_aim_confine(dg_aim *aim) {
    const dg_aim_settings *settings = &aim->settings;
    aim->yaw = dg_aim_confined_yaw(settings, aim->yaw);
    aim->pitch = dg_aim_clamp_pitch(settings, aim->pitch);
}

dg_status dg_aim_init(dg_aim *out, const dg_aim_settings *settings, const dg_space *space,
                      dg_error *error) {
    if (!DG_GIVEN(out)) return dg_end_call(error, DG_ERROR_ARGUMENT);
    dg_aim_settings preset = dg_rig_preset(DG_PRESET_THIRD_PERSON, space).aim;
    dg_aim aim = {
        .level = {.w = 1},
        .sensitivity_scale = 1,
        .settings = settings ? *settings : preset,
        .space = space ? *space : dg_space_default(),
        .follows_rig = true,
        .rig_limits = {preset.limit_yaw, preset.yaw_min, preset.yaw_max, preset.pitch_min,
                       preset.pitch_max, preset.zoom_min, preset.zoom_max},
    };
    dg_status status = dg_aim_validate(&aim, NULL);
    if (status != DG_OK) {
        memset(out, 0, sizeof *out);
        return dg_end_call(error, status);
    }
    aim.pitch = aim.settings.rest_pitch;
    dg_aim_confine(&aim);
    *out = aim;
    return DG_OK;
}

// What a game carries over from its camera to its aim: a warp, and a sample's advice.

dg_status dg_aim_warp(dg_aim *aim, const dg_quat *rotation) {
    dg_aim_draft draft;
    quat turn;
    if (!DG_GIVEN(rotation) || dg_aim_open(&draft, aim) != DG_OK ||
        !dg_need_rotation_in(&draft.converter, "rotation", *rotation, &turn)) {
        return DG_ERROR_ARGUMENT;
    }
    dg_aim_pending *pending = &draft.aim.pending;
    if (dg_quat_rotate(rotation, &aim->pending.heading, &pending->heading) != DG_OK ||
        dg_quat_rotate(rotation, &aim->pending.up, &pending->up) != DG_OK) {
        return DG_ERROR_ARGUMENT;
    }
    draft.aim.level =
        dg_rotation_out(&draft.converter, quat_normalize(quat_mul(turn, draft.level)));
    return dg_aim_commit(&draft, aim);
}

static void take_yaw_limits(dg_aim *aim, const dg_aim_advice *advice) {
    aim->settings.limit_yaw = aim->rig_limits.limit_yaw = advice->limit_yaw;
    aim->settings.yaw_min = aim->rig_limits.yaw_min = advice->yaw_min;
    aim->settings.yaw_max = aim->rig_limits.yaw_max = advice->yaw_max;
}

static void take_pitch_limits(dg_aim *aim, const dg_aim_advice *advice) {
    aim->settings.pitch_min = aim->rig_limits.pitch_min = advice->pitch_min;
    aim->settings.pitch_max = aim->rig_limits.pitch_max = advice->pitch_max;
}

static void take_zoom_limits(dg_aim *aim, const dg_aim_advice *advice) {
    aim->settings.zoom_min = aim->rig_limits.zoom_min = advice->zoom_min;
    aim->settings.zoom_max = aim->rig_limits.zoom_max = advice->zoom_max;
}

// Allows for the rounding of a length that has been to metres and back.
static bool is_same_range(float min, float max, float other_min, float other_max) {
    float slack = 1e-6f * (fabsf(min) + fabsf(max)) + FLT_MIN;
    return fabsf(min - other_min) + fabsf(max - other_max) < slack;
}

// A range that matches neither the rig's old limits nor its new ones was set by the game, and is
// kept. Both ends change together, since mixing them could give an empty range.
void dg_aim_follow_rig(dg_aim *aim, const dg_aim_advice *advice) {
    const dg_aim_settings *own = &aim->settings;
    const dg_aim_limits *last = &aim->rig_limits;
    bool was = own->limit_yaw == last->limit_yaw &&
               is_same_range(own->yaw_min, own->yaw_max, last->yaw_min, last->yaw_max);
    bool is = own->limit_yaw == advice->limit_yaw &&
              is_same_range(own->yaw_min, own->yaw_max, advice->yaw_min, advice->yaw_max);
    if (was != is) take_yaw_limits(aim, advice);
    double yaw = dg_aim_confined_yaw(own, aim->yaw);
    if ((was || is) && yaw != aim->yaw) aim->yaw = yaw;

    was = is_same_range(own->pitch_min, own->pitch_max, last->pitch_min, last->pitch_max);
    is = is_same_range(own->pitch_min, own->pitch_max, advice->pitch_min, advice->pitch_max);
    if (was != is) take_pitch_limits(aim, advice);
    double pitch = dg_aim_clamp_pitch(own, aim->pitch);
    if ((was || is) && pitch != aim->pitch) aim->pitch = pitch;

    was = is_same_range(own->zoom_min, own->zoom_max, last->zoom_min, last->zoom_max);
    is = is_same_range(own->zoom_min, own->zoom_max, advice->zoom_min, advice->zoom_max);
    if (was != is) take_zoom_limits(aim, advice);
}

double dg_aim_zoom_for_rig(const dg_aim *aim) {
    bool is_rigs = is_same_range(aim->settings.zoom_min, aim->settings.zoom_max,
                                 aim->rig_limits.zoom_min, aim->rig_limits.zoom_max);
    return is_rigs ? aim->zoom : dg_aim_clamp_zoom(aim, aim->zoom);
}

dg_status dg_aim_take_advice(dg_aim *aim, const dg_aim_advice *advice) {
    if (!DG_GIVEN(aim, advice)) return DG_ERROR_ARGUMENT;
    dg_aim advised = *aim;
    if (!advice->keep_angle_limits) {
        take_yaw_limits(&advised, advice);
        take_pitch_limits(&advised, advice);
    }
    take_zoom_limits(&advised, advice);
    advised.sensitivity_scale = advice->sensitivity_scale;
    dg_aim_take_turn(&advised, advice);
    dg_status status =
        advice->has_suggestion ? dg_aim_set(&advised, advice->yaw, advice->pitch) : DG_OK;
    // Setting the aim drops the lag, which a handover must keep.
    advised.history.basis_lag = advice->basis_lag;
    if (status == DG_OK) status = dg_aim_validate(&advised, NULL);
    if (status == DG_OK) *aim = advised;
    return status;
}

// The aim as rotations and directions in the host's world.

static quat aim_turned(const dg_aim_draft *draft, double pitch) {
    return quat_mul(draft->level, dg_quat_yaw_pitch(draft->aim.yaw, pitch));
}

static quat movement_axes(const dg_aim_draft *draft, double pitch) {
    return quat_mul(draft->level,
                    dg_quat_yaw_pitch(draft->aim.yaw - draft->aim.history.basis_lag, pitch));
}

static dg_vec3 aim_axis_out(const dg_aim_draft *draft, quat rotation, vec3 local) {
    return vec3_narrow(dg_direction_out(&draft->converter, quat_rotate(rotation, local)));
}

dg_status dg_aim_rotation(const dg_aim *aim, dg_quat *out) {
    dg_aim_draft draft;
    if (!DG_GIVEN(out) || dg_aim_open(&draft, aim) != DG_OK) return DG_ERROR_ARGUMENT;
    *out = dg_rotation_out(&draft.converter, aim_turned(&draft, aim->pitch));
    return DG_OK;
}

dg_status dg_aim_direction(const dg_aim *aim, dg_vec3 *out) {
    dg_aim_draft draft;
    if (!DG_GIVEN(out) || dg_aim_open(&draft, aim) != DG_OK) return DG_ERROR_ARGUMENT;
    *out = aim_axis_out(&draft, aim_turned(&draft, aim->pitch), VEC3_FORWARD);
    return DG_OK;
}

dg_status dg_aim_body_rotation(const dg_aim *aim, dg_quat *out) {
    dg_aim_draft draft;
    if (!DG_GIVEN(out) || dg_aim_open(&draft, aim) != DG_OK) return DG_ERROR_ARGUMENT;
    *out = dg_rotation_out(&draft.converter, aim_turned(&draft, 0));
    return DG_OK;
}

static dg_status aim_basis_out(const dg_aim *aim, bool pitches, dg_movement_basis *out) {
    dg_aim_draft draft;
    if (!DG_GIVEN(out) || dg_aim_open(&draft, aim) != DG_OK) return DG_ERROR_ARGUMENT;
    quat axes = movement_axes(&draft, pitches ? aim->pitch : 0);
    *out = (dg_movement_basis){
        .right = aim_axis_out(&draft, axes, VEC3_RIGHT),
        .up = aim_axis_out(&draft, axes, VEC3_UP),
        .forward = aim_axis_out(&draft, axes, VEC3_FORWARD),
    };
    return DG_OK;
}

dg_status dg_aim_movement_basis(const dg_aim *aim, dg_movement_basis *out) {
    return aim_basis_out(aim, false, out);
}

dg_status dg_aim_flight_basis(const dg_aim *aim, dg_movement_basis *out) {
    return aim_basis_out(aim, true, out);
}

dg_status dg_aim_movement(const dg_aim *aim, const dg_vec2 *stick, dg_vec3 *out) {
    dg_aim_draft draft;
    if (!DG_GIVEN(stick, out) || !dg_need_pair("stick", *stick) ||
        dg_aim_open(&draft, aim) != DG_OK)
        return DG_ERROR_ARGUMENT;
    vec3 local = {stick->x, 0, -stick->y};

    *out = aim_axis_out(&draft, movement_axes(&draft, 0), vec3_limit(local, 1));
    return DG_OK;
}
