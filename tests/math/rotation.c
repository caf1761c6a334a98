#include "support/check.h"
#include "support/random.h"

#include <float.h>

// Rodrigues' formula, which uses no quaternion.
static vec3 turn_about(vec3 v, vec3 axis, double angle) {
    vec3 result = vec3_along(vec3_scale(v, cos(angle)), vec3_cross(axis, v), sin(angle));
    return vec3_along(result, axis, vec3_dot(axis, v) * (1 - cos(angle)));
}

static quat widen(dg_quat q) { return (quat){q.x, q.y, q.z, q.w}; }
static dg_quat times(dg_quat q, double factor) { return quat_narrow(quat_scale(widen(q), factor)); }
static bool same(dg_quat a, dg_quat b) {
    return a.x == b.x && a.y == b.y && a.z == b.z && a.w == b.w;
}

static void check_same_rotation(quat actual, quat expected, double tolerance) {
    CHECK_VEC_NEAR(quat_rotate(actual, VEC3_RIGHT), quat_rotate(expected, VEC3_RIGHT), tolerance);
    CHECK_VEC_NEAR(quat_rotate(actual, VEC3_UP), quat_rotate(expected, VEC3_UP), tolerance);
}

static vec3 rotated(dg_quat q, vec3 v) {
    dg_vec3 given = vec3_narrow(v);
    dg_vec3 result = {0};
    CHECK_OK(dg_quat_rotate(&q, &given, &result));
    return vec3_widen(result);
}

static dg_quat slerp(dg_quat from, dg_quat to, float t) {
    dg_quat result = {0};
    CHECK_OK(dg_quat_slerp(&from, &to, t, &result));
    return result;
}

Test(rotation, rotating_matches_rodrigues_formula) {
    rng r = {1};
    for (int i = 0; i < 1000; i++) {
        vec3 axis = random_direction(&r);
        double angle = random_between(&r, -7, 7);
        vec3 v = random_in_cube(&r, 1);
        quat q = dg_quat_about(axis, angle);
        CHECK_VEC_NEAR(quat_rotate(q, v), turn_about(v, axis, angle), 1e-14);
        CHECK_VEC_NEAR(quat_unrotate(q, v), turn_about(v, axis, -angle), 1e-14);
        CHECK_VEC_NEAR(rotated(quat_narrow(q), v), turn_about(v, axis, angle), 1e-6);
    }
}

Test(rotation, roll_comes_first_then_pitch_then_yaw) {
    rng r = {2};
    for (int i = 0; i < 1000; i++) {
        vec3 angles = random_in_cube(&r, 4);
        vec3 v = random_direction(&r);
        vec3 expected = turn_about(v, VEC3_BACK, angles.z);
        expected = turn_about(turn_about(expected, VEC3_RIGHT, angles.x), VEC3_UP, angles.y);
        quat q = dg_quat_yaw_pitch_roll(angles.y, angles.x, angles.z);
        CHECK_VEC_NEAR(quat_rotate(q, v), expected, 1e-14);
    }
}

Test(rotation, zeros_mean_no_rotation_and_a_length_near_one_is_normalised) {
    CHECK_VEC_NEAR(rotated((dg_quat){0}, xyz(1, 2, 3)), xyz(1, 2, 3), 0);
    dg_quat left = quat_narrow(dg_quat_about(VEC3_UP, DG_PI / 2));
    CHECK_VEC_NEAR(rotated(times(left, 1.009), VEC3_FORWARD), xyz(-1, 0, 0), 1e-7);
    CHECK_VEC_NEAR(rotated(times(left, 0.991), VEC3_FORWARD), xyz(-1, 0, 0), 1e-7);
}

Test(rotation, invalid_input_fails_and_changes_nothing) {
    const dg_quat bad[] = {{NAN, 0, 0, 1},    {0, INFINITY, 0, 1}, {0, 0, 0, 1.011f},
                           {0, 0, 0, 0.989f}, {0, 0, 1e-30f, 0},   {FLT_MAX, 0, 0, FLT_MAX}};
    const dg_quat good = {0, 0, 0, 1};
    dg_vec3 v = {1, 2, 3};
    dg_quat q = {4, 5, 6, 7};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        CHECK_STATUS(dg_quat_rotate(&bad[i], &v, &v), DG_ERROR_ARGUMENT);
        CHECK_STATUS(dg_quat_slerp(&bad[i], &good, 0.5f, &q), DG_ERROR_ARGUMENT);
        CHECK_STATUS(dg_quat_slerp(&good, &bad[i], 0.5f, &q), DG_ERROR_ARGUMENT);
    }
    CHECK_STATUS(dg_quat_rotate(&good, &(dg_vec3){.y = NAN}, &v), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_quat_rotate(&good, &(dg_vec3){.z = 2e12f}, &v), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_quat_rotate(NULL, &v, &v), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_quat_rotate(&good, &v, NULL), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_quat_slerp(&good, &good, NAN, &q), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_quat_slerp(&good, &good, -0.01f, &q), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_quat_slerp(&good, &good, 1.01f, &q), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_quat_slerp(&good, NULL, 0, &q), DG_ERROR_ARGUMENT);
    CHECK_VEC_NEAR(vec3_widen(v), xyz(1, 2, 3), 0);
    CHECK(same(q, (dg_quat){4, 5, 6, 7}));
}

Test(rotation, very_long_and_very_short_vectors_keep_their_accuracy) {
    dg_quat left = quat_narrow(dg_quat_about(VEC3_UP, DG_PI / 2));
    CHECK_VEC_NEAR(rotated(left, xyz(0, 0, -1e12)), xyz(-1e12, 0, 0), 1e5);
    CHECK_VEC_NEAR(rotated(left, xyz(0, 0, -1e-30)), xyz(-1e-30, 0, 0), 1e-37);
}

Test(rotation, a_quaternion_and_its_negative_give_identical_results) {
    rng r = {3};
    for (int i = 0; i < 1000; i++) {
        dg_quat a = quat_narrow(random_rotation(&r));
        dg_quat b = quat_narrow(random_rotation(&r));
        vec3 v = random_in_cube(&r, 10);
        CHECK_VEC_NEAR(rotated(times(a, -1), v), rotated(a, v), 0);
        CHECK(same(slerp(times(a, -1), b, 0.3f), slerp(a, b, 0.3f)));
        CHECK(same(slerp(a, times(b, -1), 0.3f), slerp(a, b, 0.3f)));
        check_same_rotation(widen(slerp(a, times(a, -1), 0.5f)), widen(a), 1e-6);
    }
}

Test(rotation, slerp_takes_the_shortest_arc_at_constant_speed) {
    rng r = {4};
    for (int i = 0; i < 1000; i++) {
        quat from = random_rotation(&r);
        vec3 axis = random_direction(&r);
        double angle = 3.14 * pow(10, random_between(&r, -2, 0) * (i % 5));
        float t = (float)(i % 11) / 10;
        quat the_long_way = quat_mul(dg_quat_about(axis, angle - DG_TAU), from);
        dg_quat result = slerp(quat_narrow(from), quat_narrow(the_long_way), t);
        check_same_rotation(widen(result), quat_mul(dg_quat_about(axis, angle * t), from), 1e-6);
    }
}

Test(rotation, slerp_through_half_a_turn_uses_the_axis_that_starts_positive) {
    const vec3 axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0.6, -0.8, 0}, {0, 0.6, -0.8}};
    for (int i = 0; i < 10; i++) {
        vec3 axis = axes[i / 2];
        dg_quat half_turn = times(quat_narrow((quat){axis.x, axis.y, axis.z, 0}), i % 2 ? -1 : 1);
        dg_quat middle = slerp((dg_quat){0, 0, 0, 1}, half_turn, 0.5f);
        check_same_rotation(widen(middle), dg_quat_about(axis, DG_PI / 2), 1e-6);
    }
}

Test(rotation, a_turn_vector_survives_the_round_trip) {
    rng r = {5};
    for (int i = 0; i < 1000; i++) {
        double angle = 3.14 * pow(10, -(i % 20));
        vec3 turn = vec3_scale(random_direction(&r), angle);
        quat q = dg_quat_from_turn(turn);
        CHECK_VEC_NEAR(dg_quat_to_turn(q), turn, angle * 1e-14);
        CHECK_VEC_NEAR(dg_quat_to_turn(quat_scale(q, -1)), turn, angle * 1e-14);
    }
    CHECK(vec3_is_zero(dg_quat_to_turn(dg_quat_from_turn(VEC3_ZERO))));
}

Test(rotation, the_rotation_between_directions_is_the_shortest_even_near_half_a_turn) {
    rng r = {6};
    for (int i = 0; i < 1000; i++) {
        vec3 from = random_direction(&r);
        vec3 axis = vec3_direction(vec3_cross(from, random_direction(&r)), VEC3_UP);
        double angle = i % 2 ? random_between(&r, 0, DG_PI) : DG_PI - pow(10, -(i / 2 % 17));
        vec3 to = turn_about(from, axis, angle);
        quat q = dg_quat_between(from, to, random_direction(&r));
        CHECK_VEC_NEAR(quat_rotate(q, from), to, 2e-8);
        CHECK_NEAR(vec3_length(dg_quat_to_turn(q)), angle, 2e-8);
    }
}

Test(rotation, opposite_directions_turn_about_the_given_axis_or_any_that_works) {
    quat q = dg_quat_between(VEC3_FORWARD, VEC3_BACK, xyz(0, 0.6, 0.8));
    check_same_rotation(q, dg_quat_about(VEC3_UP, DG_PI), 1e-15);
    const vec3 directions[] = {VEC3_RIGHT, VEC3_UP, VEC3_BACK};
    for (int i = 0; i < 3; i++) {
        vec3 opposite = vec3_scale(directions[i], -1);
        q = dg_quat_between(directions[i], opposite, directions[i]);
        CHECK_VEC_NEAR(quat_rotate(q, directions[i]), opposite, 1e-15);
    }
}

Test(rotation, look_angles_point_along_the_direction_and_keep_the_yaw_at_a_pole) {
    rng r = {7};
    for (int i = 0; i < 1000; i++) {
        vec3 direction = random_direction(&r);
        dg_yaw_pitch look = dg_look_angles(vec3_scale(direction, pow(10, i % 25 - 12)), 0);
        quat q = dg_quat_yaw_pitch(look.yaw, look.pitch);
        CHECK_VEC_NEAR(quat_rotate(q, VEC3_FORWARD), direction, 1e-14);
    }
    dg_yaw_pitch down = dg_look_angles(xyz(1e-12, -1, 0), 0.7);
    CHECK(down.yaw == 0.7);
    CHECK_NEAR(down.pitch, -DG_PI / 2, 1e-11);
}

Test(shortest_arc, matches_the_remainder_of_a_whole_turn) {
    rng r = {8};
    for (int i = 0; i < 10000; i++) {
        vec3 angles = random_in_cube(&r, pow(10, i % 13));
        double arc = NAN;
        CHECK_OK(dg_shortest_arc(angles.x, angles.y, &arc));
        CHECK_NEAR(arc, remainder(angles.y - angles.x, DG_TAU), 1e-15);
    }
}

Test(shortest_arc, half_a_turn_is_positive_either_way) {
    for (int half_turns = -3; half_turns <= 3; half_turns += 2) {
        double arc = NAN;
        CHECK_OK(dg_shortest_arc(0, half_turns * DG_PI, &arc));
        CHECK(arc == DG_PI);
    }
}

Test(shortest_arc, invalid_input_fails_and_changes_nothing) {
    double arc = 5;
    CHECK_STATUS(dg_shortest_arc(NAN, 0, &arc), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_shortest_arc(0, HUGE_VAL, &arc), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_shortest_arc(-DBL_MAX, DBL_MAX, &arc), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_shortest_arc(0, 1, NULL), DG_ERROR_ARGUMENT);
    CHECK(arc == 5);
}

Test(rotation, the_axes_are_those_of_a_whole_rotation) {
    rng random = {11};
    for (int i = 0; i < 100; i++) {
        vec3 axis = random_direction(&random);
        double angle = random_between(&random, -DG_PI, DG_PI);
        quat q = dg_quat_about(axis, angle);
        CHECK_VEC_NEAR(quat_right(q), turn_about(VEC3_RIGHT, axis, angle), 1e-14);
        CHECK_VEC_NEAR(quat_up(q), turn_about(VEC3_UP, axis, angle), 1e-14);
        CHECK_VEC_NEAR(quat_back(q), turn_about(VEC3_BACK, axis, angle), 1e-14);
        CHECK_VEC_NEAR(quat_forward(q), turn_about(VEC3_FORWARD, axis, angle), 1e-14);
    }
}
