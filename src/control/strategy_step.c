// One step of a strategy control: panning, holding the ground under the cursor, and following the
// terrain. `advance_strategy`, near the end, calls each in turn.
#include "control/segment.h"
#include "control/strategy_state.h"

/// One step in progress.
typedef struct strategy_step {
    dg_strategy *control;
    const dg_strategy_input *input;
    double dt;
    dg_scene_query scene_query;
    /// The followed unit's position, if there is one.
    vec3 unit;
    /// The bounds have pulled the held point away from the cursor.
    bool slid;
} strategy_step;

static bool holds_ground(const dg_strategy_hold *hold) {
    return hold->zoom || hold->turn || hold->drag;
}

// From -1 on the low edge, through 0 inside the border, to 1 on the high edge.
static double edge_push(double position, double size, double border) {
    border = dg_min(border, size / 2);
    return dg_max(1 - (size - position) / border, 0) - dg_max(1 - position / border, 0);
}

// Keys and the edge of the screen together, with x to the right and z down the screen.
static vec3 pan_intent(const dg_strategy_settings *settings, const dg_strategy_input *input) {
    const dg_cursor *cursor = &input->cursor;
    const dg_viewport *viewport = &cursor->viewport;
    vec3 keys = vec3_limit((vec3){input->pan.x, 0, -input->pan.y}, 1);
    if (settings->edge_width == 0 || input->drag || input->drag_turn ||
        !dg_cursor_is_inside(cursor)) {
        return keys;
    }
    vec3 edge = {
        .x = edge_push(cursor->pixel.x - viewport->x, viewport->width, settings->edge_width),
        .z = edge_push(cursor->pixel.y - viewport->y, viewport->height, settings->edge_width),
    };
    vec3 both = vec3_along(keys, vec3_limit(edge, 1), settings->edge_speed);
    return vec3_limit(both, dg_max(settings->edge_speed, 1));
}

// How far an intent moves the goal while the view goes from `before` to `after`.
// The view is taken as it was halfway through the step, so that frame rate hardly matters.
static vec3 pan_travel(const dg_strategy_settings *settings, vec3 intent, const dg_vantage *before,
                       const dg_vantage *after, double dt) {
    double range = (double)settings->distance_max - settings->distance_min;
    double beyond = (before->distance + after->distance) / 2 - settings->distance_min;
    double speed =
        dg_lerp(settings->pan_speed_near, settings->pan_speed_far, range > 0 ? beyond / range : 0);
    quat heading = dg_quat_about(VEC3_UP, (before->yaw + after->yaw) / 2);
    return vec3_scale(quat_rotate(heading, intent), speed * dt);
}

// In the border, speed is in proportion to the room that is left. This is its exact integral.
static double soften_along_axis(double position, double movement, double low, double high,
                                double border) {
    double room = dg_max(movement > 0 ? high - position : position - low, 0);
    double unhindered = dg_max(room - border, 0);
    double beyond = fabs(movement) - unhindered;
    if (beyond <= 0) return movement;
    double travel = unhindered - (room - unhindered) * dg_expm1(-beyond / border);
    return movement > 0 ? travel : -travel;
}

// A movement from `focus`, slowed by soft bounds.
static vec3 soften_at_bounds(const dg_strategy_settings *settings, vec3 focus, vec3 movement) {
    double border = settings->bounds_softness;
    if (!settings->bounded || border == 0) return movement;
    vec3 low = settings->bounds_min;
    vec3 high = settings->bounds_max;
    return (vec3){soften_along_axis(focus.x, movement.x, low.x, high.x, border), movement.y,
                  soften_along_axis(focus.z, movement.z, low.z, high.z, border)};
}

// Holding the ground under the cursor. After each change of the drawn view, the focus moves
// horizontally to put the held point back, so it holds during smoothing too. Movement that the
// bounds block is dropped, and need not be dragged back.

// A line of sight near the horizon, or above it, is bent down to this slope. Otherwise a drag of
// one pixel could cross the whole map.
static const double LEAST_SIGHT_SLOPE = 0.05;

// Ground that is level with the eye, or above it, counts as this many distances in front.
static const double LEAST_HOLD_DEPTH = 0.02;

static dg_sight_ray ray_to_ground(const dg_vantage *view, const dg_sight_line *line) {
    dg_sight_ray ray = dg_sight_ray_of(view, line);
    double run = sqrt(ray.stride.x * ray.stride.x + ray.stride.z * ray.stride.z);
    ray.stride.y = dg_min(ray.stride.y, -LEAST_SIGHT_SLOPE * run);
    return ray;
}

// From the focus to where a line of sight comes down to a height.
static vec3 reach_to_height(const dg_vantage *view, const dg_sight_line *line, double height) {
    dg_sight_ray ray = ray_to_ground(view, line);
    double depth = (height - view->focus.y - ray.start.y) / ray.stride.y;
    return vec3_along(ray.start, ray.stride,
                      line->parallel ? depth : dg_max(depth, LEAST_HOLD_DEPTH));
}

// With no ground on the line, it takes the level plane through the ground at the focus.
static void pick_ground(strategy_step *step, dg_sight_line line) {
    dg_strategy *s = step->control;
    const dg_vantage *view = &s->view;
    double height = view->focus.y - s->settings.ground_clearance;
    vec3 start = vec3_add(view->focus, ray_to_ground(view, &line).start);
    vec3 end =
        vec3_add(view->focus, reach_to_height(view, &line, height - s->settings.ground_reach));
    s->hold.line = line;
    if (!dg_control_probe(&step->scene_query, start, end, &s->hold.point))
        s->hold.point = vec3_add(view->focus, reach_to_height(view, &line, height));
}

static void slide_view(strategy_step *step, vec3 movement) {
    dg_strategy *s = step->control;
    vec3 wanted = vec3_add(s->view.focus, movement);
    vec3 allowed = dg_strategy_bound(&s->settings, wanted);
    step->slid = step->slid || !vec3_equal(allowed, wanted);
    // Moving the goal by its gap to the view keeps a goal that equals the view exactly equal.
    vec3 gap = vec3_sub(s->goal.focus, s->view.focus);
    vec3 goal = dg_strategy_bound(&s->settings, vec3_add(allowed, gap));
    s->goal.focus = (vec3){goal.x, s->goal.focus.y, goal.z};
    s->view.focus = allowed;
}

static void drag_ground(strategy_step *step, dg_sight_line line) {
    dg_strategy *s = step->control;
    double height = s->hold.point.y;
    vec3 movement = vec3_sub(reach_to_height(&s->view, &s->hold.line, height),
                             reach_to_height(&s->view, &line, height));
    movement.y = 0;
    vec3 softened = soften_at_bounds(&s->settings, s->view.focus, movement);
    step->slid = !vec3_equal(softened, movement);
    s->hold.line = line;
    slide_view(step, softened);
}

// Takes hold of the ground if the input asks for it, and drags it.
static void grab_ground(strategy_step *step) {
    dg_strategy *s = step->control;
    dg_strategy_hold *hold = &s->hold;
    const dg_strategy_input *input = step->input;
    bool starts_turn =
        (input->turn != 0 && !s->history.turning) || (input->drag_turn && !s->history.drag_turning);
    bool is_pinned = input->drag_turn && s->history.drag_turning && hold->turn;
    s->history.turning = input->turn != 0;
    s->history.drag_turning = input->drag_turn;

    hold->drag = hold->drag && input->drag && dg_cursor_is_present(&input->cursor);
    if (hold->drag) drag_ground(step, dg_cursor_line(&input->cursor));

    bool can_grab = hold->drag || is_pinned || dg_cursor_is_inside(&input->cursor);
    if (input->zoom != 0) hold->zoom = can_grab && s->settings.zoom_to_cursor;
    if (starts_turn) hold->turn = can_grab && s->settings.turn_about_cursor;
    if (hold->drag || !can_grab || (is_pinned && !input->drag)) return;

    hold->drag = input->drag && dg_cursor_is_inside(&input->cursor);
    if (hold->drag) {
        // Starting a drag stops any smoothing that is left.
        s->goal.focus = (vec3){s->view.focus.x, s->goal.focus.y, s->view.focus.z};
    }
    if (hold->drag || (input->zoom != 0 && hold->zoom) || (starts_turn && hold->turn))
        pick_ground(step, dg_cursor_line(&input->cursor));
}

vec3 dg_strategy_hold_shift(const dg_strategy_hold *hold, const dg_vantage *before,
                            const dg_vantage *after) {
    // Only the changes that the point is held through count.
    dg_vantage from = *before;
    if (!hold->drag && !hold->turn) from.yaw = after->yaw;
    if (!hold->drag && !hold->zoom) {
        from.distance = after->distance;
        from.pitch = after->pitch;
    }
    if (!holds_ground(hold) || hold->slipping) from.focus.y = after->focus.y;
    vec3 shift = vec3_sub(reach_to_height(&from, &hold->line, hold->point.y),
                          reach_to_height(after, &hold->line, hold->point.y));
    return (vec3){shift.x, 0, shift.z};
}

// Puts the held point back under the cursor, after the view has changed from `before`.
static void keep_ground_held(strategy_step *step, const dg_vantage *before) {
    dg_strategy *s = step->control;
    if (holds_ground(&s->hold))
        slide_view(step, dg_strategy_hold_shift(&s->hold, before, &s->view));
}

// Ends the hold of a zoom or a turn that has come to rest.
static void release_ground(strategy_step *step) {
    dg_strategy *s = step->control;
    dg_strategy_hold *hold = &s->hold;
    bool is_level = s->view.focus.y == s->goal.focus.y;
    // Once the focus is moved by other means, the height may never come to rest.
    bool travels = s->view.focus.x != s->goal.focus.x || s->view.focus.z != s->goal.focus.z;
    if (is_level || travels || hold->slipping) {
        if (s->view.distance == s->goal.distance) hold->zoom = false;
        if (s->view.yaw == s->goal.yaw && !s->history.turning && !s->history.drag_turning)
            hold->turn = false;
    }
    if (is_level || !holds_ground(hold)) hold->slipping = false;
    if (step->slid && holds_ground(hold)) pick_ground(step, hold->line);
}

// Keeping the focus on the ground, and the start of the boom above it.

// A scene may answer in floats. A change below this share of the reach is its rounding, and would
// keep the view from ever resting.
static const double GROUND_NOISE = 4e-7;

// While a point is held, a change of height moves the focus sideways, onto ground of another
// height. Without this much lag, in seconds, that oscillates on a slope.
static const double LEAST_HELD_HALF_LIFE = 0.1;

// Ground that rises by more than this for each unit across is a cliff.
static const double CLIFF_SLOPE = 2;

// The boom starts this share of the distance above the ground.
static const double BOOM_HEADROOM = 0.05;

// The focus rises or sinks no faster than it travels, plus this many distances a second.
static const double FASTEST_CLIMB = 0.5;

static bool find_ground(strategy_step *step, vec3 point, vec3 *found) {
    double reach = step->control->settings.ground_reach;
    return dg_control_probe(&step->scene_query, vec3_along(point, VEC3_UP, reach),
                            vec3_along(point, VEC3_UP, -reach), found);
}

// The height of the land round ground that was found. A tower, a bridge, a shaft or a trench has
// other ground on both sides, and is passed over; a slope or a cliff has not.
static double height_of_land(strategy_step *step, vec3 ground) {
    double radius =
        DG_LAND_RADIUS * dg_max(step->control->view.distance, step->control->settings.distance);
    double rim = -HUGE_VAL, foot = HUGE_VAL;
    for (int axis = 0; axis < 2; axis++) {
        vec3 sides[] = {ground, ground};
        for (int i = 0; i < 2; i++) {
            vec3 at = vec3_along(ground, axis ? VEC3_BACK : VEC3_RIGHT, i ? radius : -radius);
            at.y = step->control->view.focus.y;
            find_ground(step, at, &sides[i]);
        }
        rim = dg_max(rim, dg_min(sides[0].y, sides[1].y));
        foot = dg_min(foot, dg_max(sides[0].y, sides[1].y));
    }
    if (ground.y - foot > radius / 2) return foot;
    return rim - ground.y > radius / 2 ? rim : ground.y;
}

static double wanted_height(strategy_step *step) {
    dg_strategy *s = step->control;
    const dg_strategy_settings *settings = &s->settings;
    const dg_target *unit = step->input->follow;
    double unit_height = step->unit.y + s->follow_offset.y;
    vec3 found;
    s->has_ground = settings->follow_ground && find_ground(step, s->view.focus, &found);
    if (!settings->follow_ground) return unit ? unit_height : s->goal.focus.y;
    if (s->has_ground) {
        found.y = height_of_land(step, found);
        bool is_noise = s->history.knows_ground &&
                        fabs(found.y - s->ground.y) < GROUND_NOISE * settings->ground_reach;
        s->ground = (vec3){s->view.focus.x, is_noise ? s->ground.y : found.y, s->view.focus.z};
        s->history.knows_ground = true;
    }
    if (s->has_ground || (settings->remember_height && s->history.knows_ground))
        return s->ground.y + settings->ground_clearance;
    return (unit ? unit_height : settings->base_height) + settings->ground_clearance;
}

// At a cliff, rising moves the focus off the top and sinking moves it back on, without end.
static bool turns_back_at_cliff(const dg_strategy *s, double height) {
    double across = vec3_length(vec3_across(vec3_sub(s->view.focus, s->history.probed), VEC3_UP));
    return fabs(height - s->goal.focus.y) > CLIFF_SLOPE * across + 1e-3 * s->view.distance &&
           (height - s->view.focus.y) * s->history.climb < 0;
}

static void follow_ground_height(strategy_step *step) {
    dg_strategy *s = step->control;
    double height = wanted_height(step);
    if (!s->history.placed) {
        if (height != s->view.focus.y) s->discontinuity++;
        s->view.focus.y = s->goal.focus.y = height;
        s->history.placed = true;
    }
    double half_life = s->settings.ground_half_life;
    if (holds_ground(&s->hold)) {
        half_life = dg_max(half_life, LEAST_HELD_HALF_LIFE);
        if (turns_back_at_cliff(s, height)) s->hold.slipping = true;
    }
    // Without ground to follow, a flight takes the height along.
    bool is_flown = !s->settings.follow_ground && s->motion.flight_half_life > 0;
    dg_vantage before = s->view;
    if (!is_flown) {
        s->view.focus.y = dg_lag_behind(before.focus.y, s->goal.focus.y, height, half_life,
                                        step->dt, DG_VANTAGE_ARRIVAL * before.distance);
    }
    if (s->settings.follow_ground && half_life > 0) {
        double across =
            vec3_length(vec3_across(vec3_sub(before.focus, s->history.probed), VEC3_UP));
        double most =
            across + FASTEST_CLIMB * dg_max(before.distance, s->settings.distance) * step->dt;
        s->view.focus.y = dg_clamp(s->view.focus.y, before.focus.y - most, before.focus.y + most);
    }
    s->goal.focus.y = height;
    s->history.probed = before.focus;
    s->history.climb = (height > s->view.focus.y) - (height < s->view.focus.y);
    keep_ground_held(step, &before);
}

// How far the land is above the line of sight at the boom's start, where it would hide the focus.
static void lift_boom_start(strategy_step *step) {
    dg_strategy *s = step->control;
    const dg_vantage *view = &s->view;
    vec3 start = vec3_along(view->focus, quat_back(dg_vantage_rotation(view)),
                            view->distance * s->settings.boom_start);
    vec3 found;
    s->boom_lift =
        find_ground(step, start, &found)
            ? dg_max(height_of_land(step, found) + BOOM_HEADROOM * view->distance - start.y, 0)
            : 0;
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
static vec3 goal_at_unit(const strategy_step *step) {
    const dg_strategy *s = step->control;
    vec3 goal = vec3_add(step->unit, s->follow_offset);
    return (vec3){goal.x, s->goal.focus.y, goal.z};
}

// Returns how far the unit takes the goal in the course of this step.
static vec3 track_unit(strategy_step *step) {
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
static void absorb_into_offset(strategy_step *step) {
    dg_strategy *s = step->control;
    if (!step->input->follow) return;
    s->follow_offset = vec3_add(s->follow_offset, vec3_sub(s->goal.focus, goal_at_unit(step)));
}

static void zoom_and_turn(strategy_step *step) {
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
    keep_ground_held(step, &before);
}

static void pan_view(strategy_step *step, vec3 travel, vec3 carried) {
    dg_strategy *s = step->control;
    const dg_strategy_settings *settings = &s->settings;
    vec3 from = s->goal.focus;
    vec3 goal = vec3_add(from, carried);
    s->goal.focus =
        dg_strategy_bound(settings, vec3_add(goal, soften_at_bounds(settings, goal, travel)));
    vec3 focus = dg_lag_behind_point(s->view.focus, from, s->goal.focus, settings->pan_half_life,
                                     step->dt, DG_VANTAGE_ARRIVAL * s->view.distance);
    s->view.focus = (vec3){focus.x, s->view.focus.y, focus.z};
}

static void fly_view(strategy_step *step, vec3 carried) {
    dg_strategy *s = step->control;
    s->goal.focus = dg_strategy_bound(&s->settings, vec3_add(s->goal.focus, carried));
    dg_vantage goal = s->goal;
    if (s->settings.follow_ground) goal.focus.y = s->view.focus.y;
    dg_vantage_fly(&s->view, &goal, &s->motion, step->dt);
    dg_strategy_confine(&s->settings, &s->view);
}

static void advance_strategy(strategy_step *step) {
    dg_strategy *s = step->control;
    const dg_strategy_input *input = step->input;
    dg_vantage_accept_yaw(&s->goal, &s->view, &s->motion);
    dg_strategy_confine(&s->settings, &s->goal);
    dg_strategy_confine(&s->settings, &s->view);
    vec3 carried = track_unit(step);
    // The cursor must find the view where it will be drawn.
    bool was_placed = s->history.placed;
    if (!was_placed) follow_ground_height(step);

    vec3 intent = pan_intent(&s->settings, input);
    // A cursor that merely rests on the edge, as on a minimap, must not end a flight.
    if (!dg_vec2_is_zero(input->pan) || input->turn != 0 || input->zoom != 0 || input->drag ||
        input->drag_turn) {
        dg_vantage_stop_flight(&s->view, &s->goal, &s->motion);
    }
    grab_ground(step);
    if (s->motion.flight_half_life > 0) {
        fly_view(step, carried);
    } else {
        dg_vantage before = s->view;
        zoom_and_turn(step);
        pan_view(step, pan_travel(&s->settings, intent, &before, &s->view, step->dt), carried);
    }
    if (was_placed) follow_ground_height(step);
    absorb_into_offset(step);
    release_ground(step);
    lift_boom_start(step);
}

dg_status dg_strategy_apply(dg_strategy *strategy, const dg_strategy_input *input, double dt) {
    static const dg_strategy_input NEUTRAL = {0};
    if (!input) input = &NEUTRAL;
    dg_strategy_draft draft;
    if (!dg_need_duration("dt", dt) || dg_strategy_open(&draft, strategy) != DG_OK)
        return DG_ERROR_ARGUMENT;
    const dg_target *unit = input->follow;
    dg_filter filter = {draft.control.settings.ground_mask, unit ? unit->ignore_count : 0,
                        unit ? unit->ignore : NULL};
    if (!need_strategy_input(input, &strategy->space)) return DG_ERROR_ARGUMENT;

    strategy_step step = {
        .control = &draft.control,
        .input = input,
        .dt = dt,
        .scene_query = dg_control_scene_query(input->scene, &draft.axes, filter),
        .unit = unit ? dg_direction_in(&draft.axes, unit->position) : VEC3_ZERO,
    };
    advance_strategy(&step);
    return step.scene_query.problem ? dg_scene_status(step.scene_query.problem)
                                    : dg_strategy_commit(&draft, strategy);
}
