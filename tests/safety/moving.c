#include "support/fixture.h"

PLAYGROUND_SUITE(moving);

Test(moving, a_closing_door_leaves_the_eye_on_the_subjects_side) {
    add_box(p, xyz(-9, 0, 1.9), xyz(-0.8, 5, 2.1));
    add_box(p, xyz(0.8, 0, 1.9), xyz(9, 5, 2.1));
    uint64_t door = add_box(p, xyz(0.8, 0, 1.95), xyz(2.4, 5, 2.05));
    for (int i = 0; i <= 180; i++) {
        move_block(p, door, xyz(fmax(1.6 - i * TICK, 0), 2.5, 2));
        play_frame(p, TICK);
        CHECK(sight_is_clear(p, p->sample.position, p->sample.pivot));
    }
    CHECK(p->cuts == 0 && p->sample.position.z < 1.95);
}

Test(moving, a_wall_that_sweeps_over_the_camera_causes_one_recovery_cut) {
    uint64_t wall = add_box(p, xyz(-50, -50, 5), xyz(50, 50, 5.1));
    play_for(p, 0.2);
    move_block(p, wall, xyz(0, 0, 3));
    play_frame(p, TICK);
    CHECK(p->sample.cut == DG_CUT_RECOVERY && p->sample.position.z < 3);
    play_for(p, 0.5);
    CHECK(p->cuts == 1);
}

Test(moving, a_camera_against_the_back_wall_of_a_fast_train_does_not_cut) {
    uint64_t wall = add_box(p, xyz(-2, 0, 2), xyz(2, 3, 2.1));
    for (int i = 0; i < 120; i++) {
        p->hero.position.z = -40 * i * TICK;
        move_block(p, wall, xyz(0, 1.5, p->hero.position.z + 2.05));
        play_frame(p, TICK);
        CHECK_BETWEEN(p->sample.distance, 1.5, 2);
    }
    CHECK(p->cuts == 0);
}

Test(moving, riding_a_fast_lift_leaves_the_boom_as_it_is_at_rest) {
    uint64_t floor = add_box(p, xyz(-5, -0.2, -5), xyz(5, 0, 5));
    uint64_t ceiling = add_box(p, xyz(-5, 3, -5), xyz(5, 3.2, 5));
    p->aim.pitch = -15 * DEG;
    for (int i = 0; i < 240; i++) {
        double speed = 15 * sin(i * TICK * DG_PI / 2);
        p->hero.position.y += speed * TICK;
        p->hero.carrier_velocity.y = (float)speed;
        move_block(p, floor, xyz(0, p->hero.position.y - 0.1, 0));
        move_block(p, ceiling, xyz(0, p->hero.position.y + 3.1, 0));
        play_frame(p, TICK);
        CHECK_NEAR(p->sample.distance, 4, 1e-6);
    }
    CHECK(p->cuts == 0);
}

Test(moving, a_vehicle_that_crosses_the_boom_never_hides_the_subject) {
    uint64_t van = add_box(p, xyz(-12, 0, 1.5), xyz(-8, 2.5, 3));
    for (int i = 0; i < 180; i++) {
        move_block(p, van, xyz(-10 + 10 * i * TICK, 1.25, 2.25));
        play_frame(p, TICK);
        CHECK(sight_is_clear(p, p->sample.position, p->sample.pivot));
    }
    play_for(p, 3);
    CHECK_VEC_NEAR(p->sample.position, xyz(0, 1.5, 4), 1e-3);
}

Test(moving, the_boom_glides_round_a_body_that_walks_or_runs_across_it) {
    const dg_preset orbits[] = {DG_PRESET_THIRD_PERSON, DG_PRESET_SHOULDER, DG_PRESET_MMO};
    for (int i = 0; i < 18; i++) {
        playground *run = playground_new(orbits[i % 3]);
        double speed = 1 + i / 3 % 3, behind = i < 9 ? 2 : 3;
        uint64_t body = add_box(run, xyz(-9, 0, 0), xyz(-8.4, 4, 0.6));
        play_for(run, 1);
        for (int frame = 0; frame * TICK * speed < 6; frame++) {
            double before = run->sample.distance;
            move_block(run, body, xyz(frame * TICK * speed - 3, 2, behind));
            play_frame(run, TICK);
            CHECK_NEAR(run->sample.distance, before,
                       (run->rig.orbit.distance > 4 ? 30 : 20) * TICK);
        }
        CHECK(run->cuts == 0);
        playground_free(run);
    }
}

Test(moving, a_train_that_passes_behind_the_player_causes_one_cut_at_most) {
    for (int trial = 0; trial < 12; trial++) {
        playground *run = playground_new(trial % 2 ? DG_PRESET_MMO : DG_PRESET_THIRD_PERSON);
        double speed = 5 + 7 * floor(trial / 2.0), gap = 0.8 + 0.6 * (trial % 4);
        run->aim.pitch = -15 * DEG;
        for (int car = 0; car < 6; car++) add_box(run, xyz(-1, 0, 1.5), xyz(11, 5, 8.5));
        for (int i = 0; i * TICK * speed < 110; i++) {
            for (int car = 0; car < 6; car++)
                move_block(run, (uint64_t)car + 1,
                           xyz(-9 - (12 + gap) * car + speed * i * TICK, 2.5, 5));
            play_frame(run, TICK);
        }
        CHECK_AT_MOST(run->cuts, 1);
        play_for(run, 4);
        CHECK_NEAR(run->sample.distance, run->sample.requested_distance, 1e-3);
        playground_free(run);
    }
}

// The least distance in a wagon with a front wall and poles, where the hero looks to one side.
static double distance_in_wagon(double top_speed, double yaw) {
    playground *run = playground_new(DG_PRESET_THIRD_PERSON);
    const vec3 parts[][2] = {{{0, 1.5, -6}, {5, 1.5, 0.1}},
                             {{0, 1.5, 6}, {5, 1.5, 0.1}},
                             {{1.5, 1.5, -2.5}, {0.1, 1.5, 0.1}},
                             {{2, 1.5, -4}, {2, 1.5, 0.3}}};
    for (int k = 0; k < 4; k++) add_block(run, (block){parts[k][0], parts[k][1], QUAT_IDENTITY, 1});
    run->aim.yaw = yaw;
    double least = HUGE_VAL;
    for (int i = 0; i < 600; i++) {
        run->hero.position.z -= top_speed * fmin(i / 120.0, 1) * TICK;
        for (int k = 0; k < 4; k++)
            move_block(run, (uint64_t)k + 1, vec3_add(parts[k][0], run->hero.position));
        play_frame(run, TICK);
        least = fmin(least, run->sample.distance);
    }
    CHECK(run->cuts == 0);
    playground_free(run);
    return least;
}

Test(moving, riding_a_train_does_not_shorten_the_boom_though_no_carrier_velocity_is_given) {
    for (int degrees = 0; degrees < 360; degrees += 45) {
        double parked = distance_in_wagon(0, degrees * DEG);
        CHECK_NEAR(distance_in_wagon(12, degrees * DEG), parked, 0.15);
        CHECK_NEAR(distance_in_wagon(45, degrees * DEG), parked, 0.15);
    }
}

// The least gap between the near plane and a wall that is drawn one tick ahead of its physics.
static double gap_to_drawn_wall(float margin) {
    const double speed = 3;
    playground *run = playground_new(DG_PRESET_THIRD_PERSON);
    run->rig.collision.margin = margin;
    uint64_t wall = add_box(run, xyz(-9, -9, 5), xyz(9, 9, 6));
    double least = HUGE_VAL;
    for (int i = 0; i < 70; i++) {
        double drawn = 5 - speed * i * TICK;
        move_block(run, wall, xyz(0, 0, drawn + speed * TICK + 0.5));
        play_frame(run, TICK);
        least =
            fmin(least, drawn - guard_centre(&run->sample).z - near_corner_distance(&run->sample));
    }
    playground_free(run);
    return least;
}

Test(moving, a_wider_margin_covers_physics_that_lags_the_drawn_poses) {
    CHECK_AT_MOST(gap_to_drawn_wall(0.02f), -0.01);
    CHECK_AT_LEAST(gap_to_drawn_wall(2 * 3 * (float)TICK), 0);
}
