// A view's matrices and culling frustum, and other ways to state a field of view. A projection
// starts with Y up and reversed depth in [0, 1], and only adapt_clip_space knows any other
// convention.
#include "view/view.h"

#include <float.h>

dg_matrix dg_matrix_mul(const dg_matrix *a, const dg_matrix *b) {
    dg_matrix product = {0};
    for (int row = 0; row < 4; row++) {
        for (int k = 0; k < 4; k++) {
            for (int column = 0; column < 4; column++)
                product.at[row][column] += a->at[row][k] * b->at[k][column];
        }
    }
    return product;
}

static void swap_and_scale_row(dg_matrix *matrix, int row, int from, double factor) {
    for (int column = 0; column < 4; column++) {
        double moved = matrix->at[from][column];
        matrix->at[from][column] = matrix->at[row][column];
        matrix->at[row][column] = moved * factor;
    }
}

// Gauss-Jordan elimination, since an oblique projection has no short closed form.
dg_matrix dg_matrix_inverse(dg_matrix matrix) {
    dg_matrix inverse = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}};
    for (int k = 0; k < 4; k++) {
        int pivot = k;
        for (int row = k + 1; row < 4; row++) {
            if (fabs(matrix.at[row][k]) > fabs(matrix.at[pivot][k])) pivot = row;
        }
        double factor = 1 / matrix.at[pivot][k];
        swap_and_scale_row(&matrix, k, pivot, factor);
        swap_and_scale_row(&inverse, k, pivot, factor);
        for (int row = 0; row < 4; row++) {
            double share = row == k ? 0 : matrix.at[row][k];
            for (int column = 0; column < 4; column++) {
                matrix.at[row][column] -= share * matrix.at[k][column];
                inverse.at[row][column] -= share * inverse.at[k][column];
            }
        }
    }
    return inverse;
}

bool dg_matrix_export(dg_matrix matrix, dg_mat4 *out) {
    for (int i = 0; i < 16; i++) {
        double element = matrix.at[i % 4][i / 4];
        if (!(fabs(element) <= FLT_MAX)) return false;
        out->m[i] = (float)element;
    }
    return true;
}

dg_matrix dg_view_matrix(const dg_view_axes *axes, vec3 origin) {
    vec3 shift = dg_view_direction_in(axes, vec3_sub(origin, axes->eye));
    return (dg_matrix){{{axes->right.x, axes->right.y, axes->right.z, shift.x},
                        {axes->up.x, axes->up.y, axes->up.z, shift.y},
                        {axes->back.x, axes->back.y, axes->back.z, shift.z},
                        {0, 0, 0, 1}}};
}

dg_matrix dg_view_inverse_matrix(const dg_view_axes *axes, vec3 origin) {
    vec3 eye = vec3_sub(axes->eye, origin);
    return (dg_matrix){{{axes->right.x, axes->up.x, axes->back.x, eye.x},
                        {axes->right.y, axes->up.y, axes->back.y, eye.y},
                        {axes->right.z, axes->up.z, axes->back.z, eye.z},
                        {0, 0, 0, 1}}};
}

static dg_matrix canonical_projection(const dg_view *view) {
    const dg_view_window *window = &view->window;
    double scale_x = 2 / (window->right - window->left);
    double scale_y = 2 / (window->top - window->bottom);
    double middle_x = scale_x * (window->right + window->left) / 2;
    double middle_y = scale_y * (window->top + window->bottom) / 2;
    double near_clip = view->lens.near_clip;
    double span = view->lens.far_clip - near_clip;
    if (view->lens.projection == DG_PROJECTION_ORTHOGRAPHIC) {
        return (dg_matrix){{{scale_x, 0, 0, -middle_x},
                            {0, scale_y, 0, -middle_y},
                            {0, 0, 1 / span, view->lens.far_clip / span},
                            {0, 0, 0, 1}}};
    }
    double bias = view->lens.projection == DG_PROJECTION_INFINITE ? 0 : near_clip / span;
    return (dg_matrix){{{scale_x, 0, middle_x, 0},
                        {0, scale_y, middle_y, 0},
                        {0, 0, bias, near_clip * (1 + bias)},
                        {0, 0, -1, 0}}};
}

// The most that the distance beyond the oblique plane, over clip w, comes to in the frustum. That
// is linear in clip space, so it is greatest at a corner.
static double oblique_reach(const dg_view *view) {
    const dg_lens *lens = &view->lens;
    const dg_half_space *plane = &view->oblique_plane;
    double reach = 0;
    for (int i = 0; i < 8; i++) {
        double depth = i & 4 ? lens->far_clip : lens->near_clip;
        bool at_infinity = (i & 4) && lens->projection == DG_PROJECTION_INFINITE;
        if (at_infinity) depth = 1;
        vec3 corner =
            dg_window_point(&view->window, lens->projection, i & 1 ? 1 : -1, i & 2 ? 1 : -1, depth);
        double beyond = vec3_dot(plane->normal, corner) + (at_infinity ? 0 : plane->offset);
        reach =
            dg_max(reach, lens->projection == DG_PROJECTION_ORTHOGRAPHIC ? beyond : beyond / depth);
    }
    return reach;
}

// Depth becomes 1 on the plane, and falls as fast as it can without clipping a far corner.
static void tilt_near_plane(const dg_view *view, dg_matrix *projection) {
    const dg_half_space *plane = &view->oblique_plane;
    const double row[4] = {plane->normal.x, plane->normal.y, plane->normal.z, plane->offset};
    double reach = oblique_reach(view);
    // With no reach the plane is out of sight, and any scale clips everything.
    double scale = reach > 0 ? 1 / reach : 1;
    for (int i = 0; i < 4; i++) projection->at[2][i] = projection->at[3][i] - scale * row[i];
}

static void adapt_clip_space(const dg_view_options *options, dg_matrix *projection) {
    for (int i = 0; i < 4; i++) {
        double *y = &projection->at[1][i];
        double *z = &projection->at[2][i];
        double w = projection->at[3][i];
        if (options->depth == DG_DEPTH_CONVENTIONAL) *z = w - *z;
        if (options->api == DG_GRAPHICS_OPENGL) *z = 2 * *z - w;
        if (options->api == DG_GRAPHICS_VULKAN) *y = -*y;
    }
}

dg_matrix dg_view_projection(const dg_view *view, dg_vec2 jitter) {
    dg_matrix projection = canonical_projection(view);
    if (view->is_oblique) tilt_near_plane(view, &projection);
    for (int i = 0; i < 4; i++) {
        projection.at[0][i] += projection.at[3][i] * 2 * jitter.x / view->viewport.width;
        projection.at[1][i] -= projection.at[3][i] * 2 * jitter.y / view->viewport.height;
    }
    adapt_clip_space(&view->options, &projection);
    return projection;
}

// The frustum comes from the window and not the matrix, so depth conventions cannot affect it.

// The side of the frustum at `edge` along `axis`, facing `inwards` (1 or -1) along it.
static dg_half_space frustum_side(const dg_view *view, vec3 axis, double edge, double inwards) {
    vec3 normal = vec3_scale(axis, inwards);
    if (view->lens.projection == DG_PROJECTION_ORTHOGRAPHIC)
        return (dg_half_space){normal, -edge * inwards};
    return (dg_half_space){vec3_direction(vec3_along(normal, VEC3_BACK, edge * inwards), normal),
                           0};
}

dg_frustum dg_view_frustum(const dg_view *view, const dg_view_axes *axes) {
    const dg_view_window *window = &view->window;
    double margin_x = DG_MAX_JITTER * (window->right - window->left) / view->viewport.width;
    double margin_y = DG_MAX_JITTER * (window->top - window->bottom) / view->viewport.height;
    double rightwards = dg_view_is_mirrored(view) ? -1 : 1;
    const dg_half_space planes[6] = {
        frustum_side(view, VEC3_RIGHT, window->left - margin_x, rightwards),
        frustum_side(view, VEC3_RIGHT, window->right + margin_x, -rightwards),
        frustum_side(view, VEC3_UP, window->bottom - margin_y, 1),
        frustum_side(view, VEC3_UP, window->top + margin_y, -1),
        view->is_oblique ? view->oblique_plane
                         : (dg_half_space){VEC3_FORWARD, -view->lens.near_clip},
        {VEC3_BACK, view->lens.far_clip},
    };
    dg_frustum frustum = {.origin = view->options.origin,
                          .plane_count = view->lens.projection == DG_PROJECTION_INFINITE ? 5 : 6};
    vec3 eye = vec3_sub(axes->eye, frustum.origin);
    for (uint32_t i = 0; i < frustum.plane_count; i++) {
        vec3 normal = dg_view_direction_out(axes, planes[i].normal);
        frustum.planes[i] = (dg_half_space){normal, planes[i].offset - vec3_dot(normal, eye)};
    }
    return frustum;
}

// Tests a box with rounded corners, which covers both shapes.
static dg_status test_in_frustum(const dg_frustum *frustum, vec3 center, vec3 half, double radius,
                                 bool *out) {
    if (!DG_GIVEN(frustum, out) ||
        !dg_need_range("frustum.plane_count", frustum->plane_count, 5, 6))
        return DG_ERROR_ARGUMENT;
    vec3 relative = vec3_sub(center, frustum->origin);
    *out = true;
    for (uint32_t i = 0; i < frustum->plane_count && *out; i++) {
        vec3 normal = frustum->planes[i].normal;
        double reach = radius + vec3_dot(vec3_max(normal, vec3_scale(normal, -1)), half);
        *out = vec3_dot(normal, relative) + frustum->planes[i].offset >= -reach;
    }
    return DG_OK;
}

dg_status dg_frustum_test_sphere(const dg_frustum *frustum, const dg_dvec3 *center, double radius,
                                 bool *out) {
    if (!DG_GIVEN(center) || !dg_need_point("center", *center) || !dg_need_size("radius", radius))
        return DG_ERROR_ARGUMENT;
    return test_in_frustum(frustum, *center, VEC3_ZERO, radius, out);
}

dg_status dg_frustum_test_box(const dg_frustum *frustum, const dg_dvec3 *min, const dg_dvec3 *max,
                              bool *out) {
    if (!dg_need_box(min, max)) {
        return DG_ERROR_ARGUMENT;
    }
    vec3 half = vec3_scale(vec3_sub(*max, *min), 0.5);
    return test_in_frustum(frustum, vec3_add(*min, half), half, 0, out);
}

// `cause` is the argument to blame for a result that rounds to 0 or to half a turn.
static dg_status fov_of_tangent(double tangent, const char *cause, float *out) {
    float fov = (float)(2 * dg_atan2(tangent, 1));
    if (!dg_need(fov > 0 && fov < DG_PI, cause, " is too extreme to give a field of view"))
        return DG_ERROR_ARGUMENT;
    *out = fov;
    return DG_OK;
}

dg_status dg_fov_from_horizontal(float fov_x, float aspect, float *fov_y) {
    if (!DG_GIVEN(fov_y) || !dg_need_fov("fov_x", fov_x) || !dg_need_positive("aspect", aspect))
        return DG_ERROR_ARGUMENT;
    return fov_of_tangent(dg_tan(fov_x / 2.0) / aspect, "aspect", fov_y);
}

dg_status dg_fov_to_horizontal(float fov_y, float aspect, float *fov_x) {
    if (!DG_GIVEN(fov_x) || !dg_need_fov("fov_y", fov_y) || !dg_need_positive("aspect", aspect))
        return DG_ERROR_ARGUMENT;
    return fov_of_tangent(dg_tan(fov_y / 2.0) * aspect, "aspect", fov_x);
}

dg_status dg_fov_from_focal_length(float focal_length, float sensor_size, float *fov) {
    if (!DG_GIVEN(fov) || !dg_need_positive("focal_length", focal_length) ||
        !dg_need_positive("sensor_size", sensor_size))
        return DG_ERROR_ARGUMENT;
    return fov_of_tangent(sensor_size / (2.0 * focal_length), "focal_length", fov);
}

dg_status dg_fov_to_focal_length(float fov, float sensor_size, float *focal_length) {
    if (!DG_GIVEN(focal_length) || !dg_need_fov("fov", fov) ||
        !dg_need_positive("sensor_size", sensor_size))
        return DG_ERROR_ARGUMENT;
    double length = sensor_size / (2 * dg_tan(fov / 2.0));
    if (!dg_need(dg_within(length, FLT_MIN, FLT_MAX), "fov",
                 " is too extreme to give a focal length"))
        return DG_ERROR_ARGUMENT;
    *focal_length = (float)length;
    return DG_OK;
}
