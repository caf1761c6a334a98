// Random cameras in every space and convention, and a model of what a GPU does with a matrix.
#ifndef TESTS_VIEW_VIEWS_H
#define TESTS_VIEW_VIEWS_H

#include "support/check.h"
#include "support/random.h"
#include "support/spaces.h"

/// Every space with every lens, API and depth order.
enum { SETUPS = AXIS_CHOICES * 3 * 6 * 2 };

typedef struct setup {
    dg_sample sample;
    dg_view_options options;
    /// One metre.
    double unit;
    vec3 right, up, forward;
} setup;

static inline setup nth_setup(int n, rng *r) {
    float unit = random_below(r, 2) ? 100 : 1;
    setup s = {.unit = unit};
    s.options = (dg_view_options){
        .space = nth_space(n % 48, unit), .api = n / 144 % 6, .depth = n / 864 % 2};
    s.sample = (dg_sample){.position = random_in_cube(r, 5 * unit),
                           .rotation = quat_narrow(random_rotation(r)),
                           .lens = {n / 48 % 3, 1, 10 * unit, unit / 2, 50 * unit},
                           .viewport = {100, 40, 640, 360}};
    dg_quat q = s.sample.rotation;
    quat turn = quat_normalize((quat){q.x, q.y, q.z, q.w});
    s.right = quat_rotate(turn, along_host_axes(&s.options.space, VEC3_RIGHT));
    s.up = quat_rotate(turn, along_host_axes(&s.options.space, VEC3_UP));
    s.forward = quat_rotate(turn, along_host_axes(&s.options.space, VEC3_FORWARD));
    return s;
}

static inline bool is_orthographic(const setup *s) {
    return s->sample.lens.projection == DG_PROJECTION_ORTHOGRAPHIC;
}

/// The point that a centred lens draws at a pixel, `metres` in front of the eye.
static inline vec3 point_at(const setup *s, double x, double y, double metres) {
    const dg_viewport *v = &s->sample.viewport;
    double depth = metres * s->unit;
    double height =
        is_orthographic(s) ? s->sample.lens.height : 2 * depth * tan(s->sample.lens.fov_y / 2.0);
    vec3 point = vec3_along(s->sample.position, s->forward, depth);
    point = vec3_along(point, s->right, (x - v->x - v->width / 2.0) * height / v->height);
    return vec3_along(point, s->up, (v->y + v->height / 2.0 - y) * height / v->height);
}

static inline dg_view view_of(const setup *s) {
    dg_view view;
    CHECK_OK(dg_view_init(&view, &s->sample, &s->options));
    return view;
}

static inline vec3 transformed(const dg_mat4 *matrix, vec3 p) {
    double out[4];
    const float *m = matrix->m;
    for (int i = 0; i < 4; i++) out[i] = m[i] * p.x + m[4 + i] * p.y + m[8 + i] * p.z + m[12 + i];
    return xyz(out[0] / out[3], out[1] / out[3], out[2] / out[3]);
}

/// The pixel from the picture's top left, and the stored depth, by each API's own rules.
static inline vec3 rasterized(const dg_view *view, const dg_mat4 *matrix, vec3 point) {
    dg_vec3 relative;
    CHECK_OK(dg_view_relative(view, &point, &relative));
    vec3 ndc = transformed(matrix, vec3_widen(relative));
    double down = view->options.api == DG_GRAPHICS_VULKAN ? ndc.y : -ndc.y;
    return xyz(view->viewport.x + view->viewport.width * (ndc.x + 1) / 2,
               view->viewport.y + view->viewport.height * (down + 1) / 2,
               view->options.api == DG_GRAPHICS_OPENGL ? (ndc.z + 1) / 2 : ndc.z);
}

static inline vec3 drawn(const dg_view *view, vec3 point) {
    return rasterized(view, &view->view_projection, point);
}

#define CHECK_PIXEL(actual, column, row) CHECK_VEC_NEAR(flat(actual), xyz(column, row, 0), 0.01)
static inline vec3 flat(vec3 v) { return xyz(v.x, v.y, 0); }

/// 1 on the near plane and 0 on the far one, whatever the depth order.
static inline double nearness(const dg_view *view, vec3 point) {
    double depth = drawn(view, point).z;
    return view->options.depth == DG_DEPTH_REVERSED ? depth : 1 - depth;
}

static inline bool survives_culling(const dg_view *view, vec3 center, double radius) {
    bool seen = false;
    CHECK_OK(dg_frustum_test_sphere(&view->frustum, &center, radius, &seen));
    return seen;
}

/// Checks projecting, picking, culling and the front face against the matrices, at a drawn point.
static inline void check_view_agrees_with_itself(const dg_view *view, vec3 point, double unit) {
    vec3 pixel = drawn(view, point);
    dg_screen_point found;
    CHECK_OK(dg_view_project(view, &point, &found));
    CHECK_PIXEL(pixel, found.pixel.x, found.pixel.y);
    CHECK(found.side == DG_SCREEN_INSIDE && survives_culling(view, point, 0));
    CHECK_BETWEEN(pixel.z, 0, 1);
    dg_ray ray;
    CHECK_OK(dg_view_pick(view, &found.pixel, &ray));
    vec3 towards = vec3_widen(ray.direction);
    CHECK_VEC_NEAR(vec3_along(ray.origin, towards, vec3_distance(point, ray.origin)), point,
                   1e-3 * unit);
    CHECK_NEAR(nearness(view, ray.origin), 1, 1e-3);

    // cross(b, c) is -towards, so this triangle faces the eye.
    vec3 b = vec3_direction(vec3_cross(towards, xyz(1, 2, 3)), VEC3_UP);
    vec3 c = vec3_cross(b, towards);
    double turn = vec3_cross(vec3_sub(drawn(view, vec3_along(point, b, 0.01 * unit)), pixel),
                             vec3_sub(drawn(view, vec3_along(point, c, 0.01 * unit)), pixel))
                      .z;
    CHECK((turn > 0) == (view->front_face == DG_WINDING_CLOCKWISE));
}

#endif
