#include "control/aims.h"
#include "support/random.h"

static const dg_aim_input NOTHING = {.hold = false};

static dg_aim_input heading_at(double yaw) {
    return (dg_aim_input){.heading = {(float)-sin(yaw), 0, (float)-cos(yaw)}};
}

static dg_aim recentring(dg_aim aim, float delay) {
    aim.settings.recenter = true;
    aim.settings.recenter_delay = delay;
    return aim;
}

// Plays a smooth turn to its end, which must go one way, in small steps, inside the limits.
static void check_turn(dg_aim aim, double asked_degrees, double end_degrees) {
    double way = DEG(end_degrees) > aim.yaw ? 1 : -1;
    CHECK_OK(dg_aim_turn_to(&aim, DEG(asked_degrees), 0, 0.2f));
    for (int frame = 0; frame < 300; frame++) {
        double before = aim.yaw;
        CHECK_OK(dg_aim_apply(&aim, NULL, 1.0 / 60));
        CHECK_BETWEEN((aim.yaw - before) * way, 0, DEG(15));
        if (aim.settings.limit_yaw)
            CHECK_BETWEEN(aim.yaw, aim.settings.yaw_min, aim.settings.yaw_max);
    }
    CHECK(!aim.turn.active);
    CHECK_NEAR(aim.yaw, DEG(end_degrees), FLOAT_ANGLE);
}

Test(limits, a_fast_spin_stops_at_the_limit_it_heads_for) {
    for (int counts = 1500; counts < 9000; counts += 250) {
        dg_aim aim = limited_aim(-30, 140, 0);
        CHECK_OK(dg_aim_apply(&aim, &(dg_aim_input){.mouse = {(float)-counts, 0}}, 0.01));
        CHECK_NEAR(aim.yaw, DEG(140), FLOAT_ANGLE);
        CHECK_OK(dg_aim_apply(&aim, &(dg_aim_input){.mouse = {(float)counts + 200, 0}}, 0.01));
        CHECK_NEAR(aim.yaw, DEG(-30), FLOAT_ANGLE);
    }
}

Test(limits, a_turn_takes_the_shortest_arc_that_stays_inside) {
    check_turn(limited_aim(-30, 140, 135), -10, -10);
    check_turn(limited_aim(-30, 140, 135), 350, -10);
    // The short way would cross the forbidden side.
    check_turn(limited_aim(-135, 135, 130), -130, -130);
    check_turn(limited_aim(90, 300, 100), -70, 290);
    // A range of more than a turn holds the goal twice.
    check_turn(limited_aim(-360, 360, 170), -170, 190);
    check_turn(limited_aim(-360, 140, 130), 140, 140);
}

Test(limits, a_goal_outside_goes_to_the_limit_that_faces_nearest) {
    check_turn(limited_aim(-30, 140, 0), -170, 140);
    check_turn(limited_aim(-30, 140, 100), 280, -30);
}

Test(limits, setting_agrees_with_a_search_of_every_whole_turn) {
    rng r = {9};
    for (int trial = 0; trial < 2000; trial++) {
        double low = random_between(&r, -360, 350);
        double high = random_between(&r, low + 1, 360);
        dg_aim aim = limited_aim((float)low, (float)high, random_between(&r, low, high));
        double goal = random_between(&r, -20, 20);
        double best = cos(goal - DEG(low)) > cos(goal - DEG(high)) ? DEG(low) : DEG(high);
        double shortest = HUGE_VAL;
        for (int turns = -5; turns <= 5; turns++) {
            double yaw = goal + turns * DG_TAU;
            if (!dg_within(yaw, DEG(low), DEG(high)) || fabs(yaw - aim.yaw) > shortest) continue;
            shortest = fabs(yaw - aim.yaw);
            best = yaw;
        }
        CHECK_OK(dg_aim_set(&aim, goal, 3));
        CHECK_NEAR(aim.yaw, best, FLOAT_ANGLE);
        CHECK(aim.pitch == aim.settings.pitch_max);
    }
}

Test(limits, a_new_limit_keeps_the_direction_of_an_aim_that_has_spun) {
    dg_aim aim = limited_aim(-30, 140, 720 + 20);
    CHECK_OK(dg_aim_apply(&aim, &(dg_aim_input){.mouse = {-10, 0}}, 0.01));
    CHECK_NEAR(aim.yaw, DEG(21), FLOAT_ANGLE);
}

Test(turn, crosses_the_seam_when_yaw_is_free_and_half_a_turn_goes_left) {
    dg_aim aim = level_aim();
    check_turn(aim, -180, 180);
    aim.yaw = DEG(720 + 170);
    check_turn(aim, -170, 720 + 190);
}

Test(turn, covers_half_the_way_in_its_half_life_at_any_frame_rate) {
    for (int i = 0; i < RATE_COUNT; i++) {
        dg_aim aim = level_aim();
        CHECK_OK(dg_aim_turn_to(&aim, 2, -1, 0.33f));
        hold_input(&aim, NOTHING, 0.33, RATES[i]);
        CHECK_NEAR(aim.yaw, 1, FLOAT_ANGLE);
        CHECK_NEAR(aim.pitch, -0.5, FLOAT_ANGLE);
    }
}

Test(turn, asking_again_every_frame_does_not_restart_it) {
    dg_aim aim = level_aim();
    for (int frame = 0; frame < 25; frame++) {
        CHECK_OK(dg_aim_turn_to(&aim, 2, 0, 0.25f));
        CHECK_OK(dg_aim_apply(&aim, NULL, 0.01));
    }
    CHECK_NEAR(aim.yaw, 1, FLOAT_ANGLE);
}

Test(turn, ends_when_the_player_looks) {
    dg_aim aim = level_aim();
    CHECK_OK(dg_aim_turn_to(&aim, 2, 0, 0.25f));
    hold_input(&aim, NOTHING, 0.25, 60);
    CHECK_OK(dg_aim_apply(&aim, &(dg_aim_input){.mouse = {10, 0}}, 0.01));
    hold_input(&aim, NOTHING, 1, 60);
    CHECK_NEAR(aim.yaw, 1 - DEG(1), FLOAT_ANGLE);
}

Test(recentring, waits_for_its_delay_then_halves_the_gap_at_any_frame_rate) {
    for (int i = 0; i < RATE_COUNT; i++) {
        dg_aim aim = recentring(level_aim(), 1.01f);
        aim.yaw = DEG(170);
        hold_input(&aim, heading_at(DEG(-170)), 1, RATES[i]);
        CHECK(aim.yaw == DEG(170) && aim.pitch == 0);
        hold_input(&aim, heading_at(DEG(-170)), 0.51, RATES[i]);
        CHECK_NEAR(aim.yaw, DEG(180), FLOAT_ANGLE);
        CHECK_NEAR(aim.pitch, DEG(-7.5), FLOAT_ANGLE);
    }
}

Test(recentring, lags_a_circling_subject_equally_at_any_frame_rate) {
    for (int i = 0; i < RATE_COUNT; i++) {
        dg_aim aim = recentring(level_aim(), 0);
        for (int frame = 0; frame <= 12 * RATES[i]; frame++) {
            dg_aim_input input = heading_at(frame / RATES[i]);
            CHECK_OK(dg_aim_apply(&aim, &input, 1 / RATES[i]));
        }
        // At a radian a second, the lag is the time constant.
        CHECK_NEAR(12 - aim.yaw, 0.5 / log(2), FLOAT_ANGLE);
    }
}

Test(recentring, starts_its_delay_again_after_looking_or_holding) {
    static const dg_aim_input BUSY[] = {{.mouse = {1, 0}}, {.stick = {0.2f, 0}}, {.hold = true}};
    for (size_t i = 0; i < sizeof BUSY / sizeof *BUSY; i++) {
        dg_aim aim = recentring(level_aim(), 1);
        hold_input(&aim, NOTHING, 0.9, 60);
        hold_input(&aim, BUSY[i], 3, 60);
        hold_input(&aim, NOTHING, 0.9, 60);
        CHECK(aim.pitch == 0);
        hold_input(&aim, NOTHING, 0.6, 60);
        CHECK_NEAR(aim.pitch, DEG(-7.5), FLOAT_ANGLE);
    }
}

Test(recentring, leaves_yaw_alone_without_a_heading) {
    dg_aim aim = recentring(level_aim(), 0);
    aim.yaw = 1;
    hold_input(&aim, NOTHING, 1, 60);
    hold_input(&aim, (dg_aim_input){.heading = {0, -9, 0}}, 1, 60);
    CHECK(aim.yaw == 1);
}

Test(recentring, goes_the_long_way_round_to_stay_inside_the_limits) {
    dg_aim aim = recentring(limited_aim(-135, 135, 130), 0);
    hold_input(&aim, heading_at(DEG(-130)), 0.5, 60);
    CHECK_NEAR(aim.yaw, 0, FLOAT_ANGLE);
}

// Five seconds of moving by the camera's own axes. Returns how far the view turned.
static double turn_while_moving(dg_vec2 stick, float speed) {
    dg_aim aim = recentring(dg_aim_default(NULL), 0);
    for (int frame = 0; frame < 300; frame++) {
        dg_vec3 way;
        CHECK_OK(dg_aim_movement(&aim, &stick, &way));
        dg_aim_input input = {.heading = {way.x * speed, 0, way.z * speed}};
        CHECK_OK(dg_aim_apply(&aim, &input, 1.0 / 60));
    }
    return aim.yaw;
}

Test(recentring, is_in_proportion_to_speed) {
    double running = turn_while_moving((dg_vec2){1, 0}, 3);
    CHECK_AT_LEAST(fabs(running), DEG(300));
    CHECK_NEAR(turn_while_moving((dg_vec2){1, 0}, 0.3f) / running, 0.1, 0.01);
    CHECK_NEAR(turn_while_moving((dg_vec2){1, 0}, 9), running, 1e-4);
}

Test(recentring, holds_still_for_a_player_who_runs_at_the_camera) {
    for (int speed = 1; speed <= 5; speed += 2) {
        CHECK_NEAR(turn_while_moving((dg_vec2){0, -1}, (float)speed), 0, DEG(0.1));
        CHECK_NEAR(turn_while_moving((dg_vec2){0.2f, -1}, (float)speed), 0, DEG(0.1));
    }
}

Test(recentring, comes_back_from_a_look_behind) {
    dg_aim aim = recentring(dg_aim_default(NULL), 0.5f);
    dg_aim_input driving = {.heading = {0, 0, -20}};
    hold_input(&aim, driving, 1, 60);
    hold_input(&aim, (dg_aim_input){.heading = driving.heading, .mouse = {29, 0}}, 1, 60);
    CHECK_AT_LEAST(fabs(aim.yaw), DEG(160));
    hold_input(&aim, driving, 6, 60);
    CHECK_NEAR(aim.yaw, 0, DEG(1));
}
