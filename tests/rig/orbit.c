#include "support/fixture.h"

PLAYGROUND_SUITE(orbit);

static const vec3 PIVOT = {0, 1.5, 0};

Test(orbit, the_eye_sits_behind_the_pivot_along_the_aim) {
    p->hero.position = xyz(3, 2, -7);
    p->aim.yaw = 40 * DEG;
    p->aim.pitch = -25 * DEG;
    play_frame(p, TICK);
    vec3 forward = direction_of(40 * DEG, -25 * DEG);
    CHECK_VEC_NEAR(p->sample.position, vec3_along(xyz(3, 3.5, -7), forward, -4), 1e-9);
    CHECK_VEC_NEAR(forward_of(&p->sample), forward, 1e-6);
    CHECK_VEC_NEAR(p->sample.pivot, xyz(3, 3.5, -7), 1e-9);
    CHECK(p->sample.quality == 0);
}

Test(orbit, the_shoulder_preset_stands_to_the_right) {
    p->rig = dg_rig_preset(DG_PRESET_SHOULDER, NULL);
    p->aim.yaw = 90 * DEG;
    play_frame(p, TICK);
    CHECK_VEC_NEAR(p->sample.position, xyz(2.2, 1.5, -0.5), 1e-6);
    CHECK_VEC_NEAR(forward_of(&p->sample), xyz(-1, 0, 0), 1e-6);
}

Test(orbit, the_pivot_offset_turns_with_the_target) {
    p->rig.follow.pivot_offset = (dg_vec3){0, 0, -1};
    p->hero.rotation = quat_narrow(dg_quat_yaw_pitch(90 * DEG, 0));
    play_frame(p, TICK);
    CHECK_VEC_NEAR(p->sample.pivot, xyz(-1, 1.5, 0), 1e-6);
}

Test(orbit, a_lagging_view_goes_around_the_pivot_and_not_through_it) {
    p->rig.orbit.look_half_life = 0.2f;
    play_frame(p, TICK);
    p->aim.yaw = 170 * DEG;
    for (int i = 0; i < 240; i++) {
        play_frame(p, TICK);
        CHECK_NEAR(vec3_distance(p->sample.position, PIVOT), 4, 1e-9);
    }
    CHECK_VEC_NEAR(forward_of(&p->sample), direction_of(170 * DEG, 0), 1e-4);
}

Test(orbit, a_wrapped_yaw_gives_the_same_lagging_view_as_an_unwrapped_one) {
    playground *wrapped = playground_new(DG_PRESET_THIRD_PERSON);
    p->rig.orbit.look_half_life = wrapped->rig.orbit.look_half_life = 0.3f;
    for (int i = 0; i < 300; i++) {
        p->aim.yaw = i * 5 * DEG;
        wrapped->aim.yaw = remainder(p->aim.yaw, DG_TAU);
        play_frame(p, TICK);
        play_frame(wrapped, TICK);
        CHECK_VEC_NEAR(wrapped->sample.position, p->sample.position, 1e-9);
    }
    playground_free(wrapped);
}

Test(orbit, a_lagging_view_stays_inside_wide_yaw_limits) {
    p->rig.orbit.look_half_life = 0.2f;
    p->aim.settings.limit_yaw = true;
    p->aim.yaw = 150 * DEG;
    play_frame(p, TICK);
    p->aim.yaw = -150 * DEG;
    for (int i = 0; i < 120; i++) {
        play_frame(p, TICK);
        CHECK_AT_MOST(vec3_angle(forward_of(&p->sample), VEC3_FORWARD), 150 * DEG);
    }
}

Test(orbit, a_following_pivot_lags_equally_at_every_frame_rate) {
    static const double RATES[] = {30, 60, 144, 240};
    p->rig.follow.half_life = 0.1f;
    for (size_t r = 0; r < sizeof RATES / sizeof *RATES; r++) {
        for (int i = 0; i <= 4 * RATES[r]; i++) {
            p->frame.cut = i == 0;
            p->hero.position.x = 6 * i / RATES[r];
            play_frame(p, 1 / RATES[r]);
        }
        CHECK_NEAR(p->hero.position.x - p->sample.position.x, 6 * 0.1 / log(2), 1e-6);
    }
}

Test(orbit, a_spring_closes_half_its_gap_in_a_half_life) {
    p->rig.follow.half_life = 0.5f;
    p->rig.follow.damping = DG_DAMPING_SPRING;
    play_frame(p, TICK);
    p->hero.position.x = 2;
    play_frame(p, 0);
    play_frame(p, TICK);
    CHECK_AT_MOST(p->sample.position.x, 0.005);
    play_for(p, 0.5 - TICK);
    CHECK_NEAR(p->sample.position.x, 1, 1e-9);
}

Test(orbit, zoom_eases_to_its_distance_within_the_rigs_limits) {
    play_frame(p, TICK);
    p->aim.zoom = 2;
    play_frame(p, TICK);
    CHECK_BETWEEN(p->sample.distance, 4.001, 4.2);
    play_for(p, 2);
    CHECK_NEAR(p->sample.distance, 6, 1e-5);
    p->aim.zoom = -100;
    play_for(p, 2);
    CHECK_NEAR(p->sample.distance, 4 + p->rig.aim.zoom_min, 1e-5);
}

Test(orbit, distance_and_field_of_view_follow_their_curves_of_pitch) {
    p->rig.orbit.distance_by_pitch = (dg_curve){2, {{dg_radians(-60), 2}, {0, 1}}};
    p->rig.orbit.fov_by_pitch = (dg_curve){2, {{0, 1}, {dg_radians(40), 1.25f}}};
    p->aim.pitch = -70 * DEG;
    play_frame(p, TICK);
    CHECK_NEAR(p->sample.distance, 8, 1e-5);
    CHECK_NEAR(p->sample.lens.fov_y, 60 * DEG, 1e-6);
    p->aim.pitch = 40 * DEG;
    play_frame(p, TICK);
    CHECK_NEAR(p->sample.distance, 4, 1e-5);
    CHECK_NEAR(p->sample.lens.fov_y, 75 * DEG, 1e-6);
}

Test(orbit, the_view_follows_the_targets_up) {
    p->hero.up = (dg_vec3){5, 0, 0};
    play_frame(p, TICK);
    CHECK_VEC_NEAR(p->sample.position, xyz(1.5, 0, 4), 1e-9);
    CHECK_VEC_NEAR(quat_rotate(rotation_of(&p->sample), VEC3_UP), VEC3_RIGHT, 1e-6);
}

Test(orbit, the_view_follows_the_aims_level_around_a_loop) {
    for (int degrees = 0; degrees <= 360; degrees++) {
        quat level = dg_quat_about(VEC3_RIGHT, degrees * DEG);
        p->aim.level = quat_narrow(level);
        play_frame(p, TICK);
        CHECK_VEC_NEAR(p->sample.position, quat_rotate(level, xyz(0, 1.5, 4)), 1e-5);
    }
}

Test(orbit, each_kind_of_lens_is_published) {
    p->rig.lens.height = 7;
    for (dg_projection kind = 0; kind <= DG_PROJECTION_ORTHOGRAPHIC; kind++) {
        playground *other = playground_new(DG_PRESET_THIRD_PERSON);
        other->rig = p->rig;
        other->rig.lens.projection = kind;
        play_frame(other, TICK);
        CHECK(other->sample.lens.projection == kind && other->sample.lens.height == 7);
        CHECK_NEAR(other->sample.guard_radius, near_corner_distance(&other->sample), 1e-5);
        playground_free(other);
    }
}
