// Handheld noise, bob, clamps and comfort scales.
#include "effects/shakes.h"

static dg_shake *shake_with(const dg_noise_def *noise) {
    dg_shake *shake = shake_for(8, NULL);
    CHECK_OK(dg_shake_set_noise(shake, noise, NULL));
    return shake;
}

Test(handheld, uses_its_amplitude_and_is_the_same_at_any_frame_rate) {
    dg_noise_def noise = dg_noise_default(NULL);
    noise.rotation = 0.02f;
    dg_shake *slow = shake_with(&noise);
    dg_shake *fast = shake_with(&noise);
    double most = 0;
    for (int n = 0; n < 1800; n++) {
        for (int i = 0; i < 7; i++) after(fast, 1.0 / 240);
        dg_effects_report effects = after(slow, 1.0 / 30);
        CHECK_VEC_NEAR(turn_of(after(fast, 1.0 / 240)), turn_of(effects), 1e-7);
        CHECK(effects.roll == 0 && effects.translation.x == 0);
        most = fmax(most, fabsf(effects.yaw));
    }
    CHECK_BETWEEN(most, 0.01, 0.02);

    double before = after(slow, 0).yaw;
    noise.frequency *= 5;
    CHECK_OK(dg_shake_set_noise(slow, &noise, NULL));
    CHECK_NEAR(after(slow, 0).yaw, before, 0);
    CHECK(isfinite(after(slow, 1e308).yaw));
    dg_shake_destroy(slow);
    dg_shake_destroy(fast);
}

Test(bob, keeps_step_with_the_ground_covered_and_dies_away_at_rest) {
    dg_noise_def noise = dg_noise_default(NULL);
    noise.bob_height = 0.04f;
    noise.bob_sway = 0.02f;
    dg_shake *shake = shake_with(&noise);
    const float speeds[] = {2, 5, 1, 100, 0};
    double steps = 0;
    double level = 0;
    for (int n = 0; n < 600; n++) {
        float speed = speeds[n / 120];
        steps += fmin(speed / (double)noise.bob_stride, noise.bob_max_frequency) / 60;
        double wanted = fmin(speed / noise.bob_full_speed, 1);
        level = wanted + (level - wanted) * exp2(-1.0 / 60 / noise.bob_half_life);
        dg_shake_frame frame = {.dt = 1.0 / 60, .speed = speed};
        CHECK_VEC_NEAR(
            shake_through(shake, frame).pose.position,
            xyz(level * 0.02 * sin(DG_PI * steps), level * -0.04 * cos(DG_TAU * steps), 0), 1e-7);
    }
    CHECK_AT_MOST(vec3_length(vec3_widen(after(shake, 0).translation)), 1e-6);
    dg_shake_destroy(shake);
}

Test(clamps, bound_the_sum_and_comfort_scales_what_is_left) {
    dg_noise_def noise = dg_noise_default(NULL);
    dg_shake *shake = shake_with(&noise);
    dg_impulse push = push_right(0.3f, 1);
    push.yaw = push.roll = 0.1f;
    push.zoom = -0.3f;
    for (int i = 0; i < 8; i++) {
        push.in_world = i % 2;
        fire(shake, push);
    }
    dg_effects_report effects = after(shake, 0);
    CHECK_NEAR(effects.translation.x, noise.max_translation, 1e-7);
    CHECK_NEAR(vec3_length(turn_of(effects)), noise.max_rotation, 1e-7);
    CHECK_NEAR(effects.zoom, 1 / noise.max_zoom, 1e-7);
    dg_comfort comfort = dg_comfort_preset(DG_COMFORT_FULL_MOTION);
    comfort.translation = 0.5f;
    CHECK_OK(dg_shake_set_comfort(shake, &comfort, NULL));
    CHECK_NEAR(after(shake, 0).translation.x, noise.max_translation / 2, 1e-7);
    noise.impulse_scale = 0.125f;
    CHECK_OK(dg_shake_set_noise(shake, &noise, NULL));
    CHECK_NEAR(after(shake, 0).yaw, 0.1, 1e-7);
    dg_shake_destroy(shake);
}

Test(comfort, each_scale_acts_alone_and_reduced_motion_is_still) {
    dg_noise_def noise = dg_noise_default(NULL);
    noise.bob_height = 0.125f;
    noise.bob_half_life = 0;
    noise.bob_max_frequency = 0;
    dg_shake *shake = shake_with(&noise);
    dg_impulse push = push_right(0.125f, 9);
    push.yaw = push.roll = 0.0625f;
    push.zoom = 0.25f;
    fire(shake, push);
    const dg_shake_frame running = {.dt = 0.1, .speed = 9};
    for (int halved = 0; halved < 5; halved++) {
        dg_comfort c = dg_comfort_preset(DG_COMFORT_FULL_MOTION);
        float *scales[] = {&c.translation, &c.rotation, &c.roll, &c.bob, &c.zoom_kick};
        *scales[halved] = 0.5f;
        CHECK_OK(dg_shake_set_comfort(shake, &c, NULL));
        dg_effects_report e = shake_through(shake, running).effects;
        const double shares[] = {e.translation.x * 8, e.yaw * 16, e.roll * 16, e.translation.y * -8,
                                 log2f(e.zoom) * 4};
        for (int i = 0; i < 5; i++) CHECK_NEAR(shares[i], i == halved ? 0.5 : 1, 1e-6);
    }
    dg_comfort reduced = dg_comfort_preset(DG_COMFORT_REDUCED_MOTION);
    CHECK_OK(dg_shake_set_comfort(shake, &reduced, NULL));
    dg_shake_sample still = shake_through(shake, running);
    CHECK(vec3_is_zero(still.pose.position) && still.pose.rotation.w == 1);
    CHECK(still.effects.zoom == 1);
    dg_shake_destroy(shake);
}

Test(comfort, slows_an_aims_recentring_and_never_speeds_it_up) {
    dg_comfort reduced = dg_comfort_preset(DG_COMFORT_REDUCED_MOTION);
    dg_aim aim = dg_aim_default(NULL);
    aim.settings.recenter = true;
    aim.settings.recenter_delay = 0;
    CHECK_OK(dg_comfort_apply_to_aim(&reduced, &aim.settings));
    aim.yaw = 3;
    dg_aim_input walking = {.heading = {0, 0, -1}};
    for (int n = 0; n < 60; n++) CHECK_OK(dg_aim_apply(&aim, &walking, 1.0 / 60));
    CHECK_NEAR(aim.yaw, 3 - reduced.max_recenter_rate, 0.01);

    aim.settings.recenter_max_speed = 0.125f;
    dg_comfort full = dg_comfort_preset(DG_COMFORT_FULL_MOTION);
    CHECK_OK(dg_comfort_apply_to_aim(&reduced, &aim.settings));
    CHECK_OK(dg_comfort_apply_to_aim(&full, &aim.settings));
    CHECK(aim.settings.recenter_max_speed == 0.125f);
}
