// One step of a viewer. A zoom scales the whole camera about the held point, so that point keeps
// its pixel throughout, and the eye never reaches the surface that it is on.
#include "control/segment.h"
#include "control/viewer_state.h"

// The cursor looks this many distances deep for the model.
static const double VIEWER_PICK_DEPTH = 100;

static bool need_viewer_input(const dg_viewer_input *input, const dg_space *space) {
    return (dg_need_pair("pan", input->pan) && dg_need_pair("turn", input->turn) &&
            dg_need_pair("mouse", input->mouse) && dg_need_number("zoom", input->zoom) &&
            dg_need_cursor(&input->cursor) && dg_need_segments(input->scene, space)) ||
           dg_fault_in("input");
}

static vec3 focus_to_held_point(const dg_viewer *v) {
    dg_sight_ray ray = dg_sight_ray_of(&v->view, &v->hold.line);
    return vec3_along(ray.start, ray.stride, 1 + v->hold.depth);
}

static void pick_model(dg_viewer *v, dg_scene_query *scene_query, const dg_cursor *cursor) {
    v->hold.line = dg_cursor_line(cursor);
    dg_sight_ray ray = dg_sight_ray_of(&v->view, &v->hold.line);
    vec3 start = vec3_add(v->view.focus, ray.start);
    vec3 found;
    // Through an orthographic lens, every depth moves alike.
    bool hits = !v->hold.line.parallel &&
                dg_control_probe(scene_query, start,
                                 vec3_along(start, ray.stride, VIEWER_PICK_DEPTH), &found);
    v->hold.depth = hits ? vec3_distance(start, found) / vec3_length(ray.stride) - 1 : 0;
}

// Moves the view and its goal so that the held point is again at `before` from the old focus.
static void restore_held_point(dg_viewer *v, vec3 before) {
    vec3 shift = vec3_sub(before, focus_to_held_point(v));
    v->view.focus = vec3_add(v->view.focus, shift);
    v->goal.focus = vec3_add(v->goal.focus, shift);
}

static void grab_model(dg_viewer *v, const dg_viewer_input *input, dg_scene_query *scene_query) {
    dg_viewer_hold *hold = &v->hold;
    bool is_inside = dg_cursor_is_inside(&input->cursor);
    if (input->zoom != 0) hold->zoom = is_inside && v->settings.zoom_to_cursor;
    if (hold->drag && input->drag && dg_cursor_is_present(&input->cursor)) {
        vec3 before = focus_to_held_point(v);
        hold->line = dg_cursor_line(&input->cursor);
        restore_held_point(v, before);
        return;
    }
    hold->drag = input->drag && is_inside;
    // The hand stops whatever glide is left.
    if (hold->drag) v->goal.focus = v->view.focus;
    if (hold->drag || (input->zoom != 0 && hold->zoom)) pick_model(v, scene_query, &input->cursor);
}

static void zoom_viewer(dg_viewer *v, double notches, double dt) {
    const dg_viewer_settings *settings = &v->settings;
    vec3 before = focus_to_held_point(v);
    v->goal.distance = dg_zoom_by_notches(v->goal.distance, notches, settings->zoom_ratio,
                                          settings->distance_min, settings->distance_max);
    v->view.distance =
        dg_lag_behind_zoom(v->view.distance, v->goal.distance, settings->half_life, dt);
    if (v->hold.zoom || v->hold.drag) restore_held_point(v, before);
    if (v->view.distance == v->goal.distance) v->hold.zoom = false;
}

static void orbit_viewer(dg_viewer *v, const dg_viewer_input *input, double dt) {
    const dg_viewer_settings *settings = &v->settings;
    if (input->drag_turn) {
        v->goal.yaw -= (double)input->mouse.x * settings->mouse_sensitivity;
        v->goal.pitch -= (double)input->mouse.y * settings->mouse_sensitivity;
        dg_viewer_confine(settings, &v->goal);
    }
    dg_vantage from = v->goal;
    vec3 turn = vec3_limit((vec3){input->turn.x, input->turn.y, 0}, 1);
    v->goal.yaw -= turn.x * settings->turn_speed * dt;
    v->goal.pitch += turn.y * settings->turn_speed * dt;
    dg_viewer_confine(settings, &v->goal);
    v->motion.goal_yaw = v->goal.yaw;
    v->view.yaw = dg_lag_behind(v->view.yaw, from.yaw, v->goal.yaw, settings->half_life, dt,
                                DG_VANTAGE_ARRIVAL);
    v->view.pitch = dg_lag_behind(v->view.pitch, from.pitch, v->goal.pitch, settings->half_life, dt,
                                  DG_VANTAGE_ARRIVAL);
}

// The view is taken as it was halfway through the step, so that frame rate hardly matters.
static void pan_viewer(dg_viewer *v, dg_vec2 pan, const dg_vantage *before, double dt) {
    quat rotation =
        dg_quat_yaw_pitch((before->yaw + v->view.yaw) / 2, (before->pitch + v->view.pitch) / 2);
    double speed = v->settings.pan_speed * (before->distance + v->view.distance) / 2;
    vec3 from = v->goal.focus;
    v->goal.focus =
        vec3_along(from, quat_rotate(rotation, vec3_limit((vec3){pan.x, pan.y, 0}, 1)), speed * dt);
    v->view.focus = dg_lag_behind_point(v->view.focus, from, v->goal.focus, v->settings.half_life,
                                        dt, DG_VANTAGE_ARRIVAL * v->view.distance);
}

static void advance_viewer(dg_viewer *v, const dg_viewer_input *input, dg_scene_query *scene_query,
                           double dt) {
    dg_vantage_accept_yaw(&v->goal, &v->view, &v->motion);
    dg_viewer_confine(&v->settings, &v->goal);
    dg_viewer_confine(&v->settings, &v->view);
    if (!dg_vec2_is_zero(input->pan) || !dg_vec2_is_zero(input->turn) || input->zoom != 0 ||
        input->drag || input->drag_turn) {
        dg_vantage_land(&v->view, &v->goal, &v->motion);
    }
    if (v->motion.flight_half_life > 0) {
        dg_vantage_fly(&v->view, &v->goal, &v->motion, dt);
        dg_viewer_confine(&v->settings, &v->view);
        return;
    }
    dg_vantage before = v->view;
    grab_model(v, input, scene_query);
    zoom_viewer(v, input->zoom, dt);
    orbit_viewer(v, input, dt);
    pan_viewer(v, input->pan, &before, dt);
}

dg_status dg_viewer_apply(dg_viewer *viewer, const dg_viewer_input *input, double dt) {
    static const dg_viewer_input NEUTRAL = {0};
    if (!input) input = &NEUTRAL;
    dg_viewer_draft draft;
    if (!dg_need_duration("dt", dt) || dg_viewer_open(&draft, viewer) != DG_OK ||
        !need_viewer_input(input, &viewer->space)) {
        return DG_ERROR_ARGUMENT;
    }
    dg_filter filter = {.mask = draft.control.settings.mask};
    dg_scene_query scene_query = dg_control_scene_query(input->scene, &draft.axes, filter);
    advance_viewer(&draft.control, input, &scene_query, dt);
    return scene_query.problem ? dg_scene_status(scene_query.problem)
                               : dg_viewer_commit(&draft, viewer);
}
