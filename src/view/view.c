// Checks and makes a view.
#include "view/view.h"

static const double DEFAULT_RANGE_METRES = 1e6;
static const double MAX_LENS_SHIFT = 4;
// An edge this near to a pixel's is on it, but for rounding.
static const double PIXEL_EDGE_TOLERANCE = 1.0 / 128;

bool dg_view_axes_init(dg_view_axes *out, const dg_pose *pose, const dg_space *space) {
    dg_converter host;
    quat rotation;
    if (dg_converter_init(&host, space, NULL) != DG_OK || !vec3_is_valid(pose->position) ||
        !dg_quat_accept(pose->rotation, &rotation)) {
        return false;
    }
    *out = (dg_view_axes){pose->position, quat_rotate(rotation, host.right),
                          quat_rotate(rotation, host.up), quat_rotate(rotation, host.back), host};
    return true;
}

static bool view_options_are_valid(const dg_view_options *options) {
    return dg_within(options->api, 0, DG_GRAPHICS_WEBGPU) &&
           dg_within(options->depth, 0, DG_DEPTH_CONVENTIONAL) &&
           dg_within(options->source, 0, DG_VIEW_SOURCE_STEADY) && vec3_is_valid(options->origin) &&
           options->range > 0 && isfinite(options->range) &&
           fabs((double)options->jitter.x) <= DG_MAX_JITTER &&
           fabs((double)options->jitter.y) <= DG_MAX_JITTER &&
           fabs((double)options->shift.x) <= MAX_LENS_SHIFT &&
           fabs((double)options->shift.y) <= MAX_LENS_SHIFT;
}

bool dg_view_accept(const dg_view *view, dg_view_axes *axes) {
    if (!view) return false;
    double width = view->window.right - view->window.left;
    double height = view->window.top - view->window.bottom;
    return view_options_are_valid(&view->options) && dg_lens_is_valid(&view->lens) &&
           dg_viewport_is_valid(&view->viewport) && isfinite(width) && width != 0 &&
           isfinite(height) && height > 0 &&
           dg_view_axes_init(axes, &view->pose, &view->options.space);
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
    return last > first;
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
    if (!out || !dg_view_accept(draft, &axes) ||
        !trim_to_pixels(&viewport->x, &viewport->width, &window->left, &window->right) ||
        !trim_to_pixels(&viewport->y, &viewport->height, &window->top, &window->bottom) ||
        !export_view_matrices(draft, &axes)) {
        return DG_ERROR_ARGUMENT;
    }
    if (!dg_view_in_range(draft, axes.eye)) return DG_ERROR_CAPACITY;
    draft->clear_depth = draft->options.depth == DG_DEPTH_REVERSED ? 0 : 1;
    draft->front_face = (axes.host.handedness < 0) != dg_view_is_mirrored(draft)
                            ? DG_WINDING_CLOCKWISE
                            : DG_WINDING_COUNTER_CLOCKWISE;
    draft->frustum = dg_view_frustum(draft, &axes);
    *out = *draft;
    return DG_OK;
}

static dg_view_options filled_view_options(const dg_view_options *given, vec3 eye) {
    dg_view_options options = given ? *given : (dg_view_options){0};
    if (dg_space_equal(&options.space, &(dg_space){0})) options.space = dg_space_default();
    if (options.origin_at_eye) options.origin = eye;
    if (options.range == 0) options.range = DEFAULT_RANGE_METRES * options.space.units_per_meter;
    return options;
}

// The guard holds the corners of the centred near rectangle. A shifted one reaches further to the
// side, so it is brought in until its furthest corner is no further from the eye than those.
static void shift_lens(dg_view *view) {
    dg_view_window *window = &view->window;
    double x = view->options.shift.x * 2 * window->right;
    double y = view->options.shift.y * 2 * window->top;
    double centred = vec3_length((vec3){window->right, window->top, 1});
    double shifted = vec3_length((vec3){window->right + fabs(x), window->top + fabs(y), 1});
    view->lens.near_clip = (float)(view->lens.near_clip * centred / shifted);
    *window =
        (dg_view_window){window->left + x, window->right + x, window->bottom + y, window->top + y};
}

static dg_status view_of_draft(dg_view *draft, const dg_view_options *options, dg_view *out) {
    if (!dg_lens_is_valid(&draft->lens) || !dg_viewport_is_valid(&draft->viewport))
        return DG_ERROR_ARGUMENT;
    draft->options = filled_view_options(options, draft->pose.position);
    draft->window = dg_lens_window(&draft->lens, dg_viewport_aspect(&draft->viewport));
    if (draft->lens.projection != DG_PROJECTION_ORTHOGRAPHIC) shift_lens(draft);
    return dg_view_finish(draft, out);
}

dg_status dg_view_init(dg_view *out, const dg_sample *sample, const dg_view_options *options) {
    if (!sample) return DG_ERROR_ARGUMENT;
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
    return view_of_draft(&draft, options, out);
}

dg_status dg_view_from_camera(dg_view *out, const dg_camera *camera, const dg_viewport *viewport,
                              uint64_t view_id, const dg_view_options *options) {
    if (!camera || !viewport) return DG_ERROR_ARGUMENT;
    dg_view draft = {
        .view_id = view_id, .pose = camera->pose, .lens = camera->lens, .viewport = *viewport};
    return view_of_draft(&draft, options, out);
}
