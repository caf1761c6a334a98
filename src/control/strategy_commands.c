// What the game can do to a strategy view: fly it somewhere, bookmark it, and warp it.
#include "control/strategy_state.h"
#include "def/validate.h"

static void start_strategy_flight(dg_strategy *s, dg_vantage to, float half_life) {
    dg_strategy_confine(&s->settings, &to);
    if (s->history.following) {
        vec3 change = vec3_across(vec3_sub(to.focus, s->goal.focus), VEC3_UP);
        s->follow_offset = vec3_add(s->follow_offset, change);
    }
    if (s->settings.follow_ground && half_life > 0) to.focus.y = s->goal.focus.y;
    s->goal = to;
    s->hold = (dg_strategy_hold){0};
    dg_vantage_take_off(&s->view, &s->goal, &s->motion, half_life);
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
    dg_status status = dg_strategy_settings_validate(&s->settings, &s->space);
    return status == DG_OK ? dg_strategy_commit(&draft, strategy) : status;
}
