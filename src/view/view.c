// Checks and makes a view, and projects and picks single points through it.
#include "view/view.h"

#include "base/sample.h"

static const double DEFAULT_RANGE_METRES = 1e6;
static const double MAX_LENS_SHIFT = 4;
// A viewport's edge this near to a pixel's edge counts as on it.
static const double PIXEL_EDGE_TOLERANCE = 1.0 / 128;

bool dg_view_axes_init(dg_view_axes *out, const dg_pose *pose, const dg_space *space) {
    dg_converter host;
    quat rotation;
    if (dg_converter_init(&host, space) != DG_OK || !dg_need_pose("pose", pose, &rotation)) {
        return false;
    }
    *out = (dg_view_axes){pose->position, quat_rotate(rotation, host.right),
                          quat_rotate(rotation, host.up), quat_rotate(rotation, host.back), host};
    return true;
}

static bool need_view_options(const dg_view_options *options) {
    return (dg_need_range("api", options->api, 0, DG_GRAPHICS_WEBGPU) &&
            dg_need_range("depth", options->depth, 0, DG_DEPTH_CONVENTIONAL) &&
            dg_need_range("source", options->source, 0, DG_VIEW_SOURCE_STEADY) &&
            dg_need_point("origin", options->origin) && dg_need_positive("range", options->range) &&
            dg_need_range("jitter.x", options->jitter.x, -DG_MAX_JITTER, DG_MAX_JITTER) &&
            dg_need_range("jitter.y", options->jitter.y, -DG_MAX_JITTER, DG_MAX_JITTER) &&
            dg_need_range("shift.x", options->shift.x, -MAX_LENS_SHIFT, MAX_LENS_SHIFT) &&
            dg_need_range("shift.y", options->shift.y, -MAX_LENS_SHIFT, MAX_LENS_SHIFT)) ||
           dg_fault_in("options");
}

bool dg_view_accept(const dg_view *view, dg_view_axes *axes) {
    double width = view->window.right - view->window.left;
    double height = view->window.top - view->window.bottom;
    return dg_view_axes_init(axes, &view->pose, &view->options.space) &&
           need_view_options(&view->options) && dg_need_lens("lens", &view->lens) &&
           dg_need_viewport("viewport", &view->viewport) &&
           dg_need(isfinite(width) && width != 0 && isfinite(height) && height > 0, "window",
                   " must be finite, and not empty");
}

bool dg_need_view(const char *field, const dg_view *view, dg_view_axes *axes) {
    return dg_need(view != NULL, field, " is NULL") &&
           dg_need(view->viewport.height != 0, field, " is a view that has not been made") &&
           (dg_view_accept(view, axes) || dg_fault_in(field));
}

// Trims one axis of the viewport, and the window's edges with it. Inwards, so that the view never
// shows more than the director checked.
static bool trim_to_pixels(float *start, float *size, double *first_edge, double *last_edge) {
    double end = (double)*start + *size;
    double first = ceil(*start - PIXEL_EDGE_TOLERANCE);
    double last = floor(end + PIXEL_EDGE_TOLERANCE);
    double per_pixel = (*last_edge - *first_edge) / *size;
    *first_edge += (first - *start) * per_pixel;
    *last_edge += (last - end) * per_pixel;
    *start = (float)first;
    *size = (float)(last - first);
    return dg_need(last > first, "viewport", " holds no whole pixel");
}

static bool export_view_matrices(dg_view *view, const dg_view_axes *axes) {
    dg_matrix to_view = dg_view_matrix(axes, view->options.origin);
    dg_matrix stable = dg_view_projection(view, (dg_vec2){0, 0});
    dg_matrix raster = dg_view_projection(view, view->options.jitter);
    return dg_matrix_export(to_view, &view->view) &&
           dg_matrix_export(dg_view_inverse_matrix(axes, view->options.origin),
                            &view->inverse_view) &&
           dg_matrix_export(stable, &view->projection) &&
           dg_matrix_export(raster, &view->raster_projection) &&
           dg_matrix_export(dg_matrix_mul(&stable, &to_view), &view->view_projection) &&
           dg_matrix_export(dg_matrix_mul(&raster, &to_view), &view->raster_view_projection);
}

dg_status dg_view_finish(dg_view *draft, dg_view *out) {
    dg_view_axes axes;
    dg_viewport *viewport = &draft->viewport;
    dg_view_window *window = &draft->window;
    if (!DG_GIVEN(out) || !dg_view_accept(draft, &axes) ||
        !trim_to_pixels(&viewport->x, &viewport->width, &window->left, &window->right) ||
        !trim_to_pixels(&viewport->y, &viewport->height, &window->top, &window->bottom) ||
        !dg_need(export_view_matrices(draft, &axes), "lens",
                 " gives a matrix too large for floats")) {
        return DG_ERROR_ARGUMENT;
    }
    if (!dg_view_in_range(draft, axes.eye))
        return dg_fail_field(DG_ERROR_CAPACITY, "options.range",
                             " does not reach from the origin to the eye");
    draft->clear_depth = draft->options.depth == DG_DEPTH_REVERSED ? 0 : 1;
    draft->front_face = (axes.host.handedness < 0) != dg_view_is_mirrored(draft)
                            ? DG_WINDING_CLOCKWISE
                            : DG_WINDING_COUNTER_CLOCKWISE;
    draft->frustum = dg_view_frustum(draft, &axes);
    *out = *draft;
    return DG_OK;
}

static dg_view_options filled_view_options(const dg_view_options *given, dg_space space, vec3 eye) {
    dg_view_options options = given ? *given : (dg_view_options){0};
    if (dg_space_equal(&options.space, &(dg_space){0})) options.space = space;
    if (options.origin_at_eye) options.origin = eye;
    if (options.range == 0) options.range = DEFAULT_RANGE_METRES * options.space.units_per_meter;
    return options;
}

// The guard holds the corners of the centred near rectangle. A shifted one reaches further to the
// side, so it is brought in until its furthest corner is no further than those from the guard's
// centre, which is `lead` in front of the eye.
static void shift_lens(dg_view *view, double lead) {
    dg_view_window *window = &view->window;
    double x = view->options.shift.x * 2 * window->right;
    double y = view->options.shift.y * 2 * window->top;
    if (x == 0 && y == 0) return;
    double depth = view->lens.near_clip;
    vec3 corner = {window->right * depth, window->top * depth, depth - lead};
    vec3 ray = {window->right + fabs(x), window->top + fabs(y), 1};
    double slack = dg_max(vec3_dot(corner, corner) - lead * lead, 0);
    view->lens.near_clip =
        (float)((lead + sqrt(lead * lead + vec3_dot(ray, ray) * slack)) / vec3_dot(ray, ray));
    *window =
        (dg_view_window){window->left + x, window->right + x, window->bottom + y, window->top + y};
}

static dg_status view_of_draft(dg_view *draft, const dg_view_options *options, dg_space space,
                               double guard_lead, dg_view *out) {
    draft->options = filled_view_options(options, space, draft->pose.position);
    draft->window = dg_lens_window(&draft->lens, dg_viewport_aspect(&draft->viewport));
    if (draft->lens.projection != DG_PROJECTION_ORTHOGRAPHIC) shift_lens(draft, guard_lead);
    return dg_view_finish(draft, out);
}

dg_status dg_view_init(dg_view *out, const dg_sample *sample, const dg_view_options *options) {
    dg_space space;
    if (!dg_need_sample(sample, "options.space", options ? &options->space : NULL, &space))
        return DG_ERROR_ARGUMENT;
    dg_view draft = {.view_id = sample->view_id,
                     .sequence = sample->sequence,
                     .discontinuity = sample->discontinuity,
                     .cut = sample->cut,
                     .pose = dg_sample_pose(sample),
                     .lens = sample->lens,
                     .viewport = sample->viewport};
    dg_view_source source = options ? options->source : DG_VIEW_SOURCE_FINAL;
    if (source == DG_VIEW_SOURCE_SNAPPED) draft.pose.position = sample->planar.snapped_position;
    if (source == DG_VIEW_SOURCE_STEADY) draft.pose = sample->listener.pose;
    return view_of_draft(&draft, options, space,
                         dg_clamp(sample->guard_lead, 0, sample->lens.near_clip), out);
}

dg_status dg_view_from_camera(dg_view *out, const dg_camera *camera, const dg_viewport *viewport,
                              uint64_t view_id, const dg_view_options *options) {
    quat rotation;
    if (!DG_GIVEN(camera) || !dg_need_pose("camera.pose", &camera->pose, &rotation) ||
        !dg_need_lens("camera.lens", &camera->lens) || !dg_need_viewport("viewport", viewport))
        return DG_ERROR_ARGUMENT;
    dg_view draft = {
        .view_id = view_id, .pose = camera->pose, .lens = camera->lens, .viewport = *viewport};
    return view_of_draft(&draft, options, dg_space_default(), 0, out);
}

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
