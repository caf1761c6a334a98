#include "base/space.h"
#include "support/check.h"
#include "support/random.h"
#include "support/spaces.h"

static dg_converter converter_for(const dg_space *space) {
    dg_converter converter = {0};
    CHECK_OK(dg_converter_init(&converter, space));
    return converter;
}

Test(space, exactly_the_48_choices_of_three_different_axes_are_accepted) {
    int accepted = 0;
    int right_handed = 0;
    for (int i = 0; i < 9 * 9 * 9; i++) {
        dg_space space = {i % 9 - 4, i / 9 % 9 - 4, i / 81 - 4, 1};
        dg_converter converter;
        if (dg_converter_init(&converter, &space) == DG_OK) {
            accepted++;
            right_handed += converter.handedness == 1;
        } else {
            CHECK_CONTAINS(dg_last_error()->message, "space must have three different axes");
        }
    }
    CHECK(accepted == AXIS_CHOICES && right_handed == AXIS_CHOICES / 2);
}

Test(space, the_unit_must_lie_in_its_range) {
    const float bad[] = {0, -1, 9e-7f, 1.1e6f, NAN, INFINITY};
    dg_space space = dg_space_default();
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        dg_converter converter;
        space.units_per_meter = bad[i];
        CHECK_STATUS(dg_converter_init(&converter, &space), DG_ERROR_ARGUMENT);
        cr_assert_str_eq(dg_last_error()->field, "space.units_per_meter");
    }
    space.units_per_meter = 1e-6f;
    CHECK(converter_for(&space).units_per_meter == 1e-6f);
    space.units_per_meter = 1e6f;
    CHECK(converter_for(&space).units_per_meter == 1e6f);
}

Test(space, null_is_the_default_space_and_changes_nothing) {
    dg_converter converter = converter_for(NULL);
    CHECK(converter.is_default && converter.handedness == 1);
    CHECK_VEC_NEAR(dg_point_in(&converter, xyz(0.1, 0.2, 0.3)), xyz(0.1, 0.2, 0.3), 0);
}

Test(space, z_up_in_centimetres_is_converted_as_documented) {
    dg_converter converter = converter_for(&(dg_space){DG_AXIS_Y, DG_AXIS_Z, DG_AXIS_X, 100});
    CHECK(converter.handedness == -1);
    CHECK_VEC_NEAR(dg_point_out(&converter, xyz(1, 2, -3)), xyz(300, 100, 200), 0);
    dg_lens lens = dg_lens_out(&converter, (dg_lens){DG_PROJECTION_ORTHOGRAPHIC, 1, 8, 0.25f, 50});
    CHECK(lens.fov_y == 1 && lens.height == 800 && lens.near_clip == 25 && lens.far_clip == 5000);
}

Test(space, points_and_directions_convert_both_ways_in_every_space) {
    rng r = {1};
    for (int i = 0; i < 2 * AXIS_CHOICES; i++) {
        dg_space space = nth_space(i, i < AXIS_CHOICES ? 1 : 39.37f);
        dg_converter converter = converter_for(&space);
        vec3 v = random_in_cube(&r, 1e7);
        CHECK_VEC_NEAR(dg_direction_out(&converter, v), along_host_axes(&space, v), 0);
        CHECK_VEC_NEAR(dg_direction_in(&converter, along_host_axes(&space, v)), v, 0);
        CHECK_VEC_NEAR(dg_point_out(&converter, v), in_host_space(&space, v), 0);
        CHECK_VEC_NEAR(dg_point_in(&converter, in_host_space(&space, v)), v, 1e-8);
    }
}

Test(space, a_rotation_does_the_same_to_the_world_in_every_space) {
    rng r = {2};
    for (int i = 0; i < 10 * AXIS_CHOICES; i++) {
        dg_space space = nth_space(i, 100);
        dg_converter converter = converter_for(&space);
        quat rotation = random_rotation(&r);
        vec3 v = random_direction(&r);
        dg_pose pose = dg_pose_out(&converter, v, rotation);
        CHECK_VEC_NEAR(pose.position, in_host_space(&space, v), 0);

        dg_vec3 turned = vec3_narrow(along_host_axes(&space, v));
        CHECK_OK(dg_quat_rotate(&pose.rotation, &turned, &turned));
        CHECK_VEC_NEAR(vec3_widen(turned), along_host_axes(&space, quat_rotate(rotation, v)), 1e-6);

        quat back = QUAT_IDENTITY;
        CHECK(dg_rotation_in(&converter, pose.rotation, &back));
        CHECK_VEC_NEAR(quat_rotate(back, v), quat_rotate(rotation, v), 1e-6);
    }
}

Test(space, a_value_that_is_not_a_rotation_is_refused_in_every_space) {
    for (int i = 0; i < AXIS_CHOICES; i++) {
        dg_space space = nth_space(i, 1);
        dg_converter converter = converter_for(&space);
        quat rotation;
        CHECK(!dg_rotation_in(&converter, (dg_quat){0, NAN, 0, 1}, &rotation));
        CHECK(!dg_rotation_in(&converter, (dg_quat){INFINITY, 0, 0, 0}, &rotation));
        CHECK(!dg_rotation_in(&converter, (dg_quat){1, 0, 0, 1}, &rotation));
    }
}
