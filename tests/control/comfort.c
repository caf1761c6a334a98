#include "control/aims.h"

static const double LIMIT = 0.5;

static dg_aim slowly_recentring(double yaw, float half_life) {
    dg_aim aim = level_aim();
    aim.settings.recenter = true;
    aim.settings.recenter_delay = 0;
    aim.settings.recenter_half_life = half_life;
    aim.settings.recenter_max_speed = (float)LIMIT;
    aim.yaw = yaw;
    return aim;
}

// Two seconds of the rule itself, in tiny steps.
static double integrated_yaw(double yaw, double half_life, double heading_speed) {
    const double dt = 1e-5;
    for (int i = 0; i < 200000; i++) {
        double gap = heading_speed * dt * (i + 0.5) - yaw;
        yaw += dg_clamp(gap * log(2) / fmax(half_life, dt), -LIMIT, LIMIT) * dt;
    }
    return yaw;
}

static double recentred_yaw(dg_aim aim, double heading_speed, double rate) {
    for (int frame = 0; frame <= 2 * rate; frame++) {
        double heading = heading_speed * frame / rate;
        dg_aim_input input = {.heading = {(float)-sin(heading), 0, (float)-cos(heading)}};
        double before = aim.yaw;
        CHECK_OK(dg_aim_apply(&aim, &input, frame ? 1 / rate : 0));
        CHECK_AT_MOST(fabs(aim.yaw - before), LIMIT / rate + 1e-12);
    }
    return aim.yaw;
}

Test(comfort, limited_recentring_follows_one_path_at_any_frame_rate) {
    const double starts[] = {-0.8, 0.05, 0.6};
    const double heading_speeds[] = {0, 0.3, -0.9, 0.9};
    const float half_lives[] = {0, 0.2f};
    for (int i = 0; i < 3 * 4 * 2; i++) {
        double start = starts[i % 3];
        double speed = heading_speeds[i / 3 % 4];
        float half_life = half_lives[i / 12];
        double expected = integrated_yaw(start, half_life, speed);
        dg_aim aim = slowly_recentring(start, half_life);
        CHECK_NEAR(recentred_yaw(aim, speed, 1), expected, 1e-4);
        for (int j = 0; j < RATE_COUNT; j++) {
            CHECK_NEAR(recentred_yaw(aim, speed, RATES[j]), expected, 1e-4);
        }
    }
}

Test(comfort, the_limit_slows_the_pitch_but_not_the_player) {
    dg_aim aim = slowly_recentring(0, 0.01f);
    aim.pitch = 1;
    CHECK_OK(dg_aim_apply(&aim, NULL, 1));
    CHECK_NEAR(aim.pitch, 1 - LIMIT, 1e-12);
    CHECK_OK(dg_aim_apply(&aim, &(dg_aim_input){.mouse = {-900, 0}}, 0.01));
    CHECK_NEAR(aim.yaw, DEG(90), FLOAT_ANGLE);
}
