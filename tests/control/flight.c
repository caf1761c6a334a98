#include "control/aims.h"
#include "support/spaces.h"

static dg_flight flight_of(dg_preset preset, const dg_space *space) {
    dg_rig_def rig = dg_rig_preset(preset, space);
    return dg_flight_from_settings(&rig.flight, &rig.space);
}

static dg_flight without_inertia(dg_preset preset) {
    dg_flight flight = flight_of(preset, NULL);
    flight.settings.speed = 10;
    flight.settings.move_half_life = flight.settings.coast_half_life = 0;
    flight.settings.turn_half_life = 0;
    return flight;
}

static void fly(dg_flight *flight, dg_flight_input input, double seconds, double rate) {
    for (long frames = lround(seconds * rate); frames > 0; frames--)
        CHECK_OK(dg_flight_apply(flight, &input, 1 / rate));
}

// The presets turn by a tenth of a degree for each unit of the mouse.
static void look(dg_flight *flight, float degrees_right, float degrees_up) {
    dg_flight_input input = {.mouse = {10 * degrees_right, -10 * degrees_up}};
    CHECK_OK(dg_flight_apply(flight, &input, 0));
}

static vec3 axis_of(const dg_flight *flight, vec3 local) {
    dg_quat q = flight->rotation;
    return quat_rotate((quat){q.x, q.y, q.z, q.w}, local);
}

Test(flight, flies_along_the_view_and_rises_along_the_fixed_up) {
    dg_flight flight = without_inertia(DG_PRESET_FLY);
    look(&flight, 90, 30);
    fly(&flight, (dg_flight_input){.move = {0, 1}}, 1, 10);
    CHECK_VEC_NEAR(flight.position, xyz(10 * cos(DEG(30)), 5, 0), 1e-4);
    fly(&flight, (dg_flight_input){.rise = 1}, 1, 10);
    CHECK_VEC_NEAR(flight.position, xyz(10 * cos(DEG(30)), 15, 0), 1e-4);
    flight.settings.level_movement = true;
    fly(&flight, (dg_flight_input){.move = {0, 1}}, 1, 10);
    CHECK_VEC_NEAR(flight.position, xyz(10 * cos(DEG(30)) + 10, 15, 0), 1e-4);
}

Test(flight, a_diagonal_is_no_faster) {
    dg_flight flight = without_inertia(DG_PRESET_FLY);
    look(&flight, 0, 80);
    fly(&flight, (dg_flight_input){.move = {1, 1}, .rise = 1}, 1, 10);
    CHECK_NEAR(vec3_length(flight.position), 10, 1e-4);
}

Test(flight, with_a_fixed_up_it_stops_at_the_pole_and_never_rolls) {
    dg_flight flight = flight_of(DG_PRESET_FLY, NULL);
    look(&flight, 0, 200);
    CHECK_VEC_NEAR(axis_of(&flight, VEC3_FORWARD), VEC3_UP, FLOAT_ANGLE);
    look(&flight, 90, 0);
    look(&flight, 0, -90);
    fly(&flight, (dg_flight_input){.roll = 1}, 1, 10);
    CHECK_VEC_NEAR(axis_of(&flight, VEC3_FORWARD), VEC3_RIGHT, 1e-5);
    CHECK_VEC_NEAR(axis_of(&flight, VEC3_UP), VEC3_UP, 1e-5);
}

Test(flight, the_fixed_up_may_point_anywhere) {
    dg_flight flight = flight_of(DG_PRESET_FLY, NULL);
    flight.up = (dg_vec3){3, 0, 0};
    look(&flight, 90, 0);
    CHECK_VEC_NEAR(axis_of(&flight, VEC3_UP), VEC3_RIGHT, FLOAT_ANGLE);
    CHECK_VEC_NEAR(axis_of(&flight, VEC3_FORWARD), xyz(0, -1, 0), FLOAT_ANGLE);
}

Test(flight, without_a_fixed_up_it_flies_a_round_loop) {
    dg_flight flight = without_inertia(DG_PRESET_FLIGHT);
    flight.settings.turn_speed = dg_radians(90);
    dg_flight_input pull = {.move = {0, 1}, .stick = {0, 1}};
    fly(&flight, pull, 2, 30);
    CHECK_VEC_NEAR(flight.position, xyz(0, 2 * 10 / DEG(90), 0), 1e-3);
    CHECK_VEC_NEAR(axis_of(&flight, VEC3_UP), xyz(0, -1, 0), 1e-5);
    fly(&flight, pull, 2, 30);
    CHECK_VEC_NEAR(flight.position, VEC3_ZERO, 1e-3);
}

Test(flight, after_a_roll_it_turns_and_rises_by_its_own_axes) {
    dg_flight flight = without_inertia(DG_PRESET_FLIGHT);
    flight.settings.roll_speed = dg_radians(90);
    fly(&flight, (dg_flight_input){.roll = 1}, 1, 10);
    look(&flight, 90, 0);
    CHECK_VEC_NEAR(axis_of(&flight, VEC3_FORWARD), xyz(0, -1, 0), 1e-5);
    fly(&flight, (dg_flight_input){.rise = 1}, 1, 10);
    CHECK_VEC_NEAR(flight.position, xyz(10, 0, 0), 1e-4);
}

Test(flight, the_stick_has_a_dead_zone_and_a_curve_and_can_be_inverted) {
    dg_flight flight = without_inertia(DG_PRESET_FLY);
    flight.settings.stick_dead_zone = 0.2f;
    fly(&flight, (dg_flight_input){.stick = {0.19f, 0}}, 1, 1);
    CHECK(flight.yaw_rate == 0);
    fly(&flight, (dg_flight_input){.stick = {0.6f, 0}}, 1, 1);
    CHECK_NEAR(flight.yaw_rate, -0.25 * flight.settings.turn_speed, 1e-5);
    flight.settings.invert_yaw = flight.settings.invert_pitch = true;
    fly(&flight, (dg_flight_input){.stick = {0.6f, 0.8f}}, 1, 1);
    CHECK_NEAR(flight.yaw_rate, 0.6 * flight.settings.turn_speed, 1e-5);
    CHECK_NEAR(flight.pitch_rate, -0.8 * flight.settings.turn_speed, 1e-5);
}

Test(flight, speeds_up_and_coasts_by_its_half_lives_at_any_rate) {
    for (int i = 0; i < RATE_COUNT; i++) {
        dg_flight flight = without_inertia(DG_PRESET_FLIGHT);
        flight.settings.move_half_life = 0.5f;
        flight.settings.coast_half_life = 1;
        fly(&flight, (dg_flight_input){.move = {1, 0}}, 1, RATES[i]);
        double powered = 10 - 7.5 * 0.5 / log(2);
        CHECK_NEAR(flight.velocity.x, 7.5, 1e-4);
        CHECK_NEAR(flight.position.x, powered, 1e-4);
        fly(&flight, (dg_flight_input){.rise = 0}, 1, RATES[i]);
        CHECK_NEAR(flight.position.x, powered + 3.75 / log(2), 1e-4);
    }
}

Test(flight, boost_and_notches_multiply_the_speed_within_limits) {
    dg_flight flight = without_inertia(DG_PRESET_FLY);
    fly(&flight, (dg_flight_input){.rise = 1, .boost = 1, .speed_steps = 2}, 1, 1);
    CHECK_NEAR(flight.velocity.y, 10 * 4 * 1.25 * 1.25, 1e-4);
    fly(&flight, (dg_flight_input){.speed_steps = 1e6f}, 1, 1);
    CHECK(flight.speed_scale == flight.settings.speed_scale_max);
    fly(&flight, (dg_flight_input){.speed_steps = -1e6f}, 1, 1);
    CHECK(flight.speed_scale == flight.settings.speed_scale_min);
}

static dg_flight after_a_corkscrew(dg_preset preset, const dg_space *space, double rate) {
    dg_flight flight = flight_of(preset, space);
    dg_flight_input input = {
        .move = {0.3f, 1}, .mouse = {(float)(200 / rate), 0}, .stick = {0.5f, 0.4f}, .roll = 0.7f};
    fly(&flight, input, 1, rate);
    fly(&flight, (dg_flight_input){.rise = 1}, 0.5, rate);
    return flight;
}

Test(flight, a_curved_path_is_the_same_at_any_rate_and_in_every_space) {
    const dg_preset presets[] = {DG_PRESET_FLY, DG_PRESET_FLIGHT};
    for (int i = 0; i < 2; i++) {
        dg_flight expected = after_a_corkscrew(presets[i], NULL, 240);
        CHECK_AT_LEAST(vec3_length(expected.position), 3);
        for (int k = 0; k < AXIS_CHOICES; k++) {
            dg_space space = nth_space(k, 100);
            dg_flight flight = after_a_corkscrew(presets[i], &space, RATES[k % RATE_COUNT]);
            CHECK_VEC_NEAR(flight.position, in_host_space(&space, expected.position), 0.1);
            CHECK_VEC_NEAR(axis_of(&flight, along_host_axes(&space, VEC3_UP)),
                           along_host_axes(&space, axis_of(&expected, VEC3_UP)), 1e-4);
        }
    }
}

Test(flight, comes_to_rest_and_does_not_creep) {
    const dg_preset presets[] = {DG_PRESET_FLY, DG_PRESET_FLIGHT};
    for (int i = 0; i < 2; i++) {
        dg_flight flight = after_a_corkscrew(presets[i], NULL, 60);
        fly(&flight, (dg_flight_input){.rise = 0}, 60, 1);
        dg_flight rested = flight;
        fly(&flight, (dg_flight_input){.rise = 0}, 20, 240);
        CHECK(vec3_equal(flight.position, rested.position));
        CHECK_VEC_NEAR(axis_of(&flight, xyz(1, 1, 1)), axis_of(&rested, xyz(1, 1, 1)), 1e-6);
    }
}

Test(flight, taking_a_pose_stops_it_and_a_fixed_up_drops_the_roll) {
    dg_flight flight = after_a_corkscrew(DG_PRESET_FLY, NULL, 30);
    dg_pose pose = {{1, 2, 3}, quat_narrow(dg_quat_yaw_pitch_roll(DEG(90), 0, DEG(40)))};
    CHECK_OK(dg_flight_set_pose(&flight, &pose));
    fly(&flight, (dg_flight_input){.rise = 0}, 1, 10);
    CHECK(vec3_equal(flight.position, pose.position) && flight.discontinuity == 1);
    CHECK_VEC_NEAR(axis_of(&flight, VEC3_FORWARD), xyz(-1, 0, 0), FLOAT_ANGLE);
    CHECK_VEC_NEAR(axis_of(&flight, VEC3_UP), VEC3_UP, FLOAT_ANGLE);
}

Test(flight, a_warp_carries_the_whole_flight_through_a_portal) {
    dg_flight plain = after_a_corkscrew(DG_PRESET_FLY, NULL, 30);
    dg_flight warped = plain;
    quat turn = dg_quat_yaw_pitch_roll(1, 2, 0.5);
    CHECK_OK(dg_flight_warp(&warped, &(dg_pose){{50, 0, 0}, quat_narrow(turn)}));
    dg_flight_input input = {.move = {0, 1}, .stick = {1, 0}};
    fly(&plain, input, 1, 10);
    fly(&warped, input, 1, 10);
    CHECK_VEC_NEAR(warped.position, vec3_add(quat_rotate(turn, plain.position), xyz(50, 0, 0)),
                   1e-3);
    CHECK(warped.discontinuity == 0);
}

Test(flight, bad_input_is_refused_and_changes_nothing) {
    dg_flight flight = dg_flight_default(NULL);
    const dg_flight_input bad[] = {{.rise = 1, .roll = NAN},
                                   {.rise = 1, .mouse = {INFINITY, 0}},
                                   {.rise = 1, .filter = {.ignore_count = 1}}};
    for (int i = 0; i < 3; i++)
        CHECK_STATUS(dg_flight_apply(&flight, &bad[i], 1), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_flight_apply(&flight, NULL, -1), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_flight_apply(&flight, &(dg_flight_input){.scene = &(dg_scene){0}}, 1),
                 DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_flight_apply(NULL, NULL, 1), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_flight_set_pose(&flight, &(dg_pose){{NAN, 0, 0}, {.w = 1}}), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_flight_warp(&flight, &(dg_pose){{1, 0, 0}, {.w = 9}}), DG_ERROR_ARGUMENT);
    CHECK(vec3_is_zero(flight.position) && flight.discontinuity == 0);

    dg_error error;
    dg_flight_settings settings = flight.settings;
    settings.speed = -1;
    CHECK_STATUS(dg_flight_init(&flight, &settings, NULL, &error), DG_ERROR_ARGUMENT);
    CHECK_CONTAINS(error.message, "flight.speed is -1");
    CHECK_STATUS(dg_flight_apply(&flight, NULL, 1), DG_ERROR_ARGUMENT);
}
