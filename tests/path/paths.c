#include "path/shapes.h"
#include "support/counting_allocator.h"
#include "support/spaces.h"

static dg_path *path;
static void destroy_path(void) { dg_path_destroy(path); }
TestSuite(paths, .fini = destroy_path);

static const dg_path_point KNOT[] = {{AT(0, 0, 0)},   {AT(9, 5, -2)},   {AT(12, -3, -11)},
                                     {AT(2, 6, -14)}, {AT(-6, -4, -9)}, {AT(-2, 7, 3)}};

// The most that the frame turns in one of `steps` equal steps.
static double sharpest_turn(int steps) {
    double step = dg_path_length(path) / steps;
    double most = 0;
    for (int i = 0; i < steps; i++)
        most = fmax(most, angle_between(path_at(path, i * step).pose.rotation,
                                        path_at(path, (i + 1) * step).pose.rotation));
    return most;
}

static void check_upright_throughout(void) {
    for (int i = 0; i <= 200; i++) {
        dg_path_sample s = path_at(path, dg_path_length(path) * i / 200);
        CHECK_VEC_NEAR(axis_of(s.pose, VEC3_UP), VEC3_UP, 1e-6);
        CHECK_VEC_NEAR(axis_of(s.pose, VEC3_FORWARD), vec3_widen(s.tangent), 1e-6);
    }
}

Test(paths, speed_is_constant_over_very_uneven_points) {
    const dg_path_point points[] = {{AT(0, 0, 0), .handle_out = {0.001, 0, 0}},
                                    {AT(0.01, 0, 0), .handle_out = {90, 0, 0}},
                                    {AT(100, 5, -20), .handle_in = {-0.1, 0, 0}},
                                    {AT(100.2, 5, -20.1)},
                                    {AT(103, 6, -22)},
                                    {AT(600, -40, -300)}};
    for (dg_path_kind kind = 0; kind <= DG_PATH_BEZIER; kind++) {
        dg_path *uneven = make_path((dg_path_def){.kind = kind, POINTS(points)});
        for (uint32_t k = 0; k + 1 < COUNT(points); k++) {
            double start;
            double end;
            CHECK_OK(dg_path_point_distance(uneven, k, &start));
            CHECK_OK(dg_path_point_distance(uneven, k + 1, &end));
            CHECK_VEC_NEAR(path_at(uneven, end).pose.position, points[k + 1].position, 1e-9);
            double step = (end - start) / 1000;
            for (int i = 0; i < 1000; i++) {
                // A chord is shorter than its arc, so in a tight bend it must be short to measure
                // it.
                double distance = start + i * step;
                double moved = vec3_distance(path_at(uneven, distance).pose.position,
                                             path_at(uneven, distance + step / 100).pose.position);
                CHECK_NEAR(moved / (step / 100), 1, 1e-3);
            }
        }
        dg_path_destroy(uneven);
    }
}

Test(paths, a_parabola_has_the_length_of_its_formula) {
    const dg_path_point points[] = {{.handle_out = {1.0 / 3, 0, 0}},
                                    {AT(1, 1, 0), .handle_in = {-1.0 / 3, -2.0 / 3, 0}}};
    path = make_path((dg_path_def){.kind = DG_PATH_BEZIER, POINTS(points)});
    CHECK_NEAR(dg_path_length(path), sqrt(5) / 2 + asinh(2) / 4, 1e-10);
}

Test(paths, straight_runs_and_inflections_do_not_flip_the_frame) {
    const dg_path_point points[] = {{AT(0, 0, 0)},   {AT(0, 0, -5)},  {AT(0, 0, -10)},
                                    {AT(0, 0, -15)}, {AT(4, 0, -20)}, {AT(-4, 0, -25)},
                                    {AT(0, 0, -30)}};
    path = make_path((dg_path_def){POINTS(points)});
    check_upright_throughout();
}

Test(paths, a_frame_is_upright_by_the_paths_own_up_in_every_space) {
    const vec3 wall = {1, 0, 0};
    for (int n = 0; n < 2 * AXIS_CHOICES; n++) {
        dg_space space = nth_space(n / 2, 1);
        dg_path_point points[3] = {0};
        points[1].position = in_host_space(&space, xyz(0, 1, -5));
        points[2].position = in_host_space(&space, xyz(0, 6, -7));
        dg_vec3 up = vec3_narrow(along_host_axes(&space, vec3_scale(wall, 3)));
        dg_path_destroy(path);
        path = make_path((dg_path_def){.space = space, .frame = n % 2, .up = up, POINTS(points)});
        for (int distance = 0; distance < 10; distance++)
            CHECK_VEC_NEAR(axis_of(path_at(path, distance).pose, along_host_axes(&space, VEC3_UP)),
                           along_host_axes(&space, wall), 1e-6);
    }
}

Test(paths, a_reversal_turns_round_and_stays_upright) {
    const dg_path_point points[] = {{AT(0, 0, 0)}, {AT(10, 0, 0)}, {AT(0, 0, 0)}};
    path = make_path((dg_path_def){POINTS(points)});
    CHECK_NEAR(dg_path_length(path), 20, 1e-9);
    CHECK_NEAR(path_at(path, 10.5).tangent.x, -1, 1e-6);
    check_upright_throughout();
}

Test(paths, a_cusp_in_a_vertical_plane_does_not_turn_the_frame_over) {
    // (t^2, t^3) for t from -1 to 2, whose cusp is a third of the way along.
    const dg_path_point points[] = {{AT(1, -1, 0), .handle_out = {-2, 3, 0}},
                                    {AT(4, 8, 0), .handle_in = {-4, -12, 0}}};
    path = make_path((dg_path_def){.kind = DG_PATH_BEZIER, POINTS(points)});
    double to_cusp = (pow(13, 1.5) - 8) / 27;
    CHECK_NEAR(dg_path_length(path), to_cusp + (pow(40, 1.5) - 8) / 27, 1e-7);
    CHECK_VEC_NEAR(path_at(path, to_cusp).pose.position, VEC3_ZERO, 1e-7);
    CHECK_AT_LEAST(axis_of(path_at(path, to_cusp - 0.01).pose, VEC3_UP).y, 0.98);
    CHECK_AT_LEAST(axis_of(path_at(path, to_cusp + 0.01).pose, VEC3_UP).y, 0.98);
}

Test(paths, a_vertical_loop_is_ridden_upside_down_at_the_top) {
    const dg_path_point points[] = {{AT(0, 0, 0)}, {AT(0, 5, -5)}, {AT(0, 10, 0)}, {AT(0, 5, 5)}};
    path = make_path((dg_path_def){.closed = true, POINTS(points)});
    CHECK_NEAR(axis_of(path_at(path, dg_path_length(path) / 2).pose, VEC3_UP).y, -1, 1e-6);
    // It turns no faster than it bends, which is most at its points: 20 m/s^2 at 5 m/s.
    CHECK_AT_MOST(sharpest_turn(1000), 20.0 / (5 * 5) * dg_path_length(path) / 1000);
}

Test(paths, a_twisted_loop_has_no_seam_in_position_or_roll) {
    dg_path_point points[COUNT(KNOT)];
    for (uint32_t i = 0; i < COUNT(KNOT); i++)
        points[i] = (dg_path_point){.position = KNOT[i].position, .roll = i};
    for (dg_path_frame frame = 0; frame <= DG_PATH_FRAME_UPRIGHT; frame++) {
        dg_path_destroy(path);
        path = make_path((dg_path_def){.closed = true, .frame = frame, POINTS(points)});
        dg_pose before = path_at(path, -1e-6).pose;
        dg_pose after = path_at(path, 1e-6).pose;
        CHECK_NEAR(vec3_distance(before.position, after.position), 2e-6, 1e-9);
        CHECK_AT_MOST(angle_between(before.rotation, after.rotation), 2e-5);
        // Without a jump anywhere, shorter steps turn less in proportion.
        CHECK_AT_MOST(sharpest_turn(8000), 0.6 * sharpest_turn(4000));
    }
}

Test(paths, a_helix_twists_a_transported_frame_by_its_torsion_and_not_an_upright_one) {
    dg_path_point points[97];
    for (int i = 0; i < 97; i++)
        points[i] = (dg_path_point){
            AT(4 * cos(i * DG_TAU / 48), i * DG_TAU / 48, 4 * sin(i * DG_TAU / 48))};
    for (dg_path_frame frame = 0; frame <= DG_PATH_FRAME_UPRIGHT; frame++) {
        dg_path_destroy(path);
        path = make_path((dg_path_def){.frame = frame, POINTS(points)});
        dg_pose one = path_at(path, 5).pose;
        dg_pose next = path_at(path, 5 + DG_TAU * sqrt(17)).pose;
        CHECK_NEAR(angle_between(one.rotation, next.rotation), frame ? 0 : DG_TAU / sqrt(17), 5e-3);
        if (frame) CHECK_NEAR(axis_of(next, VEC3_RIGHT).y, 0, 1e-3);
    }
}

Test(paths, the_nearest_place_is_that_of_a_brute_force_search) {
    path = make_path((dg_path_def){.closed = true, POINTS(KNOT)});
    for (int k = 0; k < 12; k++) {
        vec3 point = {9 * sin(k), 4 * cos(k * 3), -6 + 9 * cos(k * 2)};
        double best = HUGE_VAL;
        for (int i = 0; i < 2000; i++)
            best = fmin(
                best,
                vec3_distance(point, path_at(path, dg_path_length(path) * i / 2000).pose.position));
        dg_path_sample found;
        CHECK_OK(dg_path_nearest(path, &point, NULL, &found));
        CHECK_BETWEEN(vec3_distance(point, found.pose.position), best - 0.01, best + 1e-9);
    }
}

Test(paths, a_search_from_a_place_gets_round_the_inside_of_a_corner) {
    const dg_path_point points[] = {{AT(0, 0, 0)}, {AT(10, 0, 0)}, {AT(10, 0, 50)}};
    path = make_path((dg_path_def){.kind = DG_PATH_POLYLINE, POINTS(points)});
    dg_path_sample found;
    CHECK_OK(dg_path_nearest(path, &(vec3){8, 0, 5}, &(double){8}, &found));
    CHECK_NEAR(found.distance, 15, 1e-9);
}

Test(paths, every_space_gives_the_same_path) {
    path = make_path((dg_path_def){.closed = true, POINTS(KNOT)});
    dg_pose expected = path_at(path, 30).pose;
    for (int n = 0; n < AXIS_CHOICES; n++) {
        dg_space space = nth_space(n, 100);
        dg_path_point points[COUNT(KNOT)];
        for (uint32_t i = 0; i < COUNT(KNOT); i++)
            points[i] = (dg_path_point){.position = in_host_space(&space, KNOT[i].position)};
        dg_path *other = make_path((dg_path_def){.space = space, .closed = true, POINTS(points)});
        dg_pose pose = path_at(other, 3000).pose;
        CHECK_VEC_NEAR(pose.position, in_host_space(&space, expected.position), 1e-6);
        CHECK_VEC_NEAR(axis_of(pose, along_host_axes(&space, VEC3_UP)),
                       along_host_axes(&space, axis_of(expected, VEC3_UP)), 1e-5);
        CHECK(dg_path_revision(other) != dg_path_revision(path));
        dg_path_destroy(other);
    }
}

static void check_refused(dg_path_def def, const char *field, const char *words) {
    dg_error error;
    CHECK_STATUS(dg_path_create(&path, &def, NULL, &error), DG_ERROR_ARGUMENT);
    cr_assert_str_eq(error.field, field);
    CHECK_CONTAINS(error.message, words);
}

Test(paths, a_fault_names_its_point_and_plain_repeats_are_accepted) {
    dg_path_point points[] = {
        {AT(0, 0, 0)}, {AT(0, 0, 0)}, {AT(3, 0, 0)}, {AT(3, 0, 4)}, {AT(0, 0, 0)}};
    check_refused((dg_path_def){.points = points, .point_count = 1}, "points[1]", "at least two");
    check_refused((dg_path_def){.points = points, .point_count = 2}, "points[1]", "no length");
    points[1].roll = 1;
    check_refused((dg_path_def){POINTS(points)}, "points[1]", "another roll");
    points[1].roll = NAN;
    check_refused((dg_path_def){POINTS(points)}, "points[1]", "not finite");
    points[1].roll = 0;
    path = make_path((dg_path_def){.kind = DG_PATH_POLYLINE, .closed = true, POINTS(points)});
    CHECK_NEAR(dg_path_length(path), 12, 1e-12);
    CHECK(dg_path_definition(path)->point_count == 5 && dg_path_definition(path)->points != points);
}

Test(paths, running_out_of_memory_leaks_nothing) {
    for (size_t fail_at = 1; fail_at <= 4; fail_at++) {
        allocation_counts counts = {.fail_at = fail_at};
        dg_allocator allocator = counting_allocator(&counts);
        CHECK_STATUS(dg_path_create(&path, &(dg_path_def){POINTS(KNOT)}, &allocator, NULL),
                     DG_ERROR_MEMORY);
        CHECK(counts.live_bytes == 0 && !path);
    }
}
