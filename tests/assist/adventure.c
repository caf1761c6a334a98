// The adventure preset as it comes, played with a pad.
#include "support/fixture.h"
#include "support/shots.h"

static void set_up_adventure(void) {
    set_up();
    p->rig = dg_rig_preset(DG_PRESET_ADVENTURE, NULL);
    p->aim = dg_aim_default(NULL);
}

TestSuite(adventure, .init = set_up_adventure, .fini = tear_down);

static void add_ground(void) { add_box(p, xyz(-500, -5, -500), xyz(500, 0, 500)); }

static dg_yaw_pitch view(void) { return dg_look_angles(forward_of(&p->sample), 0); }

// Returns the way that the hero went.
static vec3 step(dg_vec2 move, dg_vec2 look, double speed) {
    dg_vec3 way;
    CHECK_OK(dg_aim_apply(&p->aim, &(dg_aim_input){.stick = look}, TICK));
    CHECK_OK(dg_aim_movement(&p->aim, &move, &way));
    p->hero.position = vec3_along(p->hero.position, vec3_widen(way), speed * TICK);
    play_frame(p, TICK);
    return vec3_widen(way);
}

static void run(dg_vec2 move, dg_vec2 look, double seconds) {
    for (int i = 0; i < lround(seconds / TICK); i++) step(move, look, 5);
}

static const dg_vec2 NONE = {0, 0}, FORWARD = {0, 1}, RIGHT = {1, 0}, BACK = {0, -1};

static bool shows_whole_hero(void) {
    return on_screen(&p->sample, p->hero.position).side == DG_SCREEN_INSIDE &&
           on_screen(&p->sample, vec3_along(p->hero.position, VEC3_UP, 1.8)).side ==
               DG_SCREEN_INSIDE;
}

Test(adventure, backed_against_a_wall_or_into_a_corner_it_shows_the_whole_hero) {
    add_ground();
    add_box(p, xyz(-50, 0, 6.35), xyz(50, 9, 7));
    add_box(p, xyz(8.35, 0, -50), xyz(9, 9, 50));
    for (int i = 0; i < 420; i++) {
        p->hero.position = xyz(dg_clamp(3 * (i * TICK - 3), 0, 8), 0, fmin(3 * i * TICK, 6));
        play_frame(p, TICK);
        CHECK_AT_LEAST(p->sample.distance, 1);
        CHECK(p->sample.subject_fade == 0 && p->cuts == 0);
        CHECK(shows_whole_hero());
    }
}

Test(adventure, under_a_low_roof_it_slides_along_the_wall) {
    add_ground();
    add_box(p, xyz(-50, 0, 0.35), xyz(50, 9, 1));
    add_box(p, xyz(-50, 2.1, -50), xyz(50, 3, 50));
    p->aim.yaw = 50 * DEG;
    play_for(p, 2);
    CHECK_AT_LEAST(view().yaw, 60 * DEG);
    CHECK_AT_LEAST(p->sample.distance, 1.2);
    CHECK_NEAR(p->aim.yaw, 50 * DEG, 1e-12);
}

Test(adventure, still_input_gives_a_still_camera_even_in_a_corner) {
    add_ground();
    add_box(p, xyz(-50, 0, 0.4), xyz(50, 9, 1));
    add_box(p, xyz(0.4, 0, -50), xyz(1, 9, 50));
    for (int turn = 0; turn < 8; turn++) {
        run(NONE, (dg_vec2){0.7f, 0}, 0.5);
        run(NONE, NONE, 6);
        dg_sample before = p->sample;
        run(NONE, NONE, 2);
        CHECK_VEC_NEAR(p->sample.position, before.position, 1e-3);
    }
}

Test(adventure, it_drifts_behind_a_run_that_stays_straight) {
    add_ground();
    for (int i = 0; i < 480; i++) {
        double before = i ? view().yaw : 0;
        CHECK_VEC_NEAR(step(RIGHT, NONE, 5), VEC3_RIGHT, 1e-5);
        CHECK_AT_MOST(fabs(view().yaw - before) / TICK, 50.01 * DEG);
    }
    CHECK_NEAR(view().yaw, -90 * DEG, 2 * DEG);
    CHECK_NEAR(p->aim.yaw, view().yaw, 0.1 * DEG);
    // Once the stick has been let go, forward is into the screen again.
    run(NONE, NONE, 0.2);
    CHECK_AT_LEAST(vec3_dot(step(FORWARD, NONE, 5), direction_of(view().yaw, 0)), 0.9999);
}

Test(adventure, it_holds_still_for_a_run_at_the_camera) {
    add_ground();
    run(BACK, NONE, 5);
    CHECK_NEAR(view().yaw, 0, 1e-6);
}

Test(adventure, the_stick_wins_at_once_and_the_drift_returns_gently) {
    add_ground();
    run(RIGHT, NONE, 1.5);
    for (int i = 0; i < 30; i++) {
        double before = view().yaw;
        dg_aim expected = p->aim;
        CHECK_OK(dg_aim_apply(&expected, &(dg_aim_input){.stick = {-0.6f, 0}}, TICK));
        double asked = expected.yaw - p->aim.yaw;
        step(RIGHT, (dg_vec2){-0.6f, 0}, 5);
        if (i > 0) CHECK_AT_LEAST(view().yaw - before, asked - 1e-6);
    }
    double left = view().yaw, rate = 0;
    run(RIGHT, NONE, 0.95);
    CHECK_NEAR(view().yaw, left, 1e-6);
    for (int i = 0; i < 120; i++) {
        double before = view().yaw, last = rate;
        step(RIGHT, NONE, 5);
        rate = (view().yaw - before) / TICK;
        CHECK_AT_MOST(fabs(rate - last) / TICK, 120 * DEG);
    }
    CHECK_AT_MOST(rate, -15 * DEG);
}

Test(adventure, a_look_up_against_the_rise_is_not_taken_back) {
    add_ground();
    add_box(p, xyz(-50, 0, 0.4), xyz(50, 9, 1));
    run(NONE, NONE, 1);
    double risen = view().pitch, aimed = p->aim.pitch;
    run(NONE, (dg_vec2){0, 1}, 0.3);
    run(NONE, NONE, 0.9);
    CHECK_AT_LEAST(view().pitch - risen, p->aim.pitch - aimed - 2 * DEG);
}

Test(adventure, a_turn_is_taken_once_whether_or_not_the_game_takes_advice) {
    add_ground();
    double yaws[3];
    for (int way = 0; way < 3; way++) {
        p->aim = dg_aim_default(NULL);
        p->aim.follows_rig = way < 2;
        CHECK_OK(dg_director_cut(director_of(p)));
        for (int i = 0; i < 120; i++) {
            step(RIGHT, NONE, 5);
            if (way > 0) CHECK_OK(dg_aim_take_advice(&p->aim, &p->sample.aim_advice));
        }
        yaws[way] = p->aim.yaw;
    }
    CHECK_AT_MOST(yaws[0], -30 * DEG);
    CHECK_NEAR(yaws[1], yaws[0], 1e-6);
    CHECK_NEAR(yaws[2], yaws[0], 1e-6);
}

Test(adventure, a_game_that_owns_its_angles_gets_a_bounded_drift) {
    add_ground();
    for (int i = 0; i < 600; i++) {
        CHECK_OK(dg_aim_set(&p->aim, 0, -0.3));
        step(RIGHT, NONE, 5);
    }
    CHECK_NEAR(view().yaw, -25 * DEG, 0.5 * DEG);
    CHECK_NEAR(view().pitch, -0.3, 0.5 * DEG);
}

Test(adventure, comfort_limits_the_drift) {
    add_ground();
    dg_comfort comfort = dg_comfort_preset(DG_COMFORT_FULL_MOTION);
    comfort.max_recenter_rate = (float)(10 * DEG);
    CHECK_OK(dg_director_set_comfort(director_of(p), &comfort));
    run(RIGHT, NONE, 3);
    CHECK_BETWEEN(view().yaw, -30 * DEG, -20 * DEG);
}

Test(adventure, it_looks_up_a_slope_and_down_one) {
    double slope = 20 * DEG;
    quat tilt = dg_quat_yaw_pitch(0, slope);
    add_block(p, (block){quat_rotate(tilt, xyz(0, -1, 0)), xyz(50, 1, 200), tilt, 1});
    for (int way = 1; way >= -1; way -= 2) {
        CHECK_OK(dg_aim_set(&p->aim, way > 0 ? 0 : DG_PI, -15 * DEG));
        for (int i = 0; i < 360; i++) {
            p->hero.position = vec3_along(p->hero.position, direction_of(0, slope), way * 5 * TICK);
            play_frame(p, TICK);
        }
        CHECK_NEAR(view().pitch, -15 * DEG + way * 0.6 * (slope - 4 * DEG), 1 * DEG);
    }
}

Test(adventure, it_looks_down_over_a_ledge_and_up_again_on_leaving) {
    add_box(p, xyz(-50, -30, -10), xyz(50, 0, 90));
    run(FORWARD, NONE, 1.9);
    run(NONE, NONE, 3);
    CHECK_NEAR(view().pitch, -40 * DEG, 1.5 * DEG);
    run(BACK, NONE, 4);
    CHECK_NEAR(view().pitch, -15 * DEG, 1 * DEG);
}

static double jump_to(double landing, bool says_so) {
    double start = p->sample.position.y, highest = 0, floor = p->hero.position.y, speed = 6;
    double height = speed * TICK;
    while (speed > 0 || height > landing) {
        p->hero.position.y = floor + height;
        p->hero.airborne = says_so;
        play_frame(p, TICK);
        CHECK(shows_whole_hero());
        highest = fmax(highest, fabs(p->sample.position.y - start));
        speed -= 18 * TICK;
        height += speed * TICK;
    }
    p->hero.position.y = floor + landing;
    p->hero.airborne = false;
    for (int i = 0; i < 120; i++) {
        double before = p->sample.position.y;
        play_frame(p, TICK);
        CHECK_AT_MOST(fabs(p->sample.position.y - before), 3 * TICK);
    }
    CHECK_NEAR(p->sample.position.y, start + landing, 0.01);
    return highest;
}

Test(adventure, it_holds_its_height_through_a_jump_and_follows_to_a_higher_landing) {
    add_ground();
    play_for(p, 0.5);
    CHECK_AT_MOST(jump_to(0, true), 0.05);
    CHECK_AT_MOST(jump_to(0, false), 0.05);
    p->frame.scene = NULL;
    CHECK_AT_MOST(jump_to(0.8, true), 0.05);
}

Test(adventure, it_pulls_back_with_speed) {
    add_ground();
    play_frame(p, TICK);
    double rest = p->sample.distance;
    CHECK_NEAR(rest, 4, 0.1);
    for (int i = 0; i < 300; i++) step(FORWARD, NONE, 2);
    CHECK_NEAR(p->sample.distance, rest, 1e-3);
    for (int i = 0; i < 300; i++) step(FORWARD, NONE, 7);
    CHECK_NEAR(p->sample.distance, rest + p->rig.assist.pull_back, 0.01);
}

Test(adventure, another_rig_may_turn_on_one_behaviour) {
    p->rig = dg_rig_preset(DG_PRESET_FOLLOW, NULL);
    p->rig.assist.room = 1.5f;
    add_ground();
    add_box(p, xyz(-50, 0, 0.4), xyz(50, 9, 1));
    play_for(p, 2);
    CHECK_AT_LEAST(p->sample.distance, 1.4);
}

Test(adventure, a_blend_to_a_rig_without_assists_and_back_is_smooth) {
    add_ground();
    add_box(p, xyz(-50, 0, 0.5), xyz(50, 9, 1));
    dg_rig_id shoulder = add_rig(p, "aim", dg_rig_preset(DG_PRESET_SHOULDER, NULL));
    play_frame(p, TICK);
    for (int i = 0; i < 400; i++) {
        if (i % 80 == 0 || i % 80 == 12) change_to(p, p->sample.rig ? 0 : shoulder, NULL);
        if (i % 160 == 40) change_to(p, p->sample.rig ? 0 : shoulder, NULL);
        vec3 before = forward_of(&p->sample);
        play_frame(p, TICK);
        CHECK_AT_MOST(vec3_angle(before, forward_of(&p->sample)) / TICK, 330 * DEG);
    }
    CHECK(p->cuts == 0);
}

Test(adventure, the_drift_is_the_same_at_any_frame_rate) {
    add_ground();
    double yaws[2];
    for (int i = 0; i < 2; i++) {
        double dt = i ? 1.0 / 144 : 1.0 / 30;
        p->aim = dg_aim_default(NULL);
        CHECK_OK(dg_director_cut(director_of(p)));
        for (int frame = 0; frame <= lround(3 / dt); frame++) {
            p->hero.position.x = 5 * dt * frame;
            play_frame(p, dt);
        }
        yaws[i] = view().yaw;
    }
    CHECK_NEAR(yaws[0], yaws[1], 1.5 * DEG);
}

Test(adventure, a_gentle_stick_is_never_turned_against_in_a_corner) {
    add_ground();
    add_box(p, xyz(-50, 0, 0.35), xyz(50, 4, 1));
    add_box(p, xyz(0.35, 0, -50), xyz(1, 4, 50));
    run(NONE, NONE, 1);
    for (int i = 0; i < 1800; i++) {
        double before = view().yaw;
        step(NONE, (dg_vec2){i < 900 ? 0.45f : -0.35f, 0}, 0);
        CHECK_AT_MOST(dg_wrap_angle(view().yaw - before) * (i < 900 ? 1 : -1), 1e-6);
    }
}

Test(adventure, a_held_stick_runs_straight_through_a_cut_to_a_camera_that_follows_nobody) {
    add_ground();
    dg_rig_def rig = fixed_rig(xyz(30, 3, 0));
    rig.fixed.yaw = (float)(90 * DEG);
    dg_rig_id fixed = add_rig(p, "fixed", rig);
    p->aim.follows_view = true;
    run(RIGHT, NONE, 2);
    change_to(p, fixed, &(dg_transition){0});
    for (int i = 0; i < 60; i++) CHECK_VEC_NEAR(step(RIGHT, NONE, 5), xyz(1, 0, 0), 1e-5);
    run(NONE, NONE, 0.2);
    CHECK_VEC_NEAR(step(FORWARD, NONE, 5), xyz(-1, 0, 0), 1e-5);
}

Test(adventure, an_aim_that_does_not_follow_the_view_is_left_alone_by_a_fixed_camera) {
    dg_rig_def rig = fixed_rig(xyz(30, 3, 0));
    rig.fixed.yaw = (float)(90 * DEG);
    dg_rig_id fixed = add_rig(p, "fixed", rig);
    run(NONE, NONE, 0.1);
    change_to(p, fixed, NULL);
    run(NONE, NONE, 2);
    CHECK(p->aim.yaw == 0);
    CHECK_VEC_NEAR(step(FORWARD, NONE, 5), xyz(0, 0, -1), 1e-5);
}
