#include "path/shapes.h"
#include "support/spaces.h"

static dg_sequence *sequence;
static void destroy_sequence(void) { dg_sequence_destroy(sequence); }
TestSuite(sequences, .fini = destroy_sequence);

static dg_sequence_sample at(double time) {
    dg_sequence_sample sample = {0};
    CHECK_OK(dg_sequence_at(sequence, NULL, time, &sample));
    return sample;
}

static vec3 spin_between(double from, double to) {
    return vec3_scale(turn_between(at(from).pose.rotation, at(to).pose.rotation), 1 / (to - from));
}

Test(sequences, tangents_give_the_cubic_that_they_came_from) {
    const dg_key cube[] = {
        {.time = 1, .value = {1}, SMOOTH, .has_tangents = true, .tangent_out = {3}},
        {.time = 3, .value = {27}, .has_tangents = true, .tangent_in = {27}}};
    sequence = make_sequence((dg_sequence_def){KEYS(VALUE_1, cube)});
    for (int i = 0; i < 40; i++)
        CHECK_NEAR(at(i / 10.0).values[DG_TRACK_VALUE_1], pow(dg_clamp(i / 10.0, 1, 3), 3), 1e-12);
}

Test(sequences, a_smooth_number_does_not_overshoot_its_keys) {
    const dg_key keys[] = {
        {.time = 0, SMOOTH}, {.time = 0.1, .value = {10}, SMOOTH}, {.time = 5, .value = {10.1}}};
    sequence = make_sequence((dg_sequence_def){KEYS(EXPOSURE, keys)});
    for (int i = 1; i <= 100; i++)
        CHECK_BETWEEN(at(i / 20.0).values[DG_TRACK_EXPOSURE],
                      at((i - 1) / 20.0).values[DG_TRACK_EXPOSURE], 10.1 + 1e-12);
}

Test(sequences, crowded_keys_are_all_found) {
    dg_key keys[300];
    for (int i = 0; i < 300; i++) keys[i] = (dg_key){.time = pow(1.05, i), .value = {i}};
    sequence = make_sequence((dg_sequence_def){KEYS(VALUE_2, keys)});
    for (int i = 0; i < 299; i++)
        CHECK_NEAR(at((keys[i].time + keys[i + 1].time) / 2).values[DG_TRACK_VALUE_2], i + 0.5,
                   1e-9);
}

Test(sequences, winding_makes_a_long_turn_to_the_left_in_every_space) {
    const dg_key keys[] = {{.value = {0, 0, 0, 1}, .winding = 2},
                           {.time = 8, .value = {0, 0, 0, -1}}};
    for (int n = 0; n < AXIS_CHOICES; n++) {
        dg_space space = nth_space(n, 1);
        dg_sequence_destroy(sequence);
        sequence = make_sequence((dg_sequence_def){.space = space, KEYS(ROTATION, keys)});
        CHECK_VEC_NEAR(axis_of(at(5).pose, along_host_axes(&space, VEC3_FORWARD)),
                       along_host_axes(&space, xyz(-1, 0, 0)), 1e-6);
    }
}

Test(sequences, a_smooth_loop_keeps_its_rates_through_keys_and_the_seam) {
    const dg_key turns[] = {{.value = {0, 0, 0, 1}, SMOOTH},
                            {.time = 1, .value = {0.6, 0, 0, 0.8}, SMOOTH},
                            {.time = 3, .value = {0, -0.8, 0, -0.6}, SMOOTH},
                            {.time = 4, .value = {0, 0, 0, 1}}};
    const dg_key places[] = {{SMOOTH},
                             {.time = 1, .value = {3, 0, 0}, SMOOTH},
                             {.time = 3, .value = {0, 2, 1}, SMOOTH},
                             {.time = 4}};
    sequence = make_sequence(
        (dg_sequence_def){.loop = true, KEYS(ROTATION, turns), KEYS(POSITION, places)});
    const double h = 1e-3;
    for (int t = 0; t < 4; t++) {
        CHECK_VEC_NEAR(spin_between(t - h, t), spin_between(t, t + h), 0.02);
        CHECK_VEC_NEAR(vec3_lerp(at(t - h).pose.position, at(t + h).pose.position, 0.5),
                       at(t).pose.position, 0.02 * h);
    }
}

Test(sequences, a_cut_divides_every_track) {
    const dg_key doubled[] = {{SMOOTH},
                              {.time = 2, .value = {2}},
                              {.time = 2, .value = {50}, SMOOTH},
                              {.time = 4, .value = {40}}};
    const dg_key across[] = {{.time = 1, .value = {1}}, {.time = 3, .value = {3}}};
    sequence = make_sequence((dg_sequence_def){
        .cuts = &(double){2}, .cut_count = 1, KEYS(POSITION, doubled), KEYS(VALUE_1, across)});
    CHECK_NEAR(at(1.9).pose.position.x, 1.9, 1e-12);
    CHECK_NEAR(at(2).pose.position.x, 50, 0);
    CHECK_NEAR(at(2.2).pose.position.x, 49, 1e-12);
    CHECK(at(1.9).values[DG_TRACK_VALUE_1] == 1 && at(2).values[DG_TRACK_VALUE_1] == 3);
    CHECK(at(1.9).segment == 0 && at(2).segment == 1);
}

Test(sequences, a_step_of_the_pose_starts_a_segment) {
    const dg_key keys[] = {{.interpolation = DG_INTERPOLATION_STEP}, {.time = 1, .value = {5}}};
    sequence = make_sequence((dg_sequence_def){KEYS(POSITION, keys), KEYS(EXPOSURE, keys)});
    CHECK(at(0.99).pose.position.x == 0 && at(0.99).segment == 0);
    CHECK(at(1).pose.position.x == 5 && at(1).segment == 1);
}

static void check_refused(dg_sequence_def def, const char *field, const char *words) {
    dg_error error;
    CHECK_STATUS(dg_sequence_create(&sequence, &def, NULL, &error), DG_ERROR_ARGUMENT);
    cr_assert_str_eq(error.field, field);
    CHECK_CONTAINS(error.message, words);
}

Test(sequences, a_fault_names_its_key_and_plain_repeats_are_accepted) {
    dg_key keys[] = {{SMOOTH}, {.time = 2, .value = {4}, SMOOTH}, {.time = 1, .value = {5}}};
    check_refused((dg_sequence_def){KEYS(POSITION, keys)}, "position[2]", "earlier");
    keys[2].time = 2;
    check_refused((dg_sequence_def){KEYS(ROLL, keys)}, "roll[2]", "another value");
    check_refused((dg_sequence_def){KEYS(FOV_Y, keys)}, "fov_y[0]", "1deg");
    check_refused((dg_sequence_def){KEYS(ROTATION, keys)}, "rotation[1]", "unit quaternion");
    check_refused((dg_sequence_def){.cuts = (double[]){2, 1}, .cut_count = 2}, "cuts[1]", "later");
    check_refused((dg_sequence_def){0}, "duration", "no keys");
    keys[2].value[0] = 4;
    sequence = make_sequence((dg_sequence_def){KEYS(POSITION, keys)});
    CHECK_NEAR(at(1).pose.position.x, 2, 1e-12);
}

Test(sequences, last_until_their_last_key_unless_given_a_duration) {
    const dg_key keys[] = {{.time = 1}, {.time = 2.5}};
    sequence = make_sequence((dg_sequence_def){KEYS(VALUE_1, keys)});
    CHECK(dg_sequence_duration(sequence) == 2.5 && dg_sequence_duration(NULL) == 0);
    dg_sequence_destroy(sequence);
    sequence = make_sequence((dg_sequence_def){.duration = 4, KEYS(VALUE_1, keys)});
    CHECK(dg_sequence_duration(sequence) == 4);
}
