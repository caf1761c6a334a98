#include "views.h"

Test(derived, cube_faces_match_the_hardwares_table) {
    rng r = {1};
    for (int n = 0; n < SETUPS; n += 5) {
        setup s = nth_setup(n, &r);
        s.options.jitter.x = 0.5f;
        dg_view parent = view_of(&s);
        dg_cube_def cube = {
            .position = {1, 2, 3}, .size = 64, .near_clip = 0.5f, .far_clip = n % 2 ? 0 : 20};
        // The directions whose face coordinates sc and tc are `a` and `b`.
        double a = random_between(&r, -0.9, 0.9);
        double b = random_between(&r, -0.9, 0.9);
        const vec3 directions[6] = {{1, -b, -a}, {-1, -b, a}, {a, 1, b},
                                    {a, -1, -b}, {a, -b, 1},  {-a, -b, -1}};
        for (uint32_t face = 0; face < 6; face++) {
            dg_view view;
            CHECK_OK(dg_view_cube_face(&view, &parent, &cube, face));
            vec3 point = vec3_along(cube.position, directions[face], 4);
            double row = s.options.api <= DG_GRAPHICS_OPENGL ? 1 - b : 1 + b;
            CHECK_PIXEL(rasterized(&view, &view.raster_view_projection, point), 32 * (1 + a),
                        32 * row);
            check_view_agrees_with_itself(&view, point, 1);
        }
    }
}

Test(derived, a_reflection_shows_the_mirror_image_and_clips_at_the_mirror) {
    rng r = {2};
    for (int n = 0; n < SETUPS; n++) {
        setup s = nth_setup(n, &r);
        dg_view parent = view_of(&s);
        vec3 normal = vec3_direction(vec3_sub(random_in_cube(&r, 0.3), s.forward), VEC3_UP);
        dg_mirror_def mirror = {.point = point_at(&s, 350, 180, 10),
                                .normal = vec3_narrow(vec3_scale(normal, 3))};
        dg_view view;
        CHECK_OK(dg_view_reflection(&view, &parent, &mirror));
        vec3 image = point_at(&s, 350, 180, 14);
        vec3 object =
            vec3_along(image, normal, 2 * vec3_dot(vec3_sub(mirror.point, image), normal));
        CHECK_PIXEL(drawn(&view, object), 350, 180);
        CHECK(view.front_face != parent.front_face);
        check_view_agrees_with_itself(&view, object, s.unit);
        CHECK_NEAR(nearness(&view, vec3_along(mirror.point, vec3_across(s.up, normal), s.unit)), 1,
                   1e-4);

        vec3 behind = vec3_along(mirror.point, normal, -0.1 * s.unit);
        dg_screen_point found;
        CHECK_OK(dg_view_project(&view, &behind, &found));
        CHECK(nearness(&view, behind) > 1 && !survives_culling(&view, behind, 0) &&
              found.side == DG_SCREEN_OUTSIDE);
        for (int i = 0; i < 4; i++) {
            image = point_at(&s, i & 1 ? 100 : 740, i & 2 ? 40 : 400, 50);
            object = vec3_along(image, normal, 2 * vec3_dot(vec3_sub(mirror.point, image), normal));
            CHECK_AT_LEAST(nearness(&view, object), -1e-5);
        }
        mirror.normal = vec3_narrow(vec3_scale(normal, -1));
        CHECK_STATUS(dg_view_reflection(&view, &parent, &mirror), DG_ERROR_NOT_FOUND);
    }
}

Test(derived, a_shadow_view_holds_its_slice_and_moves_by_whole_texels) {
    rng r = {3};
    for (int n = 0; n < SETUPS; n += 5) {
        setup s = nth_setup(n, &r);
        float unit = (float)s.unit;
        vec3 light =
            n % 2 ? random_direction(&r) : along_host_axes(&s.options.space, xyz(0, -1, 0));
        dg_shadow_def shadow = {0, vec3_narrow(light), unit, 12 * unit, 30 * unit, 256};
        dg_view view = view_of(&s);
        CHECK_OK(dg_view_shadow(&view, &view, &shadow));
        for (int i = 0; i < 8; i++) {
            vec3 corner = point_at(&s, i & 1 ? 100 : 740, i & 2 ? 40 : 400, i & 4 ? 1 : 12);
            vec3 caster = vec3_along(corner, light, -30 * s.unit);
            check_view_agrees_with_itself(&view, corner, s.unit);
            CHECK_PIXEL(drawn(&view, caster), drawn(&view, corner).x, drawn(&view, corner).y);
            CHECK_BETWEEN(nearness(&view, caster), nearness(&view, corner), 1);
        }
        s.sample.position = random_in_cube(&r, 5 * s.unit);
        s.sample.rotation = quat_narrow(random_rotation(&r));
        s.options.origin_at_eye = true;
        dg_view moved = view_of(&s);
        CHECK_OK(dg_view_shadow(&moved, &moved, &shadow));
        vec3 slide = vec3_sub(drawn(&moved, VEC3_ZERO), drawn(&view, VEC3_ZERO));
        CHECK_PIXEL(slide, round(slide.x), round(slide.y));
    }
}

static const dg_eye_def EYE = {.angle_left = -0.9f,
                               .angle_right = 0.7f,
                               .angle_down = -0.8f,
                               .angle_up = 0.6f,
                               .viewport = {500, 0, 500, 600}};

Test(derived, an_eye_sits_on_the_tracked_head_with_its_own_angles) {
    rng r = {4};
    for (int n = 0; n < 96; n++) {
        setup s = nth_setup(n, &r);
        const dg_space *space = &s.options.space;
        // The head is raised and turned a quarter to the left, so its right is the body's forward.
        vec3 axis =
            vec3_cross(along_host_axes(space, VEC3_RIGHT), along_host_axes(space, VEC3_FORWARD));
        dg_eye_def eye = EYE;
        eye.head = (dg_pose){in_host_space(space, xyz(0, 0.2, 0)),
                             quat_narrow(dg_quat_about(axis, DG_PI / 2))};
        eye.eye.position = in_host_space(space, xyz(0.03, 0, 0));
        dg_view view = view_of(&s);
        CHECK_OK(dg_view_eye(&view, &view, &eye));
        vec3 at =
            vec3_along(vec3_along(s.sample.position, s.up, 0.2 * s.unit), s.forward, 0.03 * s.unit);
        CHECK_VEC_NEAR(view.pose.position, at, 1e-6 * s.unit);
        vec3 ahead = vec3_along(at, s.right, -3 * s.unit);
        CHECK_PIXEL(drawn(&view, ahead), 500 + 500 * tan(0.9) / (tan(0.9) + tan(0.7)),
                    600 * tan(0.6) / (tan(0.6) + tan(0.8)));
        vec3 corner = vec3_along(vec3_along(ahead, s.forward, 3 * s.unit * tan(0.7)), s.up,
                                 3 * s.unit * tan(0.6));
        CHECK_PIXEL(drawn(&view, corner), 1000, 0);
        check_view_agrees_with_itself(&view, ahead, s.unit);
    }
}

Test(derived, no_two_views_share_a_history) {
    setup s = nth_setup(0, &(rng){5});
    dg_view views[13] = {view_of(&s)};
    dg_mirror_def mirror = {.point = point_at(&s, 400, 200, 9),
                            .normal = vec3_narrow(vec3_scale(s.forward, -1))};
    dg_eye_def eye = EYE;
    for (uint32_t face = 0; face < 6; face++)
        CHECK_OK(dg_view_cube_face(&views[1 + face], views,
                                   &(dg_cube_def){.size = 8, .near_clip = 1}, face));
    for (eye.index = 0; eye.index < 2; eye.index++) {
        CHECK_OK(dg_view_eye(&views[7 + eye.index], views, &eye));
        CHECK_OK(dg_view_reflection(&views[9 + eye.index], &views[7 + eye.index], &mirror));
    }
    CHECK_OK(dg_view_shadow(&views[11], views,
                            &(dg_shadow_def){.direction.y = -1, .to_depth = 9, .size = 8}));
    CHECK_OK(dg_view_from_camera(&views[12], &(dg_camera){views->pose, views->lens},
                                 &views->viewport, 1, &s.options));
    for (int i = 0; i < 13; i++) {
        dg_history history = {0};
        CHECK_OK(dg_history_commit(&history, &views[i]));
        for (int k = 0; k < 13; k++) {
            dg_previous_view previous;
            CHECK_OK(dg_history_compare(&history, &views[k], &previous));
            CHECK(previous.rejection == (i == k ? DG_REJECTION_NONE : DG_REJECTION_OTHER_VIEW));
            CHECK_VEC_NEAR(transformed(&previous.reprojection, xyz(0.1, 0.2, 0.3)),
                           xyz(0.1, 0.2, 0.3), 1e-5);
        }
    }
}

Test(derived, empty_definitions_are_refused) {
    setup s = nth_setup(0, &(rng){6});
    dg_view view = view_of(&s);
    CHECK_STATUS(dg_view_cube_face(&view, &view, &(dg_cube_def){0}, 0), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_view_cube_face(&view, &view, &(dg_cube_def){.size = 8, .near_clip = 1}, 6),
                 DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_view_reflection(&view, &view, &(dg_mirror_def){0}), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_view_shadow(&view, &view, &(dg_shadow_def){0}), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_view_eye(&view, &view, &(dg_eye_def){0}), DG_ERROR_ARGUMENT);
    CHECK(view.derivation == 0);
}

Test(derived, a_portal_shows_what_is_beyond_its_exit_where_it_would_lie_behind_its_entrance) {
    rng r = {5};
    for (int n = 0; n < SETUPS; n += 5) {
        setup s = nth_setup(n, &r);
        vec3 normal = vec3_sub(vec3_scale(random_direction(&r), 0.3), s.forward);
        dg_portal_view_def portal = {
            .point = point_at(&s, 420, 220, 3),
            .normal = vec3_narrow(normal),
            .transform = {random_in_cube(&r, 20 * s.unit), quat_narrow(random_rotation(&r))}};
        quat turn;
        CHECK(dg_quat_accept(portal.transform.rotation, &turn));
        vec3 exit = portal.transform.position;
        vec3 beyond = vec3_add(quat_rotate(turn, point_at(&s, 300, 100, 9)), exit);
        vec3 before = vec3_add(quat_rotate(turn, point_at(&s, 420, 220, 2.9)), exit);

        dg_view parent = view_of(&s), view;
        CHECK_OK(dg_view_portal(&view, &parent, &portal));
        CHECK(view.derivation != parent.derivation && view.front_face == parent.front_face);
        CHECK_PIXEL(drawn(&view, beyond), 300, 100);
        check_view_agrees_with_itself(&view, beyond, s.unit);
        CHECK_NEAR(nearness(&view, vec3_add(quat_rotate(turn, portal.point), exit)), 1, 1e-4);
        CHECK(nearness(&view, before) > 1 && !survives_culling(&view, before, 0));

        portal.normal = vec3_narrow(vec3_scale(normal, -1));
        CHECK_STATUS(dg_view_portal(&view, &parent, &portal), DG_ERROR_NOT_FOUND);
        portal.transform.position.x = NAN;
        CHECK_STATUS(dg_view_portal(&view, &parent, &portal), DG_ERROR_ARGUMENT);
    }
}
