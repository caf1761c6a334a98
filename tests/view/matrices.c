#include "views.h"

Test(matrices, a_point_lands_on_its_pixel_and_depth_in_every_convention) {
    rng r = {1};
    for (int n = 0; n < SETUPS; n++) {
        setup s = nth_setup(n, &r);
        dg_view view = view_of(&s);
        double x = random_between(&r, 101, 739);
        double y = random_between(&r, 41, 399);
        double z = random_between(&r, 1, 49);
        vec3 point = point_at(&s, x, y, z);
        const double expected[3] = {0.5 * (50 - z) / (z * 49.5), 0.5 / z, (50 - z) / 49.5};
        CHECK_PIXEL(drawn(&view, point), x, y);
        CHECK_NEAR(nearness(&view, point), expected[s.sample.lens.projection], 1e-5);
        CHECK(view.clear_depth == (s.options.depth == DG_DEPTH_REVERSED ? 0 : 1));
        check_view_agrees_with_itself(&view, point, s.unit);
        vec3 local = transformed(&view.view, point);
        CHECK_NEAR(local.z, -z * s.unit, 1e-4 * s.unit);
        CHECK_VEC_NEAR(transformed(&view.inverse_view, local), point, 1e-4 * s.unit);
        CHECK_VEC_NEAR(transformed(&view.projection, local),
                       transformed(&view.view_projection, point), 1e-4);
    }
}

Test(matrices, the_front_face_is_clockwise_only_in_a_left_handed_space) {
    setup s = nth_setup(0, &(rng){1});
    s.options.space = dg_space_default();
    CHECK(view_of(&s).front_face == DG_WINDING_COUNTER_CLOCKWISE);
    s.options.space = (dg_space){DG_AXIS_Y, DG_AXIS_Z, DG_AXIS_X, 100};
    CHECK(view_of(&s).front_face == DG_WINDING_CLOCKWISE);
}

Test(matrices, ten_thousand_kilometres_out_is_as_exact_as_home) {
    rng r = {2};
    for (int n = 0; n < 144; n++) {
        setup s = nth_setup(n, &r);
        s.sample.position = vec3_along(s.sample.position, xyz(1, -1, 1), 1e7 * s.unit);
        dg_view view;
        CHECK_STATUS(dg_view_init(&view, &s.sample, &s.options), DG_ERROR_CAPACITY);
        s.options.origin_at_eye = n % 2;
        if (n % 2 == 0) s.options.origin = vec3_along(s.sample.position, VEC3_UP, 3 * s.unit);
        view = view_of(&s);
        CHECK_PIXEL(drawn(&view, point_at(&s, 200, 300, 2)), 200, 300);
        CHECK_STATUS(dg_view_relative(&view, &VEC3_ZERO, &(dg_vec3){0}), DG_ERROR_CAPACITY);
    }
}

Test(matrices, jitter_moves_only_the_raster_picture_and_is_never_culled) {
    rng r = {3};
    for (int n = 0; n < SETUPS; n += 5) {
        setup s = nth_setup(n, &r);
        s.options.jitter = (dg_vec2){1, -0.25f};
        dg_view view = view_of(&s);
        vec3 point = point_at(&s, 99.1, 400.1, 5);
        CHECK_PIXEL(drawn(&view, point), 99.1, 400.1);
        CHECK_PIXEL(rasterized(&view, &view.raster_view_projection, point), 100.1, 399.85);
        CHECK_VEC_NEAR(transformed(&view.raster_projection, transformed(&view.view, point)),
                       transformed(&view.raster_view_projection, point), 1e-4);
        CHECK(survives_culling(&view, point, 0) &&
              survives_culling(&view, point_at(&s, 740.9, 39.1, 5), 0));
        const double beyond[4][2] = {{98.9, 200}, {741.1, 200}, {300, 38.9}, {300, 401.1}};
        for (int i = 0; i < 4; i++)
            CHECK(!survives_culling(&view, point_at(&s, beyond[i][0], beyond[i][1], 5), 0));
    }
}

Test(matrices, only_a_finite_lens_culls_by_distance) {
    rng r = {4};
    for (int n = 0; n < 144; n++) {
        setup s = nth_setup(n, &r);
        dg_view view = view_of(&s);
        bool infinite = s.sample.lens.projection == DG_PROJECTION_INFINITE;
        CHECK(view.frustum.plane_count == (infinite ? 5 : 6));
        CHECK(survives_culling(&view, point_at(&s, 420, 220, 1e9), 0) == infinite);
        CHECK(!survives_culling(&view, point_at(&s, 420, 220, 0.4), 0.09 * s.unit));
        vec3 past = point_at(&s, 420, 220, 52);
        CHECK(survives_culling(&view, past, 2.01 * s.unit));
        CHECK(survives_culling(&view, past, 1.99 * s.unit) == infinite);
        // A cube first meets the far plane with a corner.
        double touching = 2 * s.unit / (fabs(s.forward.x) + fabs(s.forward.y) + fabs(s.forward.z));
        for (int big = 0; big < 2; big++) {
            double half = touching * (big ? 1.01 : 0.99);
            vec3 min = vec3_along(past, xyz(1, 1, 1), -half);
            vec3 max = vec3_along(past, xyz(1, 1, 1), half);
            bool seen;
            CHECK_OK(dg_frustum_test_box(&view.frustum, &min, &max, &seen));
            CHECK(seen == (big || infinite));
        }
    }
}

Test(matrices, lens_shift_slides_the_picture_and_stays_inside_the_guard) {
    rng r = {5};
    for (int n = 0; n < 288; n++) {
        setup s = nth_setup(n, &r);
        s.options.shift = (dg_vec2){0.25f, -0.5f};
        dg_view view = view_of(&s);
        vec3 point = point_at(&s, 400, 300, 5);
        check_view_agrees_with_itself(&view, point, s.unit);
        if (is_orthographic(&s)) {
            CHECK_PIXEL(drawn(&view, point), 400, 300);
            continue;
        }
        CHECK_PIXEL(drawn(&view, point), 400 - 160, 300 - 180);
        dg_ray furthest;
        CHECK_OK(dg_view_pick(&view, &(dg_vec2){740, 400}, &furthest));
        CHECK_NEAR(vec3_distance(furthest.origin, s.sample.position),
                   vec3_distance(point_at(&s, 740, 400, 0.5), s.sample.position), 1e-6 * s.unit);
    }
}

Test(matrices, a_fractional_letterbox_is_trimmed_without_moving_the_picture) {
    setup s = nth_setup(96, &(rng){6});
    s.sample.viewport = (dg_viewport){100.3f, 40.6f, 439.4f, 278.8f};
    dg_view view = view_of(&s);
    CHECK(view.viewport.x == 101 && view.viewport.y == 41 && view.viewport.width == 438 &&
          view.viewport.height == 278);
    CHECK_PIXEL(drawn(&view, point_at(&s, 110, 310, 5)), 110, 310);
}

Test(matrices, the_source_chooses_the_snapped_or_the_steady_pose) {
    setup s = nth_setup(96, &(rng){7});
    s.sample.planar.snapped_position = xyz(1, 2, 3);
    s.sample.listener.pose.position = xyz(4, 5, 6);
    s.options.source = DG_VIEW_SOURCE_SNAPPED;
    CHECK_VEC_NEAR(view_of(&s).pose.position, xyz(1, 2, 3), 0);
    s.options.source = DG_VIEW_SOURCE_STEADY;
    CHECK_VEC_NEAR(view_of(&s).pose.position, xyz(4, 5, 6), 0);
}

Test(matrices, points_are_inside_outside_or_behind) {
    setup s = nth_setup(0, &(rng){8});
    dg_view view = view_of(&s);
    const vec3 points[] = {point_at(&s, 101, 41, 5), point_at(&s, 99, 41, 5),
                           point_at(&s, 400, 200, -5)};
    for (int side = 0; side < 3; side++) {
        dg_screen_point found;
        CHECK_OK(dg_view_project(&view, &points[side], &found));
        CHECK(found.side == side);
    }
}

Test(matrices, bad_input_is_refused_and_leaves_the_view) {
    const setup good = nth_setup(0, &(rng){9});
    setup bad[10];
    for (int i = 0; i < 10; i++) bad[i] = good;
    bad[0].options.api = 6;
    bad[1].options.jitter.x = 1.5f;
    bad[2].options.shift.y = NAN;
    bad[3].options.range = -1;
    bad[4].options.space.up = DG_AXIS_X;
    bad[5].sample.rotation.w = 3;
    bad[6].sample.lens.far_clip = 0;
    bad[7].sample.viewport = (dg_viewport){0.2f, 0, 0.5f, 10};
    bad[8].sample.lens.fov_y = 1e-42f;
    bad[9].options.origin.x = INFINITY;
    dg_view view = {.view_id = 77};
    for (int i = 0; i < 10; i++)
        CHECK_STATUS(dg_view_init(&view, &bad[i].sample, &bad[i].options), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_view_init(&view, NULL, NULL), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_view_init(NULL, &good.sample, NULL), DG_ERROR_ARGUMENT);
    CHECK(view.view_id == 77);
    CHECK_STATUS(dg_view_pick(&view, &(dg_vec2){0}, &(dg_ray){0}), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_history_commit(&(dg_history){0}, &view), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_frustum_test_sphere(&view.frustum, &VEC3_ZERO, 1, &(bool){0}),
                 DG_ERROR_ARGUMENT);
}

Test(matrices, fields_of_view_convert) {
    float value;
    CHECK_OK(dg_fov_from_horizontal(dg_radians(90), 16 / 9.0f, &value));
    CHECK_NEAR(value, 2 * atan(9 / 16.0), 1e-6);
    CHECK_OK(dg_fov_to_horizontal(value, 16 / 9.0f, &value));
    CHECK_NEAR(value, DG_PI / 2, 1e-6);
    CHECK_OK(dg_fov_from_focal_length(50, 24, &value));
    CHECK_NEAR(value, 2 * atan(0.24), 1e-6);
    CHECK_OK(dg_fov_to_focal_length(value, 24, &value));
    CHECK_NEAR(value, 50, 1e-4);
    CHECK_STATUS(dg_fov_from_focal_length(0, 24, &value), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_fov_from_horizontal(90, 1, &value), DG_ERROR_ARGUMENT);
}
