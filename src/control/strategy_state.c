// Starting and checking a strategy control, keeping it inside its limits, and the game's commands:
// fly to, bookmark and warp.
#include "control/strategy_state.h"

#include "def/rows.h"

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
    DG_TRY(dg_axes_init(&out->axes, &strategy->space));
    DG_TRY(DG_CHECK_SETTINGS(strategy, &strategy->settings, &strategy->space));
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

vec3 dg_strategy_bound(const dg_strategy_settings *settings, vec3 focus) {
    if (!settings->bounded) return focus;
    return (vec3){dg_clamp(focus.x, settings->bounds_min.x, settings->bounds_max.x), focus.y,
                  dg_clamp(focus.z, settings->bounds_min.z, settings->bounds_max.z)};
}

void dg_strategy_confine(const dg_strategy_settings *settings, dg_vantage *vantage) {
    vantage->focus = dg_strategy_bound(settings, vantage->focus);
    vantage->distance = dg_clamp(vantage->distance, settings->distance_min, settings->distance_max);
    vantage->pitch = dg_strategy_pitch(settings, vantage->distance);
}

dg_status dg_strategy_init(dg_strategy *out, const dg_strategy_settings *settings,
                           const dg_space *space, dg_error *error) {
    if (!DG_GIVEN(out)) return dg_end_call(error, DG_ERROR_ARGUMENT);
    dg_strategy fresh = {.goal.distance = 1, .view.distance = 1};
    fresh.space = space ? *space : dg_space_default();
    fresh.settings = settings ? *settings : dg_rig_preset(DG_PRESET_RTS, space).strategy;
    dg_strategy_draft draft;
    dg_status status = dg_strategy_open(&draft, &fresh);
    if (status != DG_OK) {
        memset(out, 0, sizeof *out);
        return dg_end_call(error, status);
    }
    dg_strategy *s = &draft.control;
    s->goal.focus.y = (double)s->settings.base_height + s->settings.ground_clearance;
    s->goal.distance = s->settings.distance;
    dg_strategy_confine(&s->settings, &s->goal);
    s->view = s->goal;
    if (dg_strategy_commit(&draft, out) == DG_OK) return DG_OK;
    memset(out, 0, sizeof *out);
    return dg_end_call(error, dg_fail_field(DG_ERROR_ARGUMENT, "settings",
                                            " put the view beyond DG_MAX_COORDINATE"));
}

static void start_strategy_flight(dg_strategy *s, dg_vantage to, float half_life) {
    dg_strategy_confine(&s->settings, &to);
    if (s->history.following) {
        vec3 change = vec3_across(vec3_sub(to.focus, s->goal.focus), VEC3_UP);
        s->follow_offset = vec3_add(s->follow_offset, change);
    }
    if (s->settings.follow_ground && half_life > 0) to.focus.y = s->goal.focus.y;
    s->goal = to;
    s->hold = (dg_strategy_hold){0};
    dg_vantage_start_flight(&s->view, &s->goal, &s->motion, half_life);
    if (half_life > 0) return;
    s->history.placed = false;
    s->boom_lift = 0;
    s->discontinuity++;
}

dg_status dg_strategy_fly_to(dg_strategy *strategy, const dg_vantage *to, float half_life) {
    dg_strategy_draft draft;
    if (!DG_GIVEN(to) || !dg_need_duration("half_life", half_life) ||
        dg_strategy_open(&draft, strategy) != DG_OK)
        return DG_ERROR_ARGUMENT;
    dg_vantage goal = {to->focus, to->yaw, 0, to->distance};
    if (!dg_need_vantage("to", &goal)) return DG_ERROR_ARGUMENT;
    goal.focus = dg_direction_in(&draft.axes, goal.focus);
    start_strategy_flight(&draft.control, goal, half_life);
    return dg_strategy_commit(&draft, strategy);
}

dg_status dg_strategy_bookmark(dg_strategy *strategy, uint32_t slot) {
    dg_strategy_draft draft;
    if (!dg_need_range("slot", slot, 0, DG_STRATEGY_BOOKMARKS - 1) ||
        dg_strategy_open(&draft, strategy) != DG_OK)
        return DG_ERROR_ARGUMENT;
    dg_strategy *s = &draft.control;
    dg_vantage *saved = &s->bookmarks[slot];
    *saved = s->goal;
    dg_strategy_confine(&s->settings, saved);
    // A zoom or a turn about the cursor has yet to move the focus the rest of its way.
    saved->focus = vec3_add(saved->focus, dg_strategy_hold_shift(&s->hold, &s->view, saved));
    return dg_strategy_commit(&draft, strategy);
}

dg_status dg_strategy_recall(dg_strategy *strategy, uint32_t slot, float half_life) {
    if (!dg_need_range("slot", slot, 0, DG_STRATEGY_BOOKMARKS - 1) ||
        dg_strategy_validate(strategy, NULL) != DG_OK)
        return DG_ERROR_ARGUMENT;
    if (strategy->bookmarks[slot].distance == 0)
        return dg_fail_field(DG_ERROR_NOT_FOUND, "slot", " holds no bookmark");
    return dg_strategy_fly_to(strategy, &strategy->bookmarks[slot], half_life);
}

static void warp_strategy(const dg_rigid *warp, dg_strategy *s) {
    dg_vantage_warp(warp, &s->view, &s->goal, &s->motion);
    dg_warp_direction(warp, &s->follow_offset);
    dg_warp_point(warp, &s->ground);
    dg_warp_point(warp, &s->hold.point);
    dg_warp_point(warp, &s->history.probed);
}

dg_status dg_strategy_warp(dg_strategy *strategy, const dg_pose *transform) {
    dg_strategy_draft draft;
    dg_rigid warp;
    if (dg_strategy_open(&draft, strategy) != DG_OK ||
        !dg_vantage_accept_warp(&draft.axes, transform, &warp)) {
        return DG_ERROR_ARGUMENT;
    }
    warp_strategy(&warp, &draft.control);
    return dg_strategy_commit(&draft, strategy);
}

dg_status dg_strategy_shift_origin(dg_strategy *strategy, const dg_dvec3 *offset) {
    dg_strategy_draft draft;
    if (!DG_GIVEN(offset) || !dg_need_point("offset", *offset) ||
        dg_strategy_open(&draft, strategy) != DG_OK)
        return DG_ERROR_ARGUMENT;
    dg_strategy *s = &draft.control;
    vec3 shift = dg_direction_in(&draft.axes, *offset);
    warp_strategy(&(dg_rigid){QUAT_IDENTITY, shift}, s);
    for (uint32_t i = 0; i < DG_STRATEGY_BOOKMARKS; i++)
        s->bookmarks[i].focus = vec3_add(s->bookmarks[i].focus, shift);
    s->settings.bounds_min = vec3_add(s->settings.bounds_min, shift);
    s->settings.bounds_max = vec3_add(s->settings.bounds_max, shift);
    s->settings.base_height = (float)(s->settings.base_height + shift.y);
    dg_status status = DG_CHECK_SETTINGS(strategy, &s->settings, &s->space);
    return status == DG_OK ? dg_strategy_commit(&draft, strategy) : status;
}
