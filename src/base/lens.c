#include "base/lens.h"

#include "base/space.h"

#include <float.h>

static bool need_extent(const char *field, double length) {
    return dg_need_that(length > 0 && length <= DG_MAX_COORDINATE, field, length,
                        "be positive, and at most 1e12");
}

bool dg_need_lens(const char *field, const dg_lens *lens) {
    if (!lens) return dg_need(false, field, " is NULL");
    bool has_depth = lens->projection == DG_PROJECTION_INFINITE ||
                     (lens->far_clip > lens->near_clip && isfinite(lens->far_clip));
    return (dg_need_range("projection", lens->projection, 0, DG_PROJECTION_ORTHOGRAPHIC) &&
            need_extent("near_clip", lens->near_clip) &&
            dg_need_that(has_depth, "far_clip", lens->far_clip,
                         "be finite, and beyond near_clip") &&
            (lens->projection == DG_PROJECTION_ORTHOGRAPHIC ? need_extent("height", lens->height)
                                                            : dg_need_fov("fov_y", lens->fov_y))) ||
           dg_fault_in(field);
}

bool dg_need_viewport(const char *field, const dg_viewport *viewport) {
    if (!viewport) return dg_need(false, field, " is NULL");
    if (viewport->width == 0 && viewport->height == 0)
        return dg_need(false, field, " is empty; it needs a width and a height");
    return (dg_need_number("x", viewport->x) && dg_need_number("y", viewport->y) &&
            need_extent("width", viewport->width) && need_extent("height", viewport->height) &&
            dg_need(dg_within(dg_viewport_aspect(viewport), 1e-6, 1e6), "width",
                    " must be within a factor of a million of the height")) ||
           dg_fault_in(field);
}

double dg_lens_half_height(const dg_lens *lens, double depth) {
    if (lens->projection == DG_PROJECTION_ORTHOGRAPHIC) return lens->height / 2.0;
    return depth * dg_tan(lens->fov_y / 2.0);
}

dg_lens dg_lens_widened(dg_lens lens, double factor) {
    if (factor == 1) return lens;
    if (lens.projection == DG_PROJECTION_ORTHOGRAPHIC) {
        lens.height = (float)(lens.height * factor);
    } else {
        double fov = 2 * dg_atan2(factor * dg_tan(lens.fov_y / 2.0), 1);
        lens.fov_y =
            (float)dg_clamp(fov, dg_min(DG_MIN_FOV, lens.fov_y), dg_max(DG_MAX_FOV, lens.fov_y));
    }
    return lens;
}

dg_view_window dg_lens_window(const dg_lens *lens, double aspect) {
    double half_height = dg_lens_half_height(lens, 1);
    return (dg_view_window){-half_height * aspect, half_height * aspect, -half_height, half_height};
}

vec3 dg_window_point(const dg_view_window *window, dg_projection projection, double x, double y,
                     double depth) {
    double scale = projection == DG_PROJECTION_ORTHOGRAPHIC ? 0.5 : depth / 2;
    return (vec3){(window->right + window->left + x * (window->right - window->left)) * scale,
                  (window->top + window->bottom + y * (window->top - window->bottom)) * scale,
                  -depth};
}

// Checks what projecting and picking share. Both stay in the host's units and only swap its axes.
static bool accept_view(const dg_pose *camera, const dg_lens *lens, const dg_viewport *viewport,
                        const dg_space *space, dg_converter *converter, quat *rotation) {
    return dg_converter_init(converter, space) == DG_OK &&
           dg_need_pose_in(converter, "camera", camera, rotation) && dg_need_lens("lens", lens) &&
           dg_need_viewport("viewport", viewport);
}

static float to_pixel(double position) { return (float)dg_clamp(position, -FLT_MAX, FLT_MAX); }

dg_status dg_project_through(const dg_pose *camera, const dg_lens *lens,
                             const dg_view_window *window, const dg_viewport *viewport,
                             const dg_space *space, const dg_dvec3 *point, dg_screen_point *out) {
    dg_converter converter;
    quat rotation;
    if (!DG_GIVEN(point, out) || !dg_need_point("point", *point) ||
        !accept_view(camera, lens, viewport, space, &converter, &rotation)) {
        return DG_ERROR_ARGUMENT;
    }
    vec3 offset = dg_direction_in(&converter, vec3_sub(*point, camera->position));
    vec3 local = quat_unrotate(rotation, offset);
    double depth = -local.z;
    dg_view_window edges = window ? *window : dg_lens_window(lens, dg_viewport_aspect(viewport));
    // A point level with the eye has no projection; treat it as just behind.
    double scale = lens->projection == DG_PROJECTION_ORTHOGRAPHIC
                       ? 1
                       : dg_max(fabs(depth), 1e-9 * lens->near_clip);
    double x = (2 * local.x / scale - (edges.right + edges.left)) / (edges.right - edges.left);
    double y = (2 * local.y / scale - (edges.top + edges.bottom)) / (edges.top - edges.bottom);

    bool before_far = lens->projection == DG_PROJECTION_INFINITE || depth <= lens->far_clip;
    bool drawn = fabs(x) <= 1 && fabs(y) <= 1 && depth >= lens->near_clip && before_far;
    *out = (dg_screen_point){
        .pixel = {to_pixel(viewport->x + viewport->width * (1 + x) / 2),
                  to_pixel(viewport->y + viewport->height * (1 - y) / 2)},
        .depth = (float)depth,
        .side = depth <= 0 ? DG_SCREEN_BEHIND
                : drawn    ? DG_SCREEN_INSIDE
                           : DG_SCREEN_OUTSIDE,
    };
    return DG_OK;
}

dg_status dg_pick_through(const dg_pose *camera, const dg_lens *lens, const dg_view_window *window,
                          const dg_viewport *viewport, const dg_space *space, const dg_vec2 *pixel,
                          dg_ray *out) {
    dg_converter converter;
    quat rotation;
    if (!DG_GIVEN(pixel, out) || !dg_need_pair("pixel", *pixel) ||
        !accept_view(camera, lens, viewport, space, &converter, &rotation)) {
        return DG_ERROR_ARGUMENT;
    }
    double x = 2 * ((double)pixel->x - viewport->x) / viewport->width - 1;
    double y = 1 - 2 * ((double)pixel->y - viewport->y) / viewport->height;
    dg_view_window edges = window ? *window : dg_lens_window(lens, dg_viewport_aspect(viewport));
    vec3 on_near = dg_window_point(&edges, lens->projection, x, y, lens->near_clip);
    vec3 direction = lens->projection == DG_PROJECTION_ORTHOGRAPHIC
                         ? VEC3_FORWARD
                         : vec3_direction(on_near, VEC3_FORWARD);
    *out = (dg_ray){
        vec3_add(camera->position, dg_direction_out(&converter, quat_rotate(rotation, on_near))),
        vec3_narrow(dg_direction_out(&converter, quat_rotate(rotation, direction))),
    };
    return DG_OK;
}

dg_status dg_project(const dg_pose *camera, const dg_lens *lens, const dg_viewport *viewport,
                     const dg_space *space, const dg_dvec3 *point, dg_screen_point *out) {
    return dg_project_through(camera, lens, NULL, viewport, space, point, out);
}

dg_status dg_pick(const dg_pose *camera, const dg_lens *lens, const dg_viewport *viewport,
                  const dg_space *space, const dg_vec2 *pixel, dg_ray *out) {
    return dg_pick_through(camera, lens, NULL, viewport, space, pixel, out);
}
