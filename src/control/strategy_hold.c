// Holding the ground under the cursor. Each change of the drawn view is answered by the level
// movement that undoes it at the held point, so the point holds during smoothing too. Movements are
// relative: what the bounds refuse is forgotten, and need not be dragged back.
#include "control/strategy_state.h"

// A line of sight near the horizon, or above it, is bent down to this slope. Otherwise one pixel
// would be worth the whole map.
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
static void pick_ground(dg_strategy_step *step, dg_sight_line line) {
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

static void slide_view(dg_strategy_step *step, vec3 movement) {
    dg_strategy *s = step->control;
    vec3 wanted = vec3_add(s->view.focus, movement);
    vec3 allowed = dg_strategy_bound(&s->settings, wanted);
    step->slid = step->slid || !vec3_equal(allowed, wanted);
    // Going by the gap keeps a goal that equals the view exactly equal.
    vec3 gap = vec3_sub(s->goal.focus, s->view.focus);
    vec3 goal = dg_strategy_bound(&s->settings, vec3_add(allowed, gap));
    s->goal.focus = (vec3){goal.x, s->goal.focus.y, goal.z};
    s->view.focus = allowed;
}

static void drag_ground(dg_strategy_step *step, dg_sight_line line) {
    dg_strategy *s = step->control;
    double height = s->hold.point.y;
    vec3 movement = vec3_sub(reach_to_height(&s->view, &s->hold.line, height),
                             reach_to_height(&s->view, &line, height));
    movement.y = 0;
    vec3 softened = dg_strategy_soften(&s->settings, s->view.focus, movement);
    step->slid = !vec3_equal(softened, movement);
    s->hold.line = line;
    slide_view(step, softened);
}

void dg_strategy_grab(dg_strategy_step *step) {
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
        // The hand stops whatever glide is left.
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
    if (!dg_strategy_holds(hold) || hold->slipping) from.focus.y = after->focus.y;
    vec3 shift = vec3_sub(reach_to_height(&from, &hold->line, hold->point.y),
                          reach_to_height(after, &hold->line, hold->point.y));
    return (vec3){shift.x, 0, shift.z};
}

void dg_strategy_keep_hold(dg_strategy_step *step, const dg_vantage *before) {
    dg_strategy *s = step->control;
    if (dg_strategy_holds(&s->hold))
        slide_view(step, dg_strategy_hold_shift(&s->hold, before, &s->view));
}

void dg_strategy_release(dg_strategy_step *step) {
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
    if (is_level || !dg_strategy_holds(hold)) hold->slipping = false;
    if (step->slid && dg_strategy_holds(hold)) pick_ground(step, hold->line);
}
