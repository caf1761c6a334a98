// Single points, between the world and a view.
#include "view/view.h"

dg_status dg_view_relative(const dg_view *view, const dg_dvec3 *position, dg_vec3 *out) {
    if (!DG_GIVEN(view, position, out) || !dg_need_point("position", *position) ||
        !dg_need_point("view.options.origin", view->options.origin) ||
        !dg_need(view->options.range > 0, "view", " is a view that has not been made")) {
        return DG_ERROR_ARGUMENT;
    }
    if (!dg_view_in_range(view, *position))
        return dg_fail_field(DG_ERROR_CAPACITY, "position",
                             " is beyond the range of the view's origin");
    *out = vec3_narrow(vec3_sub(*position, view->options.origin));
    return DG_OK;
}

static double beyond_mirror(const dg_view *view, const dg_view_axes *axes, vec3 point) {
    vec3 local = dg_view_direction_in(axes, vec3_sub(point, axes->eye));
    return vec3_dot(view->oblique_plane.normal, local) + view->oblique_plane.offset;
}

dg_status dg_view_project(const dg_view *view, const dg_dvec3 *point, dg_screen_point *out) {
    dg_view_axes axes;
    if (!dg_need_view("view", view, &axes)) return DG_ERROR_ARGUMENT;
    dg_status status = dg_project_through(&view->pose, &view->lens, &view->window, &view->viewport,
                                          &view->options.space, point, out);
    if (status == DG_OK && view->is_oblique && out->side == DG_SCREEN_INSIDE &&
        beyond_mirror(view, &axes, *point) < 0) {
        out->side = DG_SCREEN_OUTSIDE;
    }
    return status;
}

dg_status dg_view_pick(const dg_view *view, const dg_vec2 *pixel, dg_ray *out) {
    dg_view_axes axes;
    if (!dg_need_view("view", view, &axes)) return DG_ERROR_ARGUMENT;
    dg_status status = dg_pick_through(&view->pose, &view->lens, &view->window, &view->viewport,
                                       &view->options.space, pixel, out);
    if (status != DG_OK || !view->is_oblique) return status;
    // A reflection's rays start on its mirror, if they reach it.
    vec3 direction = vec3_widen(out->direction);
    double approach = vec3_dot(view->oblique_plane.normal, dg_view_direction_in(&axes, direction));
    if (approach > 1e-9) {
        out->origin =
            vec3_along(out->origin, direction, -beyond_mirror(view, &axes, out->origin) / approach);
    }
    return DG_OK;
}
