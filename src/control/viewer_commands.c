// What the game can do to a viewer: fly it somewhere, fit a shape, and warp it.
#include "base/lens.h"
#include "control/viewer_state.h"

// A fitted shape stays this many near planes from the eye.
static const double FIT_NEAR_PLANES = 1.05;

static dg_status fly_viewer(dg_viewer_draft *draft, dg_vantage to, float half_life,
                            dg_viewer *out) {
    dg_viewer *v = &draft->control;
    dg_viewer_confine(&v->settings, &to);
    v->goal = to;
    v->hold = (dg_viewer_hold){0};
    dg_vantage_take_off(&v->view, &v->goal, &v->motion, half_life);
    if (half_life == 0) v->discontinuity++;
    return dg_viewer_commit(draft, out);
}

dg_status dg_viewer_fly_to(dg_viewer *viewer, const dg_vantage *to, float half_life) {
    dg_viewer_draft draft;
    if (!DG_GIVEN(to) || !dg_need_vantage("to", to) || !dg_need_duration("half_life", half_life) ||
        dg_viewer_open(&draft, viewer) != DG_OK) {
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

static bool open_fit(dg_viewer_draft *draft, const dg_viewer *viewer, const dg_lens *lens,
                     const dg_viewport *viewport, fit_window *out) {
    if (!dg_need_lens("lens", lens) || !dg_need_viewport("viewport", viewport) ||
        !dg_need_fov("lens.fov_y", lens->fov_y) || dg_viewer_open(draft, viewer) != DG_OK) {
        return false;
    }
    dg_viewer_confine(&viewer->settings, &draft->control.goal);
    double half_height = viewer->settings.fill * dg_tan(lens->fov_y / 2.0);
    *out = (fit_window){half_height * dg_viewport_aspect(viewport), half_height,
                        FIT_NEAR_PLANES * lens->near_clip,
                        lens->projection == DG_PROJECTION_ORTHOGRAPHIC};
    return true;
}

dg_status dg_viewer_fit_sphere(dg_viewer *viewer, const dg_dvec3 *center, double radius,
                               const dg_lens *lens, const dg_viewport *viewport, float half_life) {
    dg_viewer_draft draft;
    fit_window window;
    if (!DG_GIVEN(center) || !dg_need_point("center", *center) || !dg_need_size("radius", radius) ||
        !dg_need_duration("half_life", half_life) ||
        !open_fit(&draft, viewer, lens, viewport, &window)) {
        return DG_ERROR_ARGUMENT;
    }
    double slope = dg_min(window.x, window.y);
    dg_vantage goal = draft.control.goal;
    goal.focus = dg_direction_in(&draft.axes, *center);
    // In perspective the outline is where lines from the eye touch the sphere.
    goal.distance = window.parallel ? radius / slope
                                    : dg_max(radius * sqrt(1 + slope * slope) / slope,
                                             radius + window.least_depth);
    draft.control.radius = radius;
    return fly_viewer(&draft, goal, half_life, viewer);
}

// The least distance that shows a point, given in the view's axes from the focus.
static double distance_to_show(const fit_window *window, vec3 point) {
    double depth = dg_max(fabs(point.x) / window->x, fabs(point.y) / window->y);
    return window->parallel ? depth : point.z + dg_max(depth, window->least_depth);
}

dg_status dg_viewer_fit_box(dg_viewer *viewer, const dg_dvec3 *min, const dg_dvec3 *max,
                            const dg_lens *lens, const dg_viewport *viewport, float half_life) {
    dg_viewer_draft draft;
    fit_window window;
    if (!dg_need_box(min, max) || !dg_need_duration("half_life", half_life) ||
        !open_fit(&draft, viewer, lens, viewport, &window)) {
        return DG_ERROR_ARGUMENT;
    }
    vec3 half = dg_direction_in(&draft.axes, vec3_scale(vec3_sub(*max, *min), 0.5));
    dg_vantage goal = draft.control.goal;
    quat rotation = dg_vantage_rotation(&goal);
    goal.focus = dg_direction_in(&draft.axes, vec3_lerp(*min, *max, 0.5));
    goal.distance = 0;
    for (int i = 0; i < 8; i++) {
        vec3 corner = {i & 1 ? half.x : -half.x, i & 2 ? half.y : -half.y,
                       i & 4 ? half.z : -half.z};
        goal.distance =
            dg_max(goal.distance, distance_to_show(&window, quat_unrotate(rotation, corner)));
    }
    draft.control.radius = vec3_length(half);
    return fly_viewer(&draft, goal, half_life, viewer);
}

dg_status dg_viewer_warp(dg_viewer *viewer, const dg_pose *transform) {
    dg_viewer_draft draft;
    dg_rigid warp;
    if (dg_viewer_open(&draft, viewer) != DG_OK ||
        !dg_vantage_accept_warp(&draft.axes, transform, &warp)) {
        return DG_ERROR_ARGUMENT;
    }
    dg_viewer *v = &draft.control;
    dg_vantage_warp(&warp, &v->view, &v->goal, &v->motion);
    return dg_viewer_commit(&draft, viewer);
}
