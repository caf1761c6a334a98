#include "control/aims.h"

#include <string.h>

static const dg_aim_input NOTHING = {.hold = false};

Test(aim, starts_at_the_rest_pitch_with_a_rigs_settings) {
    dg_aim aim = dg_aim_default(NULL);
    CHECK_NEAR(aim.pitch, DEG(-15), FLOAT_ANGLE);
    CHECK(aim.yaw == 0 && aim.zoom == 0);

    dg_space centimetres = {DG_AXIS_Y, DG_AXIS_Z, DG_AXIS_X, 100};
    CHECK(dg_aim_default(&centimetres).settings.zoom_step == 50);
    dg_rig_def rig = dg_rig_preset(DG_PRESET_SHOULDER, &centimetres);
    rig.aim.pitch_min = 0.25f;
    aim = dg_aim_from_settings(&rig.aim, &rig.space);
    CHECK(aim.pitch == 0.25 && aim.settings.zoom_max == 0 && aim.space.up == DG_AXIS_Z);
}

Test(aim, mouse_is_a_displacement_whatever_the_time_step) {
    static const double STEPS[] = {0, 1e-3, 0.5, 1e300};
    for (size_t i = 0; i < sizeof STEPS / sizeof *STEPS; i++) {
        dg_aim aim = level_aim();
        CHECK_OK(dg_aim_apply(&aim, &(dg_aim_input){.mouse = {300, 100}}, STEPS[i]));
        CHECK_NEAR(aim.yaw, DEG(-30), FLOAT_ANGLE);
        CHECK_NEAR(aim.pitch, DEG(-10), FLOAT_ANGLE);
    }
}

Test(aim, yaw_does_not_wrap) {
    dg_aim aim = level_aim();
    hold_input(&aim, (dg_aim_input){.mouse = {-720, 0}}, 1, 10);
    CHECK_NEAR(aim.yaw, 2 * DG_TAU, FLOAT_ANGLE);
}

Test(aim, each_axis_inverts_for_mouse_and_stick) {
    dg_aim_input input = {.mouse = {10, -20}, .stick = {0.6f, 0.5f}};
    dg_aim plain = level_aim();
    dg_aim yaw = plain;
    dg_aim pitch = plain;
    yaw.settings.invert_yaw = pitch.settings.invert_pitch = true;
    CHECK_OK(dg_aim_apply(&plain, &input, 0.2));
    CHECK_OK(dg_aim_apply(&yaw, &input, 0.2));
    CHECK_OK(dg_aim_apply(&pitch, &input, 0.2));
    CHECK(plain.yaw < DEG(-2) && plain.pitch > DEG(3));
    CHECK(yaw.yaw == -plain.yaw && yaw.pitch == plain.pitch);
    CHECK(pitch.yaw == plain.yaw && pitch.pitch == -plain.pitch);
}

Test(aim, stick_has_a_radial_dead_zone_and_a_curve) {
    static const float RADII[] = {0.1f, 0.149f, 0.16f, 0.575f, 1, 1.4f};
    for (size_t i = 0; i < sizeof RADII / sizeof *RADII; i++) {
        dg_aim aim = level_aim();
        aim.settings.stick_ramp_time = 0;
        dg_aim_input input = {.stick = {0.6f * RADII[i], 0.8f * RADII[i]}};
        CHECK_OK(dg_aim_apply(&aim, &input, 0.5));
        double share = pow(dg_clamp((RADII[i] - 0.15) / 0.85, 0, 1), 2);
        CHECK_NEAR(aim.yaw, -0.6 * share * DEG(200) * 0.5, FLOAT_ANGLE);
        CHECK_NEAR(aim.pitch, 0.8 * share * DEG(120) * 0.5, FLOAT_ANGLE);
    }
}

Test(aim, stick_accelerates_the_same_at_any_frame_rate) {
    for (int i = 0; i < RATE_COUNT; i++) {
        dg_aim aim = level_aim();
        hold_input(&aim, (dg_aim_input){.stick = {-1, 0}}, 0.11, RATES[i]);
        CHECK_NEAR(aim.yaw, DEG(200) * 0.11 * 0.11 / (2 * 0.15), FLOAT_ANGLE);
        hold_input(&aim, (dg_aim_input){.stick = {-1, 0}}, 0.89, RATES[i]);
        CHECK_NEAR(aim.yaw, DEG(200) * (1 - 0.15 / 2), FLOAT_ANGLE);
    }
}

Test(aim, stick_slows_at_once_and_reverses_from_rest) {
    dg_aim turning = level_aim();
    hold_input(&turning, (dg_aim_input){.stick = {-1, 0}}, 1, 60);
    dg_aim released = turning;
    dg_aim eased = turning;
    dg_aim reversed = turning;
    hold_input(&released, NOTHING, 0.1, 60);
    hold_input(&eased, (dg_aim_input){.stick = {-0.575f, 0}}, 0.1, 60);
    hold_input(&reversed, (dg_aim_input){.stick = {1, 0}}, 0.15, 60);
    CHECK(released.yaw == turning.yaw);
    CHECK_NEAR(eased.yaw - turning.yaw, DEG(200) * 0.25 * 0.1, FLOAT_ANGLE);
    CHECK_NEAR(reversed.yaw - turning.yaw, DEG(-200) * 0.15 / 2, FLOAT_ANGLE);
}

Test(aim, pitch_leaves_a_limit_as_soon_as_the_mouse_turns_back) {
    dg_aim aim = level_aim();
    CHECK_OK(dg_aim_gather(&aim, &(dg_aim_input){.mouse = {0, -5000}}, 0.01));
    CHECK_OK(dg_aim_apply(&aim, &(dg_aim_input){.mouse = {0, 100}}, 0.01));
    CHECK_NEAR(aim.pitch, DEG(60), FLOAT_ANGLE);
    CHECK_OK(dg_aim_apply(&aim, &(dg_aim_input){.mouse = {0, 5000}}, 0.01));
    CHECK(aim.pitch == aim.settings.pitch_min);
}

Test(aim, a_turn_ends_at_the_nearer_of_yaw_limits_that_are_set_on_its_way) {
    dg_aim aim = level_aim();
    CHECK_OK(dg_aim_turn_to(&aim, 2, 0, 0.05f));
    aim.settings.limit_yaw = true;
    aim.settings.yaw_min = -1;
    aim.settings.yaw_max = 0.5f;
    for (int i = 0; i < 300; i++) CHECK_OK(dg_aim_apply(&aim, &(dg_aim_input){0}, 0.01));
    CHECK(aim.yaw == 0.5 && !aim.turn.active);
}

Test(aim, zoom_moves_in_steps_within_its_range) {
    dg_aim aim = level_aim();
    CHECK_OK(dg_aim_apply(&aim, &(dg_aim_input){.zoom = 3}, 0));
    CHECK(aim.zoom == -1.5f);
    CHECK_OK(dg_aim_apply(&aim, &(dg_aim_input){.zoom = 30}, 0));
    CHECK(aim.zoom == -2.5f);
    CHECK_OK(dg_aim_apply(&aim, &(dg_aim_input){.zoom = -0.5f}, 0));
    CHECK(aim.zoom == -2.25f);
    CHECK_OK(dg_aim_apply(&aim, &(dg_aim_input){.zoom = -100}, 0));
    CHECK(aim.zoom == 6);
}

Test(aim, zero_input_is_neutral) {
    dg_aim aim = dg_aim_default(NULL);
    dg_aim_input input = {.mouse = {123, 45}, .zoom = 1, .up = {1, 2, 3}};
    CHECK_OK(dg_aim_apply(&aim, &input, 0.01));
    dg_aim before = aim;
    hold_input(&aim, NOTHING, 5, 60);
    CHECK_OK(dg_aim_apply(&aim, NULL, 1));
    CHECK(aim.yaw == before.yaw && aim.pitch == before.pitch && aim.zoom == before.zoom);
    CHECK(vec3_equal(direction_of(&aim), direction_of(&before)));
}

Test(aim, bad_input_changes_nothing) {
    static const dg_aim_input BAD[] = {
        {.mouse = {5, NAN}},      {.stick = {INFINITY, 0}}, {.mouse = {5, 0}, .zoom = NAN},
        {.heading = {0, 0, NAN}}, {.up = {0, 1e30f, 0}},
    };
    dg_aim aim = level_aim();
    CHECK_OK(dg_aim_gather(&aim, &(dg_aim_input){.mouse = {7, 7}}, 0.01));
    unsigned char before[sizeof aim];
    memcpy(before, &aim, sizeof aim);
    for (size_t i = 0; i < sizeof BAD / sizeof *BAD; i++) {
        CHECK_STATUS(dg_aim_apply(&aim, &BAD[i], 0.01), DG_ERROR_ARGUMENT);
        CHECK_STATUS(dg_aim_gather(&aim, &BAD[i], 0.01), DG_ERROR_ARGUMENT);
    }
    CHECK_STATUS(dg_aim_apply(&aim, NULL, -0.01), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_aim_gather(&aim, NULL, INFINITY), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_aim_tick(&aim, NAN), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_aim_set(&aim, NAN, 0), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_aim_turn_to(&aim, 1, 0, -1), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_aim_turn_towards(&aim, &(dg_vec3){0}, 1), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_aim_preview(&aim, 0, NULL), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_aim_apply(NULL, NULL, 0), DG_ERROR_ARGUMENT);
    CHECK(memcmp(before, (const unsigned char *)&aim, sizeof aim) == 0);
}

Test(aim, a_broken_aim_is_refused_with_its_reason) {
    dg_aim aim = level_aim();
    dg_error error;
    aim.settings.stick_dead_zone = 1;
    CHECK_STATUS(dg_aim_apply(&aim, NULL, 0.01), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_aim_validate(&aim, &error), DG_ERROR_ARGUMENT);
    CHECK_CONTAINS(error.field, "aim.stick_dead_zone");

    dg_vec3 direction;
    aim = dg_aim_from_settings(&aim.settings, NULL);
    CHECK_STATUS(dg_aim_direction(&aim, &direction), DG_ERROR_ARGUMENT);
    aim = level_aim();
    aim.yaw = NAN;
    CHECK_STATUS(dg_aim_direction(&aim, &direction), DG_ERROR_ARGUMENT);
    aim = level_aim();
    aim.level.w = 2;
    CHECK_STATUS(dg_aim_validate(&aim, &error), DG_ERROR_ARGUMENT);
    cr_assert_str_eq(error.field, "aim.level");
}
