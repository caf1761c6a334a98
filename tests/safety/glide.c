// Anticipation, bending and steering, measured against the same rig with them switched off.
#include "support/fixture.h"
#include "support/streets.h"

PLAYGROUND_SUITE(glide);

static const stroll JOG = {.speed = 4.5, .seconds = 40, .frame_rate = 60, .look_around = 100 * DEG};

static boom_score score_of(const dg_rig_def *rig, stroll walk) {
    playground *run = playground_new(DG_PRESET_THIRD_PERSON);
    run->rig = *rig;
    build_street(run, 7, walk.speed * walk.seconds);
    boom_score score = walk_street(run, walk);
    // Only a subject that outruns its guard in one frame can leave the eye with no way to follow.
    CHECK(run->cuts == 0 || walk.speed / walk.frame_rate > run->sample.guard_radius);
    score.pops += (int)run->cuts;
    playground_free(run);
    return score;
}

// The rig pops at most `share` as often as a spring arm, and is not much closer for it.
static void check_glides(stroll walk, double share, double distance_share) {
    dg_rig_def plain = p->rig;
    make_plain(&plain);
    boom_score ours = score_of(&p->rig, walk);
    boom_score theirs = score_of(&plain, walk);
    CHECK_AT_LEAST(theirs.pops, 8);
    CHECK_AT_MOST(ours.pops, share * theirs.pops);
    CHECK_AT_LEAST(ours.mean_distance, distance_share * theirs.mean_distance);
}

Test(glide, booms_from_one_and_a_half_to_fifteen_metres_glide) {
    static const float LENGTHS[] = {1.5f, 2.5f, 4, 8, 15};
    for (size_t i = 0; i < sizeof LENGTHS / sizeof *LENGTHS; i++) {
        p->rig.orbit.distance = LENGTHS[i];
        check_glides(JOG, 0.1, 0.95);
    }
}

Test(glide, speeds_up_to_forty_metres_a_second_glide) {
    static const double SPEEDS[] = {1.5, 10, 20, 40};
    for (size_t i = 0; i < sizeof SPEEDS / sizeof *SPEEDS; i++) {
        stroll walk = JOG;
        walk.speed = SPEEDS[i];
        check_glides(walk, 0.1, 0.95);
    }
}

Test(glide, every_frame_rate_glides) {
    static const double RATES[] = {30, 144, 240};
    for (size_t i = 0; i < sizeof RATES / sizeof *RATES; i++) {
        stroll walk = JOG;
        walk.frame_rate = RATES[i];
        check_glides(walk, 0.1, 0.95);
    }
}

static double hopping(double time) {
    double in_air = fmod(time, 1.3);
    return fmax(5 * in_air - 4.9 * in_air * in_air, 0);
}

Test(glide, a_jumping_subject_glides) {
    stroll walk = JOG;
    walk.height_at = hopping;
    check_glides(walk, 0.1, 0.95);
}

Test(glide, unsmoothed_stairs_under_a_ceiling_raise_no_false_alarm) {
    add_box(p, xyz(-9, 6.4, -30), xyz(9, 7, 30));
    p->aim.pitch = -15 * DEG;
    for (int i = 0; i < 72; i++) {
        p->hero.position = xyz(0, 0.25 * floor(i / 6.0), -0.05 * i);
        play_frame(p, TICK);
        CHECK(!(p->sample.quality & DG_QUALITY_COMPRESSED));
    }
}

Test(glide, anticipation_alone_removes_most_pops) {
    p->rig.bend.limit = 0;
    check_glides(JOG, 0.25, 0.85);
}

Test(glide, the_boom_starts_in_before_a_turn_meets_the_wall) {
    p->rig.bend.limit = 0;
    add_box(p, xyz(1.5, 0, -1), xyz(9, 9, 1));
    // The guard first touches the wall's corner at about 50 degrees.
    for (int i = 0; p->aim.yaw < 44 * DEG; i++) {
        p->aim.yaw = 3 * DEG * i;
        play_frame(p, TICK);
    }
    CHECK_AT_MOST(p->sample.distance, 3.5);
}

Test(glide, a_velocity_from_the_game_is_believed) {
    p->rig.bend.limit = 0;
    add_box(p, xyz(1, 0, 1.5), xyz(9, 9, 9));
    p->hero.has_velocity = true;
    p->hero.velocity.x = 12;
    for (int i = 0; i < 30; i++) {
        p->hero.position.x += 0.005;
        play_frame(p, TICK);
    }
    CHECK_AT_MOST(p->sample.distance, 3);
}

Test(glide, the_bend_keeps_within_its_limit_and_a_game_may_have_the_view_take_half) {
    static const float LIMITS[] = {0, 10, 25};
    p->rig.collision.reaim = 0.5f;
    for (size_t i = 0; i < sizeof LIMITS / sizeof *LIMITS; i++) {
        p->rig.bend.limit = dg_radians(LIMITS[i]);
        boom_score score = score_of(&p->rig, JOG);
        CHECK_BETWEEN(score.bend, 0.6 * p->rig.bend.limit, p->rig.bend.limit + 1e-6);
        CHECK_NEAR(score.aim_error, score.bend / 2, 1e-4);
    }
}

Test(glide, a_bending_boom_keeps_the_view_exactly_on_the_aim) {
    boom_score score = score_of(&p->rig, JOG);
    CHECK_AT_LEAST(score.bend, 10 * DEG);
    CHECK_AT_MOST(score.aim_error, 1e-6);
}

// The sharpest change in the bend's speed while the view turns steadily into a post.
static double sharpest_bend(float lead) {
    playground *run = playground_new(DG_PRESET_THIRD_PERSON);
    run->rig.bend.lead = lead;
    run->rig.steering.angle = 0;
    add_box(run, xyz(0.9, 0, 1), xyz(1.3, 9, 1.4));
    double bends[3] = {0};
    double sharpest = 0;
    for (int i = 0; bends[0] < 6 * DEG && i < 60; i++) {
        run->aim.yaw = (-30 + 2 * i) * DEG;
        play_frame(run, TICK);
        bends[2] = bends[1];
        bends[1] = bends[0];
        bends[0] = run->aim.yaw - atan2(run->sample.position.x, run->sample.position.z);
        sharpest = fmax(sharpest, fabs(bends[0] - 2 * bends[1] + bends[2]));
    }
    CHECK(run->sample.quality & DG_QUALITY_BENT);
    playground_free(run);
    return sharpest;
}

Test(glide, a_bend_starts_over_several_frames) {
    CHECK_AT_MOST(sharpest_bend(p->rig.bend.lead), 0.9 * sharpest_bend(0));
}

Test(glide, a_boom_that_jumps_a_thin_wall_bends_back_behind_it) {
    p->rig.anticipation.time = 0;
    add_box(p, xyz(-0.05, 0, 2.9), xyz(0.05, 9, 9));
    p->aim.yaw = -8 * DEG;
    play_for(p, 0.5);
    p->aim.yaw = 8 * DEG;
    play_frame(p, TICK);
    CHECK(p->sample.position.x < 0 && p->cuts == 0);
    CHECK_AT_LEAST(p->sample.distance, 3.5);
}

Test(glide, an_abrupt_flick_into_a_wall_does_not_pop) {
    add_box(p, xyz(1.6, 0, -9), xyz(9, 9, 9));
    play_for(p, 0.5);
    for (int i = 1; i < 40; i++) {
        double before = p->sample.distance;
        p->aim.yaw = fmin(12 * i, 90) * DEG;
        play_frame(p, TICK);
        CHECK_AT_MOST(fabs(p->sample.distance - before), 0.5);
    }
}

Test(glide, steering_leans_along_a_wall_towards_room) {
    playground *unsteered = playground_new(DG_PRESET_THIRD_PERSON);
    unsteered->rig.steering.angle = 0;
    p->aim.yaw = unsteered->aim.yaw = 25 * DEG;
    add_box(p, xyz(0.8, 0, -9), xyz(9, 9, 9));
    add_box(unsteered, xyz(0.8, 0, -9), xyz(9, 9, 9));
    play_for(p, 3);
    play_for(unsteered, 3);
    CHECK(p->sample.quality & DG_QUALITY_BENT);
    CHECK_AT_LEAST(p->sample.distance, 1.2 * unsteered->sample.distance);
    playground_free(unsteered);
}

Test(glide, in_open_space_the_boom_is_perfectly_still) {
    add_box(p, xyz(-999, -1, -999), xyz(999, 0, 999));
    for (int i = 0; i < 1200; i++) {
        p->hero.position = xyz(30 * sin(i * 0.01), hopping(i * TICK), -0.3 * i);
        p->aim.yaw = 3 * sin(i * 0.07);
        p->aim.pitch = -0.4 + 0.2 * sin(i * 0.05);
        play_frame(p, TICK);
        CHECK_VEC_NEAR(p->sample.position, p->sample.blend.to.pose.position, 1e-9);
    }
}

Test(glide, unanswered_looks_ahead_cost_smoothness_and_never_safety) {
    p->config.query_budget = DG_RESERVED_QUERIES;
    build_street(p, 7, 60);
    walk_street(p, (stroll){.speed = 4.5, .seconds = 10, .frame_rate = 60, .look_around = 2});
    CHECK(p->sample.quality & DG_QUALITY_SEARCH_SKIPPED);
}
