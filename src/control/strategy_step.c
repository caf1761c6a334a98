// One step of a strategy control. `advance_strategy`, near the end, is the whole of it.
#include "control/segment.h"
#include "control/strategy_state.h"

static dg_filter ground_filter(const dg_strategy *s, const dg_target *unit) {
    return (dg_filter){s->settings.ground_mask, unit ? unit->ignore_count : 0,
                       unit ? unit->ignore : NULL};
}

static bool need_strategy_input(const dg_strategy_input *input, const dg_space *space) {
    const dg_target *unit = input->follow;
    return (dg_need_pair("pan", input->pan) && dg_need_pair("mouse", input->mouse) &&
            dg_need_number("turn", input->turn) && dg_need_number("zoom", input->zoom) &&
            dg_need_cursor(&input->cursor) && dg_need_segments(input->scene, space) &&
            (!unit || (dg_need_point("follow.position", unit->position) &&
                       dg_need_list("follow.ignore", unit->ignore, unit->ignore_count)))) ||
           dg_fault_in("input");
}

// The goal that the followed unit asks for, at the goal's own height.
static vec3 goal_at_unit(const dg_strategy_step *step) {
    const dg_strategy *s = step->control;
    vec3 goal = vec3_add(step->unit, s->follow_offset);
    return (vec3){goal.x, s->goal.focus.y, goal.z};
}

// Returns how far the unit takes the goal in the course of this step.
static vec3 track_unit(dg_strategy_step *step) {
    dg_strategy *s = step->control;
    dg_strategy_history *history = &s->history;
    const dg_target *unit = step->input->follow;
    bool is_same = unit && history->following && unit->id == history->follow_id;
    if (history->following && !is_same) s->follow_offset = VEC3_ZERO;
    history->following = unit != NULL;
    if (!unit) return VEC3_ZERO;

    bool jumps =
        !history->placed || (is_same && unit->discontinuity != history->follow_discontinuity);
    history->follow_id = unit->id;
    history->follow_discontinuity = unit->discontinuity;
    if (jumps || !is_same) s->goal.focus = dg_strategy_bound(&s->settings, goal_at_unit(step));
    if (jumps) {
        s->view.focus = (vec3){s->goal.focus.x, step->unit.y, s->goal.focus.z};
        s->hold = (dg_strategy_hold){0};
        history->placed = false;
        s->discontinuity++;
    }
    return vec3_sub(goal_at_unit(step), s->goal.focus);
}

// Whatever else moved the goal becomes part of the offset, so that following never fights it.
static void absorb_into_offset(dg_strategy_step *step) {
    dg_strategy *s = step->control;
    if (!step->input->follow) return;
    s->follow_offset = vec3_add(s->follow_offset, vec3_sub(s->goal.focus, goal_at_unit(step)));
}

static void zoom_and_turn(dg_strategy_step *step) {
    dg_strategy *s = step->control;
    const dg_strategy_settings *settings = &s->settings;
    const dg_strategy_input *input = step->input;
    dg_vantage before = s->view;
    s->goal.distance = dg_zoom_by_notches(s->goal.distance, input->zoom, settings->zoom_ratio,
                                          settings->distance_min, settings->distance_max);
    s->view.distance =
        dg_lag_behind_zoom(before.distance, s->goal.distance, settings->zoom_half_life, step->dt);
    dg_strategy_confine(settings, &s->goal);
    dg_strategy_confine(settings, &s->view);

    if (input->drag_turn) s->goal.yaw -= (double)input->mouse.x * settings->mouse_sensitivity;
    double from = s->goal.yaw;
    s->goal.yaw -= dg_clamp(input->turn, -1, 1) * settings->turn_speed * step->dt;
    s->motion.goal_yaw = s->goal.yaw;
    s->view.yaw = dg_lag_behind(before.yaw, from, s->goal.yaw, settings->turn_half_life, step->dt,
                                DG_VANTAGE_ARRIVAL);
    dg_strategy_keep_hold(step, &before);
}

static void pan_view(dg_strategy_step *step, vec3 travel, vec3 carried) {
    dg_strategy *s = step->control;
    const dg_strategy_settings *settings = &s->settings;
    vec3 from = s->goal.focus;
    vec3 goal = vec3_add(from, carried);
    s->goal.focus =
        dg_strategy_bound(settings, vec3_add(goal, dg_strategy_soften(settings, goal, travel)));
    vec3 focus = dg_lag_behind_point(s->view.focus, from, s->goal.focus, settings->pan_half_life,
                                     step->dt, DG_VANTAGE_ARRIVAL * s->view.distance);
    s->view.focus = (vec3){focus.x, s->view.focus.y, focus.z};
}

static void fly_view(dg_strategy_step *step, vec3 carried) {
    dg_strategy *s = step->control;
    s->goal.focus = dg_strategy_bound(&s->settings, vec3_add(s->goal.focus, carried));
    dg_vantage goal = s->goal;
    if (s->settings.follow_ground) goal.focus.y = s->view.focus.y;
    dg_vantage_fly(&s->view, &goal, &s->motion, step->dt);
    dg_strategy_confine(&s->settings, &s->view);
}

static void advance_strategy(dg_strategy_step *step) {
    dg_strategy *s = step->control;
    const dg_strategy_input *input = step->input;
    dg_vantage_accept_yaw(&s->goal, &s->view, &s->motion);
    dg_strategy_confine(&s->settings, &s->goal);
    dg_strategy_confine(&s->settings, &s->view);
    vec3 carried = track_unit(step);
    // The cursor must find the view where it will be drawn.
    bool was_placed = s->history.placed;
    if (!was_placed) dg_strategy_follow_ground(step);

    vec3 intent = dg_strategy_pan_intent(&s->settings, input);
    // A cursor that merely rests on the edge, as on a minimap, must not end a flight.
    if (!dg_vec2_is_zero(input->pan) || input->turn != 0 || input->zoom != 0 || input->drag ||
        input->drag_turn) {
        dg_vantage_land(&s->view, &s->goal, &s->motion);
    }
    dg_strategy_grab(step);
    if (s->motion.flight_half_life > 0) {
        fly_view(step, carried);
    } else {
        dg_vantage before = s->view;
        zoom_and_turn(step);
        pan_view(step, dg_strategy_pan_travel(&s->settings, intent, &before, &s->view, step->dt),
                 carried);
    }
    if (was_placed) dg_strategy_follow_ground(step);
    absorb_into_offset(step);
    dg_strategy_release(step);
    dg_strategy_lift_boom(step);
}

dg_status dg_strategy_apply(dg_strategy *strategy, const dg_strategy_input *input, double dt) {
    static const dg_strategy_input NEUTRAL = {0};
    if (!input) input = &NEUTRAL;
    dg_strategy_draft draft;
    if (!dg_need_duration("dt", dt) || dg_strategy_open(&draft, strategy) != DG_OK)
        return DG_ERROR_ARGUMENT;
    dg_filter filter = ground_filter(&draft.control, input->follow);
    if (!need_strategy_input(input, &strategy->space)) return DG_ERROR_ARGUMENT;

    dg_strategy_step step = {
        .control = &draft.control,
        .input = input,
        .dt = dt,
        .scene_query = dg_control_scene_query(input->scene, &draft.axes, filter),
        .unit = input->follow ? dg_direction_in(&draft.axes, input->follow->position) : VEC3_ZERO,
    };
    advance_strategy(&step);
    return step.scene_query.problem ? dg_scene_status(step.scene_query.problem)
                                    : dg_strategy_commit(&draft, strategy);
}
