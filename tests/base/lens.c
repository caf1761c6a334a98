#include "base/space.h"
#include "support/check.h"
#include "support/random.h"
#include "support/spaces.h"

typedef struct view {
    dg_pose camera;
    dg_lens lens;
    dg_viewport viewport;
    dg_space space;
} view;

// At the origin, looking along -Z, in a viewport whose centre is the pixel (700, 350).
static view plain_view(dg_projection projection) {
    return (view){
        .lens = {projection, dg_radians(90), .height = 6, .near_clip = 0.5f, .far_clip = 100},
        .viewport = {300, 150, 800, 400},
        .space = dg_space_default(),
    };
}

static view random_view(rng *r, dg_projection projection, double reach) {
    view v = plain_view(projection);
    v.camera.position = random_in_cube(r, reach);
    v.camera.rotation = quat_narrow(random_rotation(r));
    v.lens.fov_y = (float)random_between(r, 0.2, 2.8);
    v.viewport.x = (float)random_between(r, -500, 500);
    v.viewport.width = (float)random_between(r, 100, 2000);
    return v;
}

static dg_screen_point project(view v, vec3 point) {
    dg_screen_point result = {0};
    CHECK_OK(dg_project(&v.camera, &v.lens, &v.viewport, &v.space, &point, &result));
    return result;
}

static dg_ray pick(view v, dg_vec2 pixel) {
    dg_ray result = {0};
    CHECK_OK(dg_pick(&v.camera, &v.lens, &v.viewport, &v.space, &pixel, &result));
    return result;
}

static dg_vec2 random_pixel(rng *r, dg_viewport viewport) {
    vec3 share = random_in_cube(r, 0.49);
    return (dg_vec2){(float)(viewport.x + viewport.width * (0.5 + share.x)),
                     (float)(viewport.y + viewport.height * (0.5 + share.y))};
}

static void check_pixel(dg_screen_point actual, double x, double y) {
    CHECK_VEC_NEAR(xyz(actual.pixel.x, actual.pixel.y, 0), xyz(x, y, 0), 1e-3);
}

Test(lens, perspective_divides_by_depth_and_counts_pixels_from_the_top_left) {
    for (dg_projection kind = DG_PROJECTION_PERSPECTIVE; kind <= DG_PROJECTION_INFINITE; kind++) {
        view v = plain_view(kind);
        check_pixel(project(v, xyz(0, 0, -10)), 700, 350);
        check_pixel(project(v, xyz(-20, 10, -10)), 300, 150);
        check_pixel(project(v, xyz(5, -2, -10)), 800, 390);
        check_pixel(project(v, xyz(5, -2, -20)), 750, 370);
        CHECK(project(v, xyz(5, -2, -20)).depth == 20);
    }
}

Test(lens, orthographic_ignores_depth_and_its_rays_are_parallel) {
    view v = plain_view(DG_PROJECTION_ORTHOGRAPHIC);
    check_pixel(project(v, xyz(3, 1.5, -1)), 900, 250);
    check_pixel(project(v, xyz(3, 1.5, -90)), 900, 250);
    dg_ray ray = pick(v, (dg_vec2){300, 550});
    CHECK_VEC_NEAR(ray.origin, xyz(-6, -3, -0.5), 1e-12);
    CHECK_VEC_NEAR(vec3_widen(ray.direction), VEC3_FORWARD, 0);
}

Test(lens, a_camera_turned_left_sees_along_negative_x) {
    view v = plain_view(DG_PROJECTION_PERSPECTIVE);
    v.camera = (dg_pose){{10, 20, 30}, quat_narrow(dg_quat_about(VEC3_UP, DG_PI / 2))};
    check_pixel(project(v, xyz(0, 22, 25)), 800, 310);
    dg_ray ray = pick(v, (dg_vec2){1100, 150});
    CHECK_VEC_NEAR(ray.origin, xyz(9.5, 20.5, 29), 1e-6);
    CHECK_VEC_NEAR(vec3_widen(ray.direction), vec3_scale(xyz(-1, 1, -2), 1 / sqrt(6)), 1e-6);
}

Test(lens, a_point_is_inside_only_within_all_the_planes) {
    for (dg_projection kind = 0; kind < 3; kind++) {
        view v = plain_view(kind);
        // At a depth of 3, all three lenses show 12 by 6.
        CHECK(project(v, xyz(5.99, -2.99, -3)).side == DG_SCREEN_INSIDE);
        CHECK(project(v, xyz(-6.01, 0, -3)).side == DG_SCREEN_OUTSIDE);
        CHECK(project(v, xyz(0, 3.01, -3)).side == DG_SCREEN_OUTSIDE);
        CHECK(project(v, xyz(0, 0, -0.5)).side == DG_SCREEN_INSIDE);
        CHECK(project(v, xyz(0, 0, -0.49)).side == DG_SCREEN_OUTSIDE);
        CHECK(project(v, xyz(0, 0, -100)).side == DG_SCREEN_INSIDE);
        bool drawn = project(v, xyz(0, 0, -100.1)).side == DG_SCREEN_INSIDE;
        CHECK(drawn == (kind == DG_PROJECTION_INFINITE));
    }
}

Test(lens, a_point_at_or_behind_the_eye_has_a_finite_pixel_on_its_own_side) {
    const vec3 points[] = {{1, 1, 5}, {1, 1, 0}, {1e12, 1e12, 1e-300}};
    for (int i = 0; i < 9; i++) {
        dg_screen_point seen = project(plain_view(i / 3), points[i % 3]);
        CHECK(seen.side == DG_SCREEN_BEHIND && seen.depth <= 0);
        CHECK(seen.pixel.x > 700 && seen.pixel.y < 350);
        CHECK(isfinite(seen.pixel.x) && isfinite(seen.pixel.y));
        check_pixel(project(plain_view(i / 3), VEC3_ZERO), 700, 350);
    }
}

Test(lens, a_picked_ray_starts_on_the_near_plane_and_projects_to_its_pixel) {
    rng r = {1};
    for (int i = 0; i < 3000; i++) {
        view v = random_view(&r, i % 3, i % 2 ? 10 : 1e7);
        dg_vec2 pixel = random_pixel(&r, v.viewport);
        dg_ray ray = pick(v, pixel);
        CHECK_NEAR(vec3_length(vec3_widen(ray.direction)), 1, 1e-7);
        CHECK_NEAR(project(v, ray.origin).depth, v.lens.near_clip, 1e-7);
        dg_screen_point seen = project(v, vec3_along(ray.origin, vec3_widen(ray.direction), 3));
        check_pixel(seen, pixel.x, pixel.y);
        CHECK(seen.side == DG_SCREEN_INSIDE);
    }
}

Test(lens, the_picture_is_the_same_far_from_the_origin) {
    rng r = {2};
    for (int i = 0; i < 300; i++) {
        view v = random_view(&r, i % 3, 0);
        dg_vec2 pixel = random_pixel(&r, v.viewport);
        dg_ray ray = pick(v, pixel);
        vec3 point = vec3_along(ray.origin, vec3_widen(ray.direction), 5);
        v.camera.position = random_in_cube(&r, 1e9);
        check_pixel(project(v, vec3_add(v.camera.position, point)), pixel.x, pixel.y);
        CHECK_VEC_NEAR(vec3_sub(pick(v, pixel).origin, v.camera.position), ray.origin, 1e-6);
    }
}

Test(lens, twice_the_pixels_pick_the_same_ray) {
    for (dg_projection kind = 0; kind < 3; kind++) {
        view v = plain_view(kind);
        dg_ray ray = pick(v, (dg_vec2){411, 222});
        v.viewport = (dg_viewport){600, 300, 1600, 800};
        CHECK_VEC_NEAR(pick(v, (dg_vec2){822, 444}).origin, ray.origin, 0);
    }
}

Test(lens, the_picture_is_the_same_in_every_space) {
    rng r = {3};
    for (int i = 0; i < 3 * AXIS_CHOICES; i++) {
        view v = random_view(&r, i / AXIS_CHOICES, 10);
        dg_vec2 pixel = random_pixel(&r, v.viewport);
        dg_ray ray = pick(v, pixel);

        view host = v;
        host.space = nth_space(i, 100);
        dg_converter converter;
        CHECK_OK(dg_converter_init(&converter, &host.space));
        dg_quat q = v.camera.rotation;
        host.camera = dg_pose_out(&converter, v.camera.position, (quat){q.x, q.y, q.z, q.w});
        host.lens = dg_lens_out(&converter, v.lens);

        dg_ray host_ray = pick(host, pixel);
        CHECK_VEC_NEAR(host_ray.origin, in_host_space(&host.space, ray.origin), 1e-9);
        CHECK_VEC_NEAR(vec3_widen(host_ray.direction),
                       along_host_axes(&host.space, vec3_widen(ray.direction)), 1e-7);
        check_pixel(project(host, host_ray.origin), pixel.x, pixel.y);
        CHECK_NEAR(project(host, host_ray.origin).depth, 50, 1e-5);
    }
}

static void check_refused(view v, vec3 point, dg_vec2 pixel) {
    dg_screen_point seen = {.depth = 7};
    dg_ray ray = {.origin.x = 7};
    CHECK_STATUS(dg_project(&v.camera, &v.lens, &v.viewport, &v.space, &point, &seen),
                 DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_pick(&v.camera, &v.lens, &v.viewport, &v.space, &pixel, &ray),
                 DG_ERROR_ARGUMENT);
    CHECK(seen.depth == 7 && ray.origin.x == 7);
}

Test(lens, an_invalid_view_fails_and_changes_nothing) {
    enum { COUNT = 14 };
    view views[COUNT];
    for (int i = 0; i < COUNT; i++) views[i] = plain_view(DG_PROJECTION_PERSPECTIVE);
    views[0].camera.position.x = NAN;
    views[1].camera.position.y = 2 * DG_MAX_COORDINATE;
    views[2].camera.rotation.w = 2;
    views[3].lens.projection = -1;
    views[4].lens.fov_y = 0;
    views[5].lens.fov_y = dg_radians(180);
    views[6].lens.near_clip = 0;
    views[7].lens.far_clip = views[7].lens.near_clip;
    views[8].lens.far_clip = INFINITY;
    views[9].lens = (dg_lens){DG_PROJECTION_ORTHOGRAPHIC, 1, .near_clip = 1, .far_clip = 2};
    views[10].viewport.height = 0;
    views[11].viewport.width = -800;
    views[12].viewport.x = NAN;
    views[13].space.up = DG_AXIS_X;
    for (int i = 0; i < COUNT; i++) check_refused(views[i], VEC3_FORWARD, (dg_vec2){0, 0});
}

Test(lens, an_invalid_point_pixel_or_pointer_fails) {
    view v = plain_view(DG_PROJECTION_PERSPECTIVE);
    check_refused(v, xyz(0, NAN, 0), (dg_vec2){0, NAN});
    check_refused(v, xyz(HUGE_VAL, 0, 0), (dg_vec2){INFINITY, 0});
    dg_vec2 pixel = {0, 0};
    dg_ray ray;
    CHECK_STATUS(dg_pick(NULL, &v.lens, &v.viewport, NULL, &pixel, &ray), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_pick(&v.camera, NULL, &v.viewport, NULL, &pixel, &ray), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_pick(&v.camera, &v.lens, NULL, NULL, &pixel, &ray), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_project(&v.camera, &v.lens, &v.viewport, NULL, &VEC3_FORWARD, NULL),
                 DG_ERROR_ARGUMENT);
}

Test(lens, each_kind_ignores_the_values_that_it_does_not_use) {
    view infinite = plain_view(DG_PROJECTION_INFINITE);
    infinite.lens.far_clip = infinite.lens.height = 0;
    CHECK(project(infinite, xyz(0, 0, -1e12)).side == DG_SCREEN_INSIDE);
    view orthographic = plain_view(DG_PROJECTION_ORTHOGRAPHIC);
    orthographic.lens.fov_y = 0;
    CHECK(project(orthographic, VEC3_FORWARD).side == DG_SCREEN_INSIDE);
}
