#include "control/aims.h"
#include "support/random.h"
#include "support/spaces.h"

static vec3 axis_of(dg_axis axis) {
    double sign = axis > 0 ? 1 : -1;
    return vec3_scale(xyz(axis * axis == 1, axis * axis == 4, axis * axis == 9), sign);
}

// A vector given as right, up and forward, in a host's axes.
static vec3 in_space(const dg_space *space, double right, double up, double forward) {
    vec3 v = vec3_along(vec3_scale(axis_of(space->right), right), axis_of(space->up), up);
    return vec3_along(v, axis_of(space->forward), forward);
}

static void check_space(const dg_space *space) {
    dg_aim aim = dg_aim_default(space);
    CHECK_OK(dg_aim_set(&aim, 0, 0));
    CHECK_OK(dg_aim_apply(&aim, &(dg_aim_input){.mouse = {300, -200}}, 0));
    double s = sin(DEG(30));
    double c = cos(DEG(30));
    vec3 sight = in_space(space, s * cos(DEG(20)), sin(DEG(20)), c * cos(DEG(20)));
    CHECK_VEC_NEAR(direction_of(&aim), sight, FLOAT_ANGLE);
    CHECK_VEC_NEAR(vec3_widen(basis_of(&aim).right), in_space(space, c, 0, -s), FLOAT_ANGLE);
    CHECK_VEC_NEAR(vec3_widen(basis_of(&aim).forward), in_space(space, s, 0, c), FLOAT_ANGLE);

    dg_quat rotation;
    dg_vec3 forward = vec3_narrow(axis_of(space->forward));
    CHECK_OK(dg_aim_rotation(&aim, &rotation));
    CHECK_OK(dg_quat_rotate(&rotation, &forward, &forward));
    CHECK_VEC_NEAR(vec3_widen(forward), sight, FLOAT_ANGLE);

    // On a wall, recentring to a heading along it.
    aim.settings.recenter = true;
    dg_aim_input input = {.up = vec3_narrow(in_space(space, 3, 0, 0)),
                          .heading = vec3_narrow(in_space(space, 100, 500, 0))};
    CHECK_OK(dg_aim_apply(&aim, &input, 60));
    CHECK_VEC_NEAR(vec3_widen(basis_of(&aim).up), axis_of(space->right), FLOAT_ANGLE);
    CHECK_VEC_NEAR(vec3_widen(basis_of(&aim).forward), axis_of(space->up), FLOAT_ANGLE);

    dg_vec3 wanted = vec3_narrow(in_space(space, 2, -3, 6));
    CHECK_OK(dg_aim_turn_towards(&aim, &wanted, 0));
    CHECK_VEC_NEAR(direction_of(&aim), vec3_scale(vec3_widen(wanted), 1.0 / 7), FLOAT_ANGLE);
}

Test(basis, is_the_same_in_all_48_host_spaces) {
    int count = 0;
    for (int code = 0; code < 7 * 7 * 7; code++) {
        dg_space space = {code % 7 - 3, code / 7 % 7 - 3, code / 49 - 3, 100};
        if (fabs((double)space.right * space.up * space.forward) != 6) continue;
        check_space(&space);
        count++;
    }
    CHECK(count == 48);
}

Test(basis, keeps_its_heading_looking_straight_up_or_down) {
    for (int way = -1; way <= 1; way += 2) {
        dg_aim aim = level_aim();
        aim.settings.pitch_min = dg_radians(-90);
        aim.settings.pitch_max = dg_radians(90);
        aim.yaw = DEG(90);
        CHECK_OK(dg_aim_turn_towards(&aim, &(dg_vec3){0, (float)way, 0}, 0));
        CHECK_VEC_NEAR(direction_of(&aim), xyz(0, way, 0), FLOAT_ANGLE);
        CHECK_VEC_NEAR(vec3_widen(basis_of(&aim).forward), xyz(-1, 0, 0), FLOAT_ANGLE);
        CHECK_VEC_NEAR(vec3_widen(basis_of(&aim).right), xyz(0, 0, -1), FLOAT_ANGLE);
    }
}

Test(basis, movement_is_level_and_no_faster_on_a_diagonal) {
    dg_aim aim = dg_aim_default(NULL);
    aim.yaw = DEG(90);
    aim.level = (dg_quat){0};
    dg_vec3 move;
    CHECK_OK(dg_aim_movement(&aim, &(dg_vec2){0, 0.5f}, &move));
    CHECK_VEC_NEAR(vec3_widen(move), xyz(-0.5, 0, 0), FLOAT_ANGLE);
    CHECK_OK(dg_aim_movement(&aim, &(dg_vec2){1, 1}, &move));
    CHECK_VEC_NEAR(vec3_widen(move), xyz(-sqrt(0.5), 0, -sqrt(0.5)), FLOAT_ANGLE);
    CHECK_STATUS(dg_aim_movement(&aim, &(dg_vec2){NAN, 1}, &move), DG_ERROR_ARGUMENT);
}

Test(up, carries_the_aim_round_a_loop_without_a_flip) {
    dg_aim aim = level_aim();
    for (int degrees = 1; degrees <= 720; degrees++) {
        double s = sin(DEG(degrees));
        double c = cos(DEG(degrees));
        CHECK_OK(dg_aim_apply(&aim, &(dg_aim_input){.up = {0, (float)c, (float)s}}, 0.01));
        CHECK_VEC_NEAR(direction_of(&aim), xyz(0, s, -c), 1e-5);
        CHECK_VEC_NEAR(vec3_widen(basis_of(&aim).right), xyz(1, 0, 0), 1e-5);
    }
}

Test(up, walking_ahead_on_a_planet_follows_a_great_circle) {
    rng r = {4};
    for (int trial = 0; trial < 10; trial++) {
        dg_aim aim = level_aim();
        aim.yaw = random_between(&r, -3, 3);
        vec3 place = random_direction(&r);
        CHECK_OK(dg_aim_apply(&aim, &(dg_aim_input){.up = vec3_narrow(place)}, 0));
        vec3 start = place;
        vec3 ahead = direction_of(&aim);
        for (int step = 1; step <= 1000; step++) {
            double arc = DG_TAU / 1000;
            place = vec3_along(vec3_scale(place, cos(arc)), direction_of(&aim), sin(arc));
            CHECK_OK(dg_aim_apply(&aim, &(dg_aim_input){.up = vec3_narrow(place)}, 0.01));
            vec3 expected = vec3_along(vec3_scale(start, cos(arc * step)), ahead, sin(arc * step));
            CHECK_VEC_NEAR(place, expected, 1e-4);
        }
    }
}

Test(up, reversed_gravity_rolls_the_view_and_keeps_its_heading) {
    dg_aim aim = level_aim();
    aim.yaw = 1;
    CHECK_OK(dg_aim_apply(&aim, &(dg_aim_input){.up = {1, 2, 3}}, 0));
    dg_movement_basis before = basis_of(&aim);
    CHECK_OK(dg_aim_apply(&aim, &(dg_aim_input){.up = {-1, -2, -3}}, 0));
    CHECK_VEC_NEAR(vec3_widen(basis_of(&aim).forward), vec3_widen(before.forward), FLOAT_ANGLE);
    CHECK_VEC_NEAR(vec3_widen(basis_of(&aim).up), vec3_scale(vec3_widen(before.up), -1),
                   FLOAT_ANGLE);
}

Test(basis, a_character_takes_the_yaw_and_a_flier_the_pitch_too_in_every_space) {
    const double yaw = 0.7;
    const double pitch = -0.4;
    const vec3 ahead = {-sin(yaw), 0, -cos(yaw)};
    const vec3 sight = vec3_along(vec3_scale(ahead, cos(pitch)), VEC3_UP, sin(pitch));
    const vec3 right = vec3_cross(ahead, VEC3_UP);
    for (int i = 0; i < AXIS_CHOICES; i++) {
        dg_space space = nth_space(i, 100);
        dg_aim aim = dg_aim_default(&space);
        CHECK_OK(dg_aim_set(&aim, yaw, pitch));

        dg_quat q;
        CHECK_OK(dg_aim_body_rotation(&aim, &q));
        quat body = {q.x, q.y, q.z, q.w};
        vec3 up = along_host_axes(&space, VEC3_UP);
        CHECK_VEC_NEAR(quat_rotate(body, up), up, 1e-6);
        CHECK_VEC_NEAR(quat_rotate(body, along_host_axes(&space, VEC3_FORWARD)),
                       along_host_axes(&space, ahead), 1e-6);

        dg_movement_basis basis;
        CHECK_OK(dg_aim_flight_basis(&aim, &basis));
        CHECK_VEC_NEAR(vec3_widen(basis.forward), along_host_axes(&space, sight), 1e-6);
        CHECK_VEC_NEAR(vec3_widen(basis.right), along_host_axes(&space, right), 1e-6);
        CHECK_VEC_NEAR(vec3_widen(basis.up), along_host_axes(&space, vec3_cross(right, sight)),
                       1e-6);
    }
}
