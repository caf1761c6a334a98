// Starting and checking an aim, and keeping it inside its limits.
#include "control/aim_state.h"

#include "base/check.h"
#include "def/validate.h"

#include <dollygrip/rig.h>

#include <string.h>

// The limits are floats, so a goal that was meant to lie on one may be just outside it.
static const double YAW_LIMIT_SLACK = 1e-6;

static bool aim_history_is_valid(const dg_aim *aim) {
    const dg_aim_pending *pending = &aim->pending;
    const dg_aim_turn *turn = &aim->turn;
    const dg_aim_history *history = &aim->history;
    const double numbers[] = {
        pending->yaw,     pending->pitch,     pending->zoom,
        turn->yaw,        turn->pitch,        history->stick_x,
        history->stick_y, history->idle_time, history->heading_yaw,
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
    dg_status status = dg_converter_init(&out->converter, &aim->space);
    if (status == DG_OK) status = dg_aim_settings_validate(&aim->settings, &aim->space);
    if (status != DG_OK) return status;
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
