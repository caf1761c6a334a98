// Starting and checking a strategy control, and keeping it inside its limits.
#include "control/strategy_state.h"

#include "base/check.h"
#include "def/validate.h"

#include <dollygrip/rig.h>

#include <string.h>

static bool need_strategy_numbers(const dg_strategy *s) {
    for (uint32_t i = 0; i < DG_STRATEGY_BOOKMARKS; i++) {
        if (s->bookmarks[i].distance != 0 &&
            !dg_need_vantage("strategy.bookmarks", &s->bookmarks[i]))
            return false;
    }
    return dg_need_vantage("strategy.goal", &s->goal) &&
           dg_need_vantage("strategy.view", &s->view) &&
           dg_need(dg_vantage_motion_is_valid(&s->motion) && vec3_is_valid(s->follow_offset) &&
                       vec3_is_valid(s->ground) && dg_is_coordinate(s->boom_lift) &&
                       vec3_is_valid(s->hold.point) && isfinite(s->hold.line.x) &&
                       isfinite(s->hold.line.y) && vec3_is_valid(s->history.probed),
                   "strategy", " holds a number that is NaN or too large");
}

static void swap_strategy_axes(dg_strategy *s, const dg_converter *axes, dg_axis_swap swap) {
    vec3 *vectors[] = {&s->goal.focus, &s->view.focus,      &s->follow_offset, &s->ground,
                       &s->hold.point, &s->motion.velocity, &s->history.probed};
    for (size_t i = 0; i < sizeof vectors / sizeof(vec3 *); i++)
        *vectors[i] = swap(axes, *vectors[i]);
    for (uint32_t i = 0; i < DG_STRATEGY_BOOKMARKS; i++)
        s->bookmarks[i].focus = swap(axes, s->bookmarks[i].focus);
    vec3 corner = swap(axes, s->settings.bounds_min);
    vec3 opposite = swap(axes, s->settings.bounds_max);
    s->settings.bounds_min = vec3_min(corner, opposite);
    s->settings.bounds_max = vec3_max(corner, opposite);
}

dg_status dg_strategy_open(dg_strategy_draft *out, const dg_strategy *strategy) {
    if (!DG_GIVEN(strategy)) return DG_ERROR_ARGUMENT;
    dg_status status = dg_axes_init(&out->axes, &strategy->space);
    if (status == DG_OK)
        status = dg_strategy_settings_validate(&strategy->settings, &strategy->space);
    if (status != DG_OK) return status;
    if (!need_strategy_numbers(strategy)) return DG_ERROR_ARGUMENT;
    out->control = *strategy;
    swap_strategy_axes(&out->control, &out->axes, dg_direction_in);
    return DG_OK;
}

dg_status dg_strategy_commit(dg_strategy_draft *draft, dg_strategy *out) {
    if (!need_strategy_numbers(&draft->control)) return DG_ERROR_ARGUMENT;
    swap_strategy_axes(&draft->control, &draft->axes, dg_direction_out);
    *out = draft->control;
    return DG_OK;
}

dg_status dg_strategy_validate(const dg_strategy *strategy, dg_error *error) {
    dg_strategy_draft draft;
    return dg_end_call(error, dg_strategy_open(&draft, strategy));
}

double dg_strategy_pitch(const dg_strategy_settings *settings, double distance) {
    double range = dg_log((double)settings->distance_max / settings->distance_min);
    double share = range > 0 ? dg_log(distance / settings->distance_min) / range : 0;
    return dg_lerp(settings->pitch_near, settings->pitch_far, dg_clamp(share, 0, 1));
}

void dg_strategy_confine(const dg_strategy_settings *settings, dg_vantage *vantage) {
    vantage->focus = dg_strategy_bound(settings, vantage->focus);
    vantage->distance = dg_clamp(vantage->distance, settings->distance_min, settings->distance_max);
    vantage->pitch = dg_strategy_pitch(settings, vantage->distance);
}

static dg_status init_strategy(dg_strategy *out, const dg_strategy_settings *settings,
                               const dg_space *space) {
    if (!DG_GIVEN(out)) return DG_ERROR_ARGUMENT;
    dg_strategy fresh = {.goal.distance = 1, .view.distance = 1};
    fresh.space = space ? *space : dg_space_default();
    fresh.settings = settings ? *settings : dg_rig_preset(DG_PRESET_RTS, space).strategy;
    dg_strategy_draft draft;
    dg_status status = dg_strategy_open(&draft, &fresh);
    if (status != DG_OK) {
        memset(out, 0, sizeof *out);
        return status;
    }
    dg_strategy *s = &draft.control;
    s->goal.focus.y = (double)s->settings.base_height + s->settings.ground_clearance;
    s->goal.distance = s->settings.distance;
    dg_strategy_confine(&s->settings, &s->goal);
    s->view = s->goal;
    if (dg_strategy_commit(&draft, out) == DG_OK) return DG_OK;
    memset(out, 0, sizeof *out);
    return dg_fail_field(DG_ERROR_ARGUMENT, "settings", " put the view beyond DG_MAX_COORDINATE");
}

dg_status dg_strategy_init(dg_strategy *out, const dg_strategy_settings *settings,
                           const dg_space *space, dg_error *error) {
    return dg_end_call(error, init_strategy(out, settings, space));
}
