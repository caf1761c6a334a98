// The follow axes and their lag, and the follow, chase and first-person recipes.
#include "support/fixture.h"

PLAYGROUND_SUITE(following);

static void use(dg_preset preset) { p->rig = dg_rig_preset(preset, NULL); }

static void use_rigid_follow(dg_follow_frame frame) {
    p->rig.recipe = DG_RECIPE_FOLLOW;
    p->rig.follow.frame = frame;
    p->rig.follow.pivot_height = 0;
}

static void pose_hero(vec3 position, quat rotation) {
    p->hero.position = position;
    p->hero.rotation = quat_narrow(rotation);
}

static void run_at(vec3 velocity, double seconds) {
    for (long i = lround(seconds / TICK); i > 0; i--) {
        p->hero.position = vec3_along(p->hero.position, velocity, TICK);
        play_frame(p, TICK);
    }
}

// Plays a frame, and returns how far the view turned in it.
static double turn_of_frame(void) {
    quat last = quat_normalize(rotation_of(&p->sample));
    play_frame(p, TICK);
    quat now = quat_normalize(rotation_of(&p->sample));
    return vec3_length(dg_quat_to_turn(quat_mul(now, quat_inverse(last))));
}

static vec3 view_axis(vec3 axis) { return quat_rotate(rotation_of(&p->sample), axis); }

Test(following, each_frame_takes_its_share_of_the_targets_rotation) {
    const quat shares[] = {
        [DG_FOLLOW_WORLD] = QUAT_IDENTITY,
        [DG_FOLLOW_HEADING] = dg_quat_yaw_pitch(1, 0),
        [DG_FOLLOW_NO_ROLL] = dg_quat_yaw_pitch(1, 0.4),
        [DG_FOLLOW_FULL] = dg_quat_yaw_pitch_roll(1, 0.4, 0.7),
        [DG_FOLLOW_LEASH] = dg_quat_yaw_pitch(1, 0),
    };
    pose_hero(VEC3_ZERO, shares[DG_FOLLOW_FULL]);
    for (dg_follow_frame frame = 0; frame <= DG_FOLLOW_LEASH; frame++) {
        use_rigid_follow(frame);
        CHECK_OK(dg_director_edit_rig(director_of(p), 0, &p->rig, NULL, NULL));
        CHECK_OK(dg_director_cut(p->director));
        play_frame(p, TICK);
        CHECK_VEC_NEAR(p->sample.position, quat_rotate(shares[frame], xyz(0, 2, 5)), 1e-5);
        CHECK_VEC_NEAR(view_axis(VEC3_RIGHT), quat_rotate(shares[frame], VEC3_RIGHT), 1e-5);
    }
}

Test(following, a_leash_ignores_a_spin_and_trails_along_a_tractrix) {
    use_rigid_follow(DG_FOLLOW_LEASH);
    play_frame(p, TICK);
    pose_hero(VEC3_ZERO, dg_quat_yaw_pitch(2, 0));
    play_frame(p, TICK);
    CHECK_VEC_NEAR(p->sample.position, xyz(0, 2, 5), 1e-9);
    run_at(xyz(4, 0, 0), 2);
    CHECK_VEC_NEAR(p->sample.position, xyz(8 - 5 * tanh(8 / 5.0), 2, 5 / cosh(8 / 5.0)), 1e-6);
}

Test(following, each_axis_lags_by_its_own_factor_in_the_chosen_frame) {
    p->rig.follow.half_life = 0.1f;
    p->rig.follow.frame = DG_FOLLOW_HEADING;
    p->rig.follow.lag_sideways = 0;
    p->rig.follow.lag_vertical = 2;
    pose_hero(VEC3_ZERO, dg_quat_yaw_pitch(90 * DEG, 0));
    play_frame(p, TICK);
    run_at(xyz(1, 1, 1), 8);
    double lag = 0.1 / log(2);
    CHECK_VEC_NEAR(p->sample.position, xyz(8 - lag, 9.5 - 2 * lag, 12), 1e-6);
}

Test(following, the_lag_has_a_limit) {
    p->rig.follow.half_life = 2;
    p->rig.follow.max_lag = 1.25f;
    play_frame(p, TICK);
    run_at(xyz(9, 0, 0), 1);
    CHECK_NEAR(p->sample.position.x, 9 - 1.25, 1e-9);
}

Test(following, a_locked_axis_holds_its_value) {
    const char *const locks[] = {"follow.lock_sideways", "follow.lock_vertical",
                                 "follow.lock_forward"};
    const vec3 eyes[] = {{3, 2.5, 5}, {1, 2, 5}, {1, 2.5, 11}};
    p->rig.follow.half_life = 0.05f;
    p->rig.follow.lock_point = xyz(3, 2, 7);
    for (int axis = 0; axis < 3; axis++) {
        dg_rig_def rig = p->rig;
        CHECK_OK(dg_rig_set(&rig, locks[axis], 1, NULL));
        CHECK_OK(dg_director_edit_rig(director_of(p), 0, &rig, NULL, NULL));
        p->hero.position = VEC3_ZERO;
        play_frame(p, TICK);
        run_at(xyz(1, 1, 1), 1);
        play_for(p, 2);
        CHECK_VEC_NEAR(p->sample.position, eyes[axis], 1e-6);
    }
}

Test(following, a_steady_turn_trails_by_its_rate_times_the_time_constant) {
    use_rigid_follow(DG_FOLLOW_HEADING);
    p->rig.follow.turn_half_life = 0.2f;
    for (int i = 0; i <= 360; i++) {
        pose_hero(VEC3_ZERO, dg_quat_yaw_pitch(i * TICK, 0));
        play_frame(p, TICK);
    }
    double yaw = 6 - 0.2 / log(2);
    CHECK_VEC_NEAR(p->sample.position, xyz(5 * sin(yaw), 2, 5 * cos(yaw)), 1e-5);
}

Test(following, a_follow_camera_can_watch_another_target) {
    use_rigid_follow(DG_FOLLOW_WORLD);
    p->rig.trail.watch_look_at = true;
    dg_target both[] = {{.id = 0}, {.id = 9, .position = {6, 2, 5}}};
    p->frame.targets = both;
    p->frame.target_count = 2;
    CHECK_OK(dg_director_set_base(director_of(p), &(dg_request){.roles.look_at = 9}));
    play_frame(p, TICK);
    CHECK_VEC_NEAR(p->sample.position, xyz(0, 2, 5), 1e-9);
    CHECK_VEC_NEAR(forward_of(&p->sample), VEC3_RIGHT, 1e-6);
}

Test(following, chase_pulls_back_rises_and_widens_with_speed_up_to_its_top) {
    use(DG_PRESET_CHASE);
    play_frame(p, TICK);
    const double speeds[] = {0, 20, 40, 90};
    for (int i = 0; i < 4; i++) {
        run_at(xyz(0, 0, -speeds[i]), 6);
        double share = fmin(speeds[i] / 40, 1);
        CHECK_VEC_NEAR(vec3_sub(p->sample.position, p->hero.position),
                       xyz(0, 2.6 + 0.3 * share, 6 + 1.5 * share), 1e-4);
        CHECK_NEAR(p->sample.lens.fov_y, (60 + 12 * share) * DEG, 1e-5);
    }
}

Test(following, prediction_takes_up_the_lag_of_a_steady_speed) {
    use(DG_PRESET_CHASE);
    p->rig.follow.frame = DG_FOLLOW_NO_ROLL;
    p->rig.follow.max_lag = 0;
    p->rig.chase.prediction = (float)(p->rig.follow.half_life / log(2));
    play_frame(p, TICK);
    run_at(xyz(20, 0, 0), 6);
    CHECK_NEAR(p->sample.position.x, p->hero.position.x, 1e-4);
}

// One turn of a vertical loop that starts level along -Z.
static void ride_loop(double radius, double angle, double lean) {
    pose_hero(xyz(0, radius * (1 - cos(angle)), -radius * sin(angle)),
              dg_quat_yaw_pitch_roll(0, angle, lean));
}

static void check_aircraft_loop(void) {
    play_frame(p, TICK);
    for (int i = 1; i <= 720; i++) {
        ride_loop(100, i * DEG, 0);
        CHECK_AT_MOST(turn_of_frame(), 2 * DEG);
        CHECK(on_screen(&p->sample, p->hero.position).side == DG_SCREEN_INSIDE);
    }
    CHECK(p->cuts == 0);
    run_at(xyz(0, 0, -100), 4);
    CHECK_NEAR(view_axis(VEC3_RIGHT).x, 1, 1e-4);
}

Test(following, a_looping_aircraft_turns_a_body_aligned_view_smoothly) {
    use(DG_PRESET_AIRCRAFT);
    check_aircraft_loop();
}

Test(following, a_looping_aircraft_turns_a_level_view_smoothly) {
    use(DG_PRESET_CHASE);
    check_aircraft_loop();
}

Test(following, a_leaning_bike_in_a_loop_is_seen_by_the_supplied_up) {
    use(DG_PRESET_CHASE);
    p->hero.up = (dg_vec3){0, 1, 0};
    play_frame(p, TICK);
    for (int i = 0; i <= 40; i++) {
        pose_hero(VEC3_ZERO, dg_quat_yaw_pitch_roll(0, 0, i * DEG));
        CHECK_AT_MOST(turn_of_frame(), 1e-5);
    }
    for (int i = 1; i <= 360; i++) {
        ride_loop(10, i * DEG, 40 * DEG);
        vec3 up = xyz(0, cos(i * DEG), sin(i * DEG));
        p->hero.up = vec3_narrow(up);
        CHECK_AT_MOST(turn_of_frame(), 2 * DEG);
        CHECK_NEAR(view_axis(VEC3_RIGHT).x, 1, 1e-4);
        CHECK_AT_LEAST(vec3_dot(view_axis(VEC3_UP), up), 0.8);
    }
}

static void walk_round_a_planet(void) {
    quat tilt = dg_quat_yaw_pitch(0.5, 0);
    for (int i = 0; i <= 720; i++) {
        quat stance = quat_mul(tilt, dg_quat_yaw_pitch(0, -0.5 * i * DEG));
        vec3 up = quat_rotate(stance, VEC3_UP);
        pose_hero(vec3_scale(up, 12), stance);
        p->hero.up = vec3_narrow(up);
        p->aim.level = quat_narrow(stance);
        double turn = i == 0 ? (play_frame(p, TICK), 0) : turn_of_frame();
        CHECK_AT_MOST(turn, 1 * DEG);
        CHECK_NEAR(vec3_dot(view_axis(VEC3_RIGHT), up), 0, 1e-3);
        CHECK_AT_LEAST(vec3_dot(view_axis(VEC3_UP), up), 0.8);
    }
}

Test(following, no_preset_that_follows_a_walker_flips_on_a_small_planet) {
    const dg_preset presets[] = {DG_PRESET_THIRD_PERSON, DG_PRESET_FIRST_PERSON, DG_PRESET_FOLLOW,
                                 DG_PRESET_CHASE};
    for (size_t i = 0; i < sizeof presets / sizeof *presets; i++) {
        playground_free(p);
        p = playground_new(presets[i]);
        walk_round_a_planet();
    }
}

Test(following, world_axes_are_carried_round_a_planet_without_an_aim) {
    use_rigid_follow(DG_FOLLOW_WORLD);
    p->frame.aim = NULL;
    walk_round_a_planet();
}

Test(following, first_person_smooths_a_stair_and_nothing_else) {
    use(DG_PRESET_FIRST_PERSON);
    play_frame(p, TICK);
    p->hero.position = xyz(0.1, 0.25, -0.2);
    p->aim = (dg_aim){.yaw = 1.3, .pitch = 0.9};
    play_frame(p, TICK);
    CHECK_VEC_NEAR(forward_of(&p->sample), direction_of(1.3, 0.9), 1e-6);
    CHECK_NEAR(p->sample.position.x, 0.1, 1e-9);
    CHECK_NEAR(p->sample.position.z, -0.2, 1e-9);
    CHECK_BETWEEN(p->sample.position.y, 1.66, 1.7);
    CHECK_NEAR(p->sample.subject_fade, 1, 0);
    CHECK(p->sample.quality == 0);
    play_for(p, 1);
    CHECK_NEAR(p->sample.position.y, 1.9, 1e-6);
}

Test(following, a_socket_is_rigid_and_turns_the_aim_with_the_body) {
    use(DG_PRESET_FIRST_PERSON);
    p->rig.first_person.socket = true;
    p->rig.follow.pivot_offset = (dg_vec3){0.3f, 0, -1};
    play_frame(p, TICK);
    quat body = dg_quat_yaw_pitch_roll(1, 0.5, 2);
    pose_hero(xyz(1, 2, 3), body);
    p->aim.yaw = 0.4;
    play_frame(p, TICK);
    CHECK_VEC_NEAR(p->sample.position,
                   vec3_add(xyz(1, 2, 3), quat_rotate(body, xyz(0.3, 1.65, -1))), 1e-5);
    CHECK_VEC_NEAR(forward_of(&p->sample), quat_rotate(body, direction_of(0.4, 0)), 1e-5);
}

Test(following, first_person_keeps_its_near_plane_out_of_a_wall_and_its_view_on_the_aim) {
    use(DG_PRESET_FIRST_PERSON);
    add_box(p, xyz(-5, 0, -3), xyz(5, 4, -2));
    add_box(p, xyz(-5, 1.72, -2), xyz(5, 4, -1));
    play_frame(p, TICK);
    for (int i = 0; i < 195; i++) {
        run_at(xyz(0, 0, -0.6), TICK);
        CHECK_VEC_NEAR(forward_of(&p->sample), VEC3_FORWARD, 1e-6);
        CHECK_AT_MOST(vec3_distance(p->sample.position, xyz(0, 1.65, p->hero.position.z)), 0.4);
    }
    CHECK(p->cuts == 0);
}

static double heading_now(void) {
    return atan2(-forward_of(&p->sample).x, -forward_of(&p->sample).z);
}

Test(following, chase_stays_behind_a_car_that_reverses) {
    use(DG_PRESET_CHASE);
    run_at(xyz(0, 0, -10), 1);
    run_at(xyz(0, 0, 8), 3);
    CHECK_NEAR(heading_now(), 0, 1e-6);
    CHECK_AT_LEAST(p->sample.position.z, p->hero.position.z + 6);
}

Test(following, chase_goes_round_a_loop_with_the_roads_up) {
    use(DG_PRESET_CHASE);
    for (int i = 0; i < 300; i++) {
        quat road = dg_quat_about(VEC3_RIGHT, dg_clamp((i - 30) * 2 * TICK, 0, DG_TAU));
        pose_hero(vec3_along(p->hero.position, quat_forward(road), 25 * TICK), road);
        p->hero.up = vec3_narrow(quat_up(road));
        play_frame(p, TICK);
        CHECK_AT_MOST(vec3_angle(quat_up(rotation_of(&p->sample)), quat_up(road)), 35 * DEG);
        CHECK(on_screen(&p->sample, p->hero.position).side == DG_SCREEN_INSIDE);
    }
}

Test(following, the_look_stick_glances_behind_a_car_and_returns) {
    use(DG_PRESET_CHASE);
    p->aim = dg_aim_default(NULL);
    for (int i = 0; i < 360; i++) {
        CHECK_OK(dg_aim_apply(&p->aim, &(dg_aim_input){.stick.x = i < 150}, TICK));
        run_at(xyz(0, 0, -20), TICK);
        CHECK(on_screen(&p->sample, p->hero.position).side == DG_SCREEN_INSIDE);
        CHECK_NEAR(quat_right(rotation_of(&p->sample)).y, 0, 1e-6);
        if (i == 149) CHECK_NEAR(fabs(heading_now()), DG_PI, DEG);
    }
    CHECK_NEAR(heading_now(), 0, 0.1 * DEG);
}
