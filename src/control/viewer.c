// The model viewer's control. Each call works on a checked copy, along the core's axes and in the
// host's units, and stores it only if all went well.
#include "base/check.h"
#include "base/lens.h"
#include "control/segment.h"
#include "control/vantage.h"
#include "def/rows.h"

#include <dollygrip/rig.h>
#include <dollygrip/viewer.h>
#include <string.h>

typedef struct viewer_draft {
    dg_viewer control;
    dg_converter axes;
} viewer_draft;

static bool need_viewer_numbers(const dg_viewer *v) {
    return dg_need_vantage("viewer.goal", &v->goal) && dg_need_vantage("viewer.view", &v->view) &&
           dg_need_size("viewer.radius", v->radius) &&
           dg_need(dg_vantage_motion_is_valid(&v->motion) && isfinite(v->hold.line.x) &&
                       isfinite(v->hold.line.y) && isfinite(v->hold.depth),
                   "viewer", " holds a number that is NaN or too large");
}

static void swap_viewer_axes(dg_viewer *v, const dg_converter *axes, dg_axis_swap swap) {
    v->goal.focus = swap(axes, v->goal.focus);
    v->view.focus = swap(axes, v->view.focus);
    v->motion.velocity = swap(axes, v->motion.velocity);
}

// Checks a viewer and copies it.
static dg_status open_viewer(viewer_draft *out, const dg_viewer *viewer) {
    if (!DG_GIVEN(viewer)) return DG_ERROR_ARGUMENT;
    DG_TRY(dg_axes_init(&out->axes, &viewer->space));
    DG_TRY(DG_CHECK_SETTINGS(viewer, &viewer->settings, &viewer->space));
    if (!need_viewer_numbers(viewer)) return DG_ERROR_ARGUMENT;
    out->control = *viewer;
    swap_viewer_axes(&out->control, &out->axes, dg_direction_in);
    return DG_OK;
}

// Writes the copy back, unless a number has left the valid range.
static dg_status commit_viewer(viewer_draft *draft, dg_viewer *out) {
    if (!need_viewer_numbers(&draft->control)) return DG_ERROR_ARGUMENT;
    swap_viewer_axes(&draft->control, &draft->axes, dg_direction_out);
    *out = draft->control;
    return DG_OK;
}

dg_status dg_viewer_validate(const dg_viewer *viewer, dg_error *error) {
    viewer_draft draft;
    return dg_end_call(error, open_viewer(&draft, viewer));
}

static double scale_of(const dg_viewer *v) {
    return dg_viewer_scale(v->radius / v->space.units_per_meter);
}

// A limit follows the model only while it is the preset's, give or take a conversion of units.
static double zoom_limit(const dg_viewer *v, double setting, double preset_meters, double scale) {
    double preset = preset_meters * v->space.units_per_meter;
    return fabs(setting - preset) <= 1e-6 * preset ? dg_at_scale(setting, preset, scale) : setting;
}

static double furthest_of(const dg_viewer *v) {
    return zoom_limit(v, v->settings.distance_max, DG_VIEWER_FURTHEST, dg_max(scale_of(v), 1));
}

static double closest_of(const dg_viewer *v) {
    return dg_min(zoom_limit(v, v->settings.distance_min, DG_VIEWER_CLOSEST, scale_of(v)),
                  furthest_of(v));
}

// Brings a vantage inside the limits of zoom and pitch.
static void confine_viewer(const dg_viewer *v, dg_vantage *vantage) {
    const dg_viewer_settings *settings = &v->settings;
    vantage->distance = dg_clamp(vantage->distance, closest_of(v), furthest_of(v));
    vantage->pitch = dg_clamp(vantage->pitch, settings->pitch_min, settings->pitch_max);
}

dg_status dg_viewer_init(dg_viewer *out, const dg_viewer_settings *settings, const dg_space *space,
                         dg_error *error) {
    if (!DG_GIVEN(out)) return dg_end_call(error, DG_ERROR_ARGUMENT);
    dg_viewer v = {.goal.distance = 1, .view.distance = 1};
    v.space = space ? *space : dg_space_default();
    v.settings = settings ? *settings : dg_rig_preset(DG_PRESET_VIEWER, space).viewer;
    dg_status status = dg_viewer_validate(&v, NULL);
    if (status != DG_OK) {
        memset(out, 0, sizeof *out);
        return dg_end_call(error, status);
    }
    v.goal = (dg_vantage){VEC3_ZERO, v.settings.yaw, v.settings.pitch, v.settings.distance};
    confine_viewer(&v, &v.goal);
    dg_vantage_start_flight(&v.view, &v.goal, &v.motion, 0);
    *out = v;
    return DG_OK;
}

// A fitted shape stays this many near planes from the eye.
static const double FIT_NEAR_PLANES = 1.05;

static dg_status fly_viewer(viewer_draft *draft, dg_vantage to, float half_life, dg_viewer *out) {
    dg_viewer *v = &draft->control;
    confine_viewer(v, &to);
    v->goal = to;
    v->hold = (dg_viewer_hold){0};
    dg_vantage_start_flight(&v->view, &v->goal, &v->motion, half_life);
    if (half_life == 0) v->discontinuity++;
    return commit_viewer(draft, out);
}

dg_status dg_viewer_fly_to(dg_viewer *viewer, const dg_vantage *to, float half_life) {
    viewer_draft draft;
    if (!DG_GIVEN(to) || !dg_need_vantage("to", to) || !dg_need_duration("half_life", half_life) ||
        open_viewer(&draft, viewer) != DG_OK) {
        return DG_ERROR_ARGUMENT;
    }
    dg_vantage goal = *to;
    goal.focus = dg_direction_in(&draft.axes, to->focus);
    return fly_viewer(&draft, goal, half_life, viewer);
}

/// The part of the picture that a shape may fill.
typedef struct fit_window {
    /// Half its width and height, one unit in front of the eye.
    double x, y;
    double least_depth;
    bool parallel;
} fit_window;

static bool open_fit(viewer_draft *draft, const dg_viewer *viewer, const dg_lens *lens,
                     const dg_viewport *viewport, double radius, fit_window *out) {
    if (!dg_need_lens("lens", lens) || !dg_need_viewport("viewport", viewport) ||
        !dg_need_fov("lens.fov_y", lens->fov_y) || open_viewer(draft, viewer) != DG_OK) {
        return false;
    }
    confine_viewer(viewer, &draft->control.goal);
    draft->control.radius = radius;
    double near_clip = dg_at_scale(lens->near_clip, DG_VIEWER_NEAR * viewer->space.units_per_meter,
                                   scale_of(&draft->control));
    double half_height = viewer->settings.fill * dg_tan(lens->fov_y / 2.0);
    *out =
        (fit_window){half_height * dg_viewport_aspect(viewport), half_height,
                     FIT_NEAR_PLANES * near_clip, lens->projection == DG_PROJECTION_ORTHOGRAPHIC};
    return true;
}

dg_status dg_viewer_fit_sphere(dg_viewer *viewer, const dg_dvec3 *center, double radius,
                               const dg_lens *lens, const dg_viewport *viewport, float half_life) {
    viewer_draft draft;
    fit_window window;
    if (!DG_GIVEN(center) || !dg_need_point("center", *center) || !dg_need_size("radius", radius) ||
        !dg_need_duration("half_life", half_life) ||
        !open_fit(&draft, viewer, lens, viewport, radius, &window)) {
        return DG_ERROR_ARGUMENT;
    }
    double slope = dg_min(window.x, window.y);
    dg_vantage goal = draft.control.goal;
    goal.focus = dg_direction_in(&draft.axes, *center);
    // In perspective the outline is where lines from the eye touch the sphere.
    goal.distance = window.parallel ? radius / slope
                                    : dg_max(radius * sqrt(1 + slope * slope) / slope,
                                             radius + window.least_depth);
    return fly_viewer(&draft, goal, half_life, viewer);
}

// The least distance that shows a point, given in the view's axes from the focus.
static double distance_to_show(const fit_window *window, vec3 point) {
    double depth = dg_max(fabs(point.x) / window->x, fabs(point.y) / window->y);
    return window->parallel ? depth : point.z + dg_max(depth, window->least_depth);
}

dg_status dg_viewer_fit_box(dg_viewer *viewer, const dg_dvec3 *min, const dg_dvec3 *max,
                            const dg_lens *lens, const dg_viewport *viewport, float half_life) {
    viewer_draft draft;
    fit_window window;
    if (!dg_need_box(min, max) || !dg_need_duration("half_life", half_life) ||
        !open_fit(&draft, viewer, lens, viewport, vec3_distance(*min, *max) / 2, &window)) {
        return DG_ERROR_ARGUMENT;
    }
    vec3 half = dg_direction_in(&draft.axes, vec3_scale(vec3_sub(*max, *min), 0.5));
    dg_vantage goal = draft.control.goal;
    quat rotation = dg_vantage_rotation(&goal);
    goal.focus = dg_direction_in(&draft.axes, vec3_lerp(*min, *max, 0.5));
    goal.distance = 0;
    for (int i = 0; i < 8; i++) {
        vec3 corner = vec3_box_corner(half, i);
        goal.distance =
            dg_max(goal.distance, distance_to_show(&window, quat_unrotate(rotation, corner)));
    }

    return fly_viewer(&draft, goal, half_life, viewer);
}

dg_status dg_viewer_warp(dg_viewer *viewer, const dg_pose *transform) {
    viewer_draft draft;
    dg_rigid warp;
    if (open_viewer(&draft, viewer) != DG_OK ||
        !dg_vantage_accept_warp(&draft.axes, transform, &warp)) {
        return DG_ERROR_ARGUMENT;
    }
    dg_viewer *v = &draft.control;
    dg_vantage_warp(&warp, &v->view, &v->goal, &v->motion);
    return commit_viewer(&draft, viewer);
}

// In a step, a zoom scales the whole camera about the held point. So that point keeps its pixel,
// and the eye never reaches the surface that it is on.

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
    // Starting a drag stops any smoothing that is left.
    if (hold->drag) v->goal.focus = v->view.focus;
    if (hold->drag || (input->zoom != 0 && hold->zoom)) pick_model(v, scene_query, &input->cursor);
}

static void zoom_viewer(dg_viewer *v, double notches, double dt) {
    const dg_viewer_settings *settings = &v->settings;
    vec3 before = focus_to_held_point(v);
    v->goal.distance = dg_zoom_by_notches(v->goal.distance, notches, settings->zoom_ratio,
                                          closest_of(v), furthest_of(v));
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
        confine_viewer(v, &v->goal);
    }
    dg_vantage from = v->goal;
    vec3 turn = vec3_limit((vec3){input->turn.x, input->turn.y, 0}, 1);
    v->goal.yaw -= turn.x * settings->turn_speed * dt;
    v->goal.pitch += turn.y * settings->turn_speed * dt;
    confine_viewer(v, &v->goal);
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

// A flight from a model of another scale starts outside the new one's limits.
static void confine_view(dg_viewer *v) {
    double distance = v->view.distance;
    confine_viewer(v, &v->view);
    if (v->motion.flight_half_life > 0) v->view.distance = distance;
}

static void advance_viewer(dg_viewer *v, const dg_viewer_input *input, dg_scene_query *scene_query,
                           double dt) {
    dg_vantage_accept_yaw(&v->goal, &v->view, &v->motion);
    confine_viewer(v, &v->goal);
    confine_view(v);
    if (!dg_vec2_is_zero(input->pan) || !dg_vec2_is_zero(input->turn) || input->zoom != 0 ||
        input->drag || input->drag_turn) {
        dg_vantage_stop_flight(&v->view, &v->goal, &v->motion);
    }
    if (v->motion.flight_half_life > 0) {
        dg_vantage_fly(&v->view, &v->goal, &v->motion, dt);
        confine_view(v);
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
    viewer_draft draft;
    if (!dg_need_duration("dt", dt) || open_viewer(&draft, viewer) != DG_OK ||
        !need_viewer_input(input, &viewer->space)) {
        return DG_ERROR_ARGUMENT;
    }
    dg_filter filter = {.mask = draft.control.settings.mask};
    dg_scene_query scene_query = dg_control_scene_query(input->scene, &draft.axes, filter);
    advance_viewer(&draft.control, input, &scene_query, dt);
    return scene_query.problem ? dg_scene_status(scene_query.problem)
                               : commit_viewer(&draft, viewer);
}
