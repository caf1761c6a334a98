#include "control/aims.h"
#include "support/random.h"
#include "support/spaces.h"

static dg_aim_advice advice_of(float scale) {
    return (dg_aim_advice){.yaw_min = -1,
                           .yaw_max = 1,
                           .pitch_min = -0.5f,
                           .pitch_max = 0.25f,
                           .zoom_min = -1,
                           .zoom_max = 2,
                           .sensitivity_scale = scale};
}

Test(warp, an_aim_carries_on_as_if_the_world_had_turned_in_every_space) {
    rng r = {4};
    for (int i = 0; i < AXIS_CHOICES; i++) {
        dg_space space = nth_space(i, 100);
        dg_aim plain = dg_aim_default(&space);
        plain.settings.recenter = true;
        plain.settings.recenter_delay = 0;
        plain.yaw = 7;
        dg_aim_input input = {.heading = vec3_narrow(random_direction(&r)),
                              .up = vec3_narrow(random_direction(&r))};
        CHECK_OK(dg_aim_gather(&plain, &input, 0.01));

        quat portal = random_rotation(&r);
        dg_quat rotation = quat_narrow(portal);
        dg_aim warped = plain;
        CHECK_OK(dg_aim_warp(&warped, &rotation));
        CHECK(warped.yaw == plain.yaw && warped.pitch == plain.pitch);
        CHECK(warped.discontinuity == plain.discontinuity);
        for (int tick = 0; tick < 5; tick++) {
            CHECK_VEC_NEAR(direction_of(&warped), quat_rotate(portal, direction_of(&plain)), 1e-5);
            CHECK_OK(dg_aim_tick(&plain, 0.1));
            CHECK_OK(dg_aim_tick(&warped, 0.1));
        }
    }
}

Test(warp, refuses_what_is_no_rotation) {
    dg_aim aim = level_aim();
    CHECK_STATUS(dg_aim_warp(&aim, &(dg_quat){.y = 2}), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_aim_warp(&aim, NULL), DG_ERROR_ARGUMENT);
    CHECK(aim.level.w == 1);
}

Test(advice, scales_look_input_once_and_keeps_the_players_sensitivity) {
    dg_aim aim = level_aim();
    aim.settings.mouse_sensitivity = 0.002f;
    aim.settings.stick_ramp_time = 0;
    dg_aim_advice zoomed = advice_of(0.25f);
    for (int frame = 0; frame < 100; frame++) CHECK_OK(dg_aim_take_advice(&aim, &zoomed));
    CHECK_OK(dg_aim_apply(&aim, &(dg_aim_input){.mouse = {-100, -100}, .stick = {-1, 0}}, 0.1));
    CHECK_NEAR(aim.yaw, 0.25 * (0.2 + DEG(20)), FLOAT_ANGLE);
    CHECK_NEAR(aim.pitch, 0.25 * 0.2, FLOAT_ANGLE);

    dg_aim_advice wide = advice_of(1);
    CHECK_OK(dg_aim_take_advice(&aim, &wide));
    aim.yaw = 0;
    CHECK_OK(dg_aim_apply(&aim, &(dg_aim_input){.mouse = {-100, 0}}, 0.1));
    CHECK_NEAR(aim.yaw, 0.2, FLOAT_ANGLE);
    CHECK(aim.discontinuity == 0);
}

Test(advice, limits_hold_from_the_next_step) {
    dg_aim aim = level_aim();
    dg_aim_advice advice = advice_of(1);
    advice.limit_yaw = true;
    CHECK_OK(dg_aim_take_advice(&aim, &advice));
    CHECK_OK(dg_aim_apply(&aim, &(dg_aim_input){.mouse = {-9000, -9000}, .zoom = -99}, 0.1));
    CHECK(aim.yaw == 1 && aim.pitch == 0.25 && aim.zoom == 2);
    CHECK_OK(dg_aim_apply(&aim, &(dg_aim_input){.mouse = {9000, 9000}, .zoom = 99}, 0.1));
    CHECK(aim.yaw == -1 && aim.pitch == -0.5 && aim.zoom == -1);
}

Test(advice, a_suggestion_sets_the_aim_at_once) {
    dg_aim aim = level_aim();
    dg_aim_advice advice = advice_of(1);
    advice.yaw = 2;
    advice.pitch = -0.25;
    CHECK_OK(dg_aim_take_advice(&aim, &advice));
    CHECK(aim.yaw == 0);
    advice.has_suggestion = true;
    CHECK_OK(dg_aim_take_advice(&aim, &advice));
    CHECK(aim.yaw == 2 && aim.pitch == -0.25 && aim.discontinuity == 1);
}

Test(advice, bad_advice_changes_nothing) {
    dg_aim aim = level_aim();
    dg_aim_advice bad[] = {advice_of(0), advice_of(NAN), advice_of(1), advice_of(1)};
    bad[2].pitch_min = 1;
    bad[3].has_suggestion = true;
    bad[3].yaw = NAN;
    for (int i = 0; i < 4; i++) {
        CHECK_STATUS(dg_aim_take_advice(&aim, &bad[i]), DG_ERROR_ARGUMENT);
        CHECK(aim.sensitivity_scale == 1 && aim.settings.zoom_max == 6);
    }
}
