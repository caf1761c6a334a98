// The culling frustum. It comes from the window, so no convention of depth can spoil its planes.
#include "view/view.h"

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
