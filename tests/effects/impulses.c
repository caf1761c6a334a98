#include "effects/shakes.h"
#include "math/noise.h"
#include "support/spaces.h"

Test(noise, is_bounded_smooth_and_never_limp) {
    const double step = 1.0 / 256;
    for (uint64_t seed = 0; seed < 50; seed++) {
        for (int n = 1; n < 2560; n++) {
            dg_lanes before = dg_smooth_noise(seed, (n - 1) * step, true);
            dg_lanes now = dg_smooth_noise(seed, n * step, true);
            dg_lanes next = dg_smooth_noise(seed, (n + 1) * step, true);
            for (int i = 0; i < DG_NOISE_LANES; i++) {
                CHECK_BETWEEN(fabsf(now.at[i]), n % 128 ? 0 : 0.3, 1);
                // The spline's second derivative is at most 12 for each knot interval squared.
                CHECK_NEAR(before.at[i] - 2 * now.at[i] + next.at[i], 0, 48 * step * step);
            }
        }
    }
}

Test(impulses, the_envelope_rises_holds_and_falls_after_a_delay) {
    dg_shake *shake = shake_for(1, NULL);
    dg_impulse push = push_right(0.25f, 0.5f);
    push.age = -0.25f;
    push.attack = 0.25f;
    push.decay = 1;
    fire(shake, push);
    for (int n = 1; n <= 160; n++) {
        double age = n / 64.0 - 0.25;
        double rise = fmin(fmax(age / 0.25, 0), 1);
        double fall = fmin(fmax(1.75 - age, 0), 1);
        dg_effects_report effects = after(shake, 1 / 64.0);
        CHECK_NEAR(effects.translation.x, 0.25 * (3 - 2 * rise) * rise * rise * fall * fall, 1e-7);
        CHECK(effects.impulse_count == (age < 1.75));
    }
    dg_shake_destroy(shake);
}

Test(impulses, a_swing_is_a_sine_along_one_line) {
    dg_shake *shake = shake_for(1, NULL);
    fire(shake,
         (dg_impulse){
             .wave = DG_WAVE_SWING, .frequency = 3, .hold = 2, .translation = {.25f, .125f}});
    for (int n = 1; n < 60; n++) {
        double sine = sin(DG_TAU * 3 * n / 60);
        CHECK_VEC_NEAR(vec3_widen(after(shake, 1.0 / 60).translation), xyz(sine / 4, sine / 8, 0),
                       1e-7);
    }
    dg_shake_destroy(shake);
}

static vec3 hit_at_a_fifth_of_a_second(int frames, uint32_t seed, uint64_t event_id) {
    dg_shake *shake = shake_for(1, NULL);
    dg_impulse hit = dg_impulse_preset(DG_IMPULSE_HIT, 1, NULL);
    hit.seed = seed;
    hit.event_id = event_id;
    fire(shake, hit);
    dg_effects_report effects = {0};
    for (int n = 0; n < frames; n++) effects = after(shake, 0.2 / frames);
    dg_shake_destroy(shake);
    return turn_of(effects);
}

Test(impulses, depend_on_age_and_seed_and_not_on_the_frame_rate) {
    vec3 in_one_step = hit_at_a_fifth_of_a_second(1, 7, 0);
    for (int frames = 6; frames <= 48; frames *= 2) {
        CHECK_VEC_NEAR(hit_at_a_fifth_of_a_second(frames, 7, 0), in_one_step, 1e-7);
    }
    CHECK_AT_LEAST(vec3_distance(hit_at_a_fifth_of_a_second(1, 8, 0), in_one_step), 1e-3);
    CHECK_AT_LEAST(vec3_distance(hit_at_a_fifth_of_a_second(1, 7, 1), in_one_step), 1e-3);
}

Test(impulses, a_strong_hit_shows_within_three_frames_for_any_seed) {
    dg_shake *shake = shake_for(1, NULL);
    dg_impulse hit = dg_impulse_preset(DG_IMPULSE_HIT, 1, NULL);
    for (hit.seed = 0; hit.seed < 1000; hit.seed++) {
        fire(shake, hit);
        double most = 0;
        for (int n = 0; n < 3; n++) most = fmax(most, vec3_length(turn_of(after(shake, 1.0 / 60))));
        CHECK_BETWEEN(most / DG_DEGREE, 1, 5);
        CHECK(vec3_is_zero(turn_of(after(shake, 0.6))));
    }
    dg_shake_destroy(shake);
}

Test(impulses, recoil_goes_up_and_back_and_a_kick_widens_the_view) {
    dg_shake *shake = shake_for(2, NULL);
    dg_impulse recoil = dg_impulse_preset(DG_IMPULSE_RECOIL, 0.5f, NULL);
    fire(shake, recoil);
    dg_effects_report effects = after(shake, recoil.attack);
    CHECK_VEC_NEAR(turn_of(effects), xyz(DG_DEGREE, 0, 0), 1e-7);
    CHECK(effects.translation.z > 0);
    dg_impulse kick = dg_impulse_preset(DG_IMPULSE_LENS_KICK, 1, NULL);
    fire(shake, kick);
    CHECK_NEAR(after(shake, kick.attack).zoom, 1.15, 0.005);
    dg_shake_destroy(shake);
}

Test(impulses, each_lives_by_its_own_clock) {
    for (dg_clock clock = 0; clock < DG_CLOCK_COUNT; clock++) {
        dg_shake *shake = shake_for(1, NULL);
        fire(shake, (dg_impulse){.wave = DG_WAVE_PUSH, .decay = 1, .yaw = 0.1f, .clock = clock});
        dg_shake_frame paused = {0, 0.25, 0.5, .has_unscaled_dt = true, .has_sequence_dt = true};
        CHECK_NEAR(shake_through(shake, paused).effects.yaw, 0.1 * pow(1 - 0.25 * clock, 2), 1e-7);
        dg_shake_destroy(shake);
    }
}

Test(impulses, move_along_the_cameras_axes_or_the_worlds) {
    dg_shake_frame facing_left = {.camera.rotation = quat_narrow(dg_quat_yaw_pitch(DG_PI / 2, 0))};
    for (int in_world = 0; in_world < 2; in_world++) {
        dg_shake *shake = shake_for(1, NULL);
        dg_impulse push = push_right(0.25f, 1);
        push.in_world = in_world;
        fire(shake, push);
        CHECK_VEC_NEAR(shake_through(shake, facing_left).pose.position,
                       in_world ? xyz(0.25, 0, 0) : xyz(0, 0, -0.25), 1e-7);
        dg_shake_destroy(shake);
    }
}

Test(impulses, fade_with_distance_and_go_through_a_warp) {
    dg_shake *shake = shake_for(1, NULL);
    dg_impulse blast = push_right(0.25f, 1);
    blast.in_world = true;
    blast.position = xyz(10, 0, 0);
    blast.inner_radius = 2;
    blast.outer_radius = 6;
    fire(shake, blast);
    dg_pose portal = {{0, 50, 0}, quat_narrow(dg_quat_yaw_pitch(DG_PI / 2, 0))};
    CHECK_OK(dg_shake_warp(shake, &portal));
    const double shares[] = {1, 1, 1, 27.0 / 32, 0.5, 5.0 / 32, 0, 0};
    for (int distance = 0; distance < 8; distance++) {
        dg_shake_frame frame = {.camera.position = {distance, 50, -10}};
        CHECK_VEC_NEAR(vec3_widen(shake_through(shake, frame).effects.translation),
                       xyz(0, 0, -0.25 * shares[distance]), 1e-6);
    }
    dg_shake_destroy(shake);
}

Test(impulses, fade_between_radii_in_the_hosts_units) {
    dg_shake *shake = shake_for(1, &(dg_space){DG_AXIS_X, DG_AXIS_Y, DG_AXIS_NEGATIVE_Z, 100});
    dg_impulse blast = push_right(10, 1);
    blast.position = xyz(400, 0, 0);
    blast.inner_radius = 200;
    blast.outer_radius = 600;
    fire(shake, blast);
    CHECK_NEAR(after(shake, 0).translation.x, 5, 1e-5);
    dg_shake_destroy(shake);
}

Test(impulses, give_the_same_picture_in_every_space) {
    dg_shake *reference = shake_for(1, NULL);
    fire(reference, dg_impulse_preset(DG_IMPULSE_HIT, 1, NULL));
    dg_shake_sample expected = shake_through(reference, (dg_shake_frame){.dt = 0.05});
    dg_vec3 expected_forward = {0, 0, -1};
    CHECK_OK(dg_quat_rotate(&expected.pose.rotation, &expected_forward, &expected_forward));
    dg_shake_destroy(reference);
    for (int i = 0; i < AXIS_CHOICES; i++) {
        dg_space space = nth_space(i, 100);
        dg_shake *shake = shake_for(1, &space);
        fire(shake, dg_impulse_preset(DG_IMPULSE_HIT, 1, &space));
        dg_pose pose = shake_through(shake, (dg_shake_frame){.dt = 0.05}).pose;
        CHECK_VEC_NEAR(pose.position, in_host_space(&space, expected.pose.position), 1e-5);
        dg_vec3 forward = vec3_narrow(along_host_axes(&space, VEC3_FORWARD));
        CHECK_OK(dg_quat_rotate(&pose.rotation, &forward, &forward));
        CHECK_VEC_NEAR(vec3_widen(forward), along_host_axes(&space, vec3_widen(expected_forward)),
                       1e-6);
        dg_shake_destroy(shake);
    }
}

Test(impulses, slide_a_flat_view_by_pixels) {
    dg_space pixels = {DG_AXIS_X, DG_AXIS_NEGATIVE_Y, DG_AXIS_Z, 100};
    dg_shake *shake = shake_for(1, &pixels);
    dg_impulse push = {.wave = DG_WAVE_PUSH, .hold = 1, .translation = {3, 4, 0}};
    push.yaw = 0.01f;
    push.pitch = 0.02f;
    push.roll = 0.03f;
    fire(shake, push);
    dg_shake_sample sample = shake_through(shake, (dg_shake_frame){.view_height = 600});
    CHECK_VEC_NEAR(xyz(sample.offset.x, sample.offset.y, 0), xyz(3 - 6, 4 - 12, 0), 1e-5);
    CHECK_VEC_NEAR(sample.pose.position, xyz(3 - 6, 4 - 12, 0), 1e-5);
    CHECK_NEAR(sample.roll, 0.03, 1e-7);
    CHECK_VEC_NEAR(turn_of(sample.effects), xyz(0, 0, 0.03), 1e-7);
    dg_shake_destroy(shake);
}
