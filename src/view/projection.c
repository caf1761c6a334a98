// A view's matrices. A projection starts with Y up and reversed depth in [0, 1], and only
// adapt_clip_space knows any other convention.
#include "view/view.h"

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
