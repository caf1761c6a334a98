// The zones and the look-ahead, for a view that slides (orbit) and one that turns (fixed).
#include "support/fixture.h"
#include "support/shots.h"

PLAYGROUND_SUITE(framing);

static dg_vec2 subject_place(void) {
    dg_vec2 pixel = on_screen(&p->sample, vec3_along(p->hero.position, VEC3_UP, 1.5)).pixel;
    return (dg_vec2){pixel.x / 1920, pixel.y / 1080};
}

static void use_turning_view(void) {
    dg_rig_def sliding = p->rig;
    p->rig = tracking_rig(xyz(0, 4, 6));
    p->rig.framing = sliding.framing;
    p->rig.look_ahead = sliding.look_ahead;
}

static void run_at(vec3 velocity, double seconds) {
    for (long i = lround(seconds / TICK); i > 0; i--) {
        p->hero.position = vec3_along(p->hero.position, velocity, TICK);
        play_frame(p, TICK);
    }
}

static void check_off_centre_composition(void) {
    p->rig.framing.x = 0.2f;
    p->rig.framing.y = 0.7f;
    p->aim = (dg_aim){.yaw = 0.8, .pitch = -0.6};
    p->hero.position = xyz(5, 0, 1);
    play_frame(p, TICK);
    CHECK_NEAR(subject_place().x, 0.2, 1e-5);
    CHECK_NEAR(subject_place().y, 0.7, 1e-5);
    CHECK_NEAR(quat_rotate(rotation_of(&p->sample), VEC3_RIGHT).y, 0, 1e-6);
}

Test(framing, a_sliding_view_puts_the_subject_on_the_composition_point) {
    check_off_centre_composition();
    CHECK_VEC_NEAR(forward_of(&p->sample), direction_of(0.8, -0.6), 1e-6);
}

Test(framing, a_turning_view_does_so_with_a_level_horizon) {
    use_turning_view();
    check_off_centre_composition();
}

Test(framing, so_does_an_orthographic_one) {
    use_turning_view();
    p->rig.lens.projection = DG_PROJECTION_ORTHOGRAPHIC;
    p->rig.lens.height = 4;
    check_off_centre_composition();
}

static void check_dead_zone(void) {
    p->rig.framing.dead_width = 0.3f;
    p->rig.framing.dead_height = 0.3f;
    play_frame(p, TICK);
    dg_sample start = p->sample;
    run_at(xyz(1, 0.2, 0), 1);
    CHECK_VEC_NEAR(p->sample.position, start.position, 1e-9);
    CHECK_VEC_NEAR(forward_of(&p->sample), forward_of(&start), 1e-6);
    run_at(xyz(1, 0, 0), 3);
    CHECK_NEAR(subject_place().x, 0.65, 1e-5);
}

Test(framing, a_sliding_view_waits_for_the_edge_of_the_dead_zone) { check_dead_zone(); }

Test(framing, a_turning_view_waits_for_the_edge_of_the_dead_zone) {
    use_turning_view();
    check_dead_zone();
}

Test(framing, a_steady_subject_trails_by_its_speed_times_the_time_constant) {
    p->rig.framing.half_life = 0.1f;
    play_frame(p, TICK);
    run_at(xyz(3, 0, 0), 3);
    CHECK_NEAR(p->hero.position.x - p->sample.position.x, 3 * 0.1 / log(2), 1e-6);
}

static void check_hard_limit(void) {
    p->rig.follow.half_life = 0.5f;
    p->rig.framing = (dg_framing_def){
        .x = 0.4f, .y = 0.5f, .soft_width = 0.2f, .hard_width = 0.5f, .half_life = 2};
    play_frame(p, TICK);
    double last = subject_place().x;
    for (int i = 0; i < 30; i++) {
        run_at(xyz(20, 0, 0), TICK);
        CHECK_BETWEEN(subject_place().x, last, 0.65);
        CHECK(!(p->sample.quality & DG_QUALITY_FRAMING_LOST));
        last = subject_place().x;
    }
    CHECK_AT_LEAST(last, 0.63);
}

Test(framing, a_sliding_view_keeps_the_hard_limit_whatever_its_lag) { check_hard_limit(); }

Test(framing, a_turning_view_keeps_the_hard_limit_whatever_its_lag) {
    use_turning_view();
    check_hard_limit();
}

Test(framing, a_soft_zone_alone_keeps_the_subject_on_screen) {
    p->rig.framing.soft_width = 0.2f;
    p->rig.framing.half_life = 10;
    play_frame(p, TICK);
    run_at(xyz(0.5, 0, 0), 1);
    CHECK_NEAR(p->sample.position.x, 0.5 - 0.5 * 10 / log(2) * (1 - pow(0.5, 0.1)), 1e-6);
    run_at(xyz(-30, 0, 0), 3);
    CHECK_BETWEEN(subject_place().x, 0, 0.01);
}

Test(framing, a_limit_that_bounds_make_impossible_is_flagged) {
    p->rig.framing.hard_width = 0.2f;
    p->rig.collision.reaim = 0;
    p->rig.bounds = (dg_bounds_def){.enabled = true, .min = {-9, -9, -9}, .max = {0, 9, 9}};
    p->frame.scene = NULL;
    play_frame(p, TICK);
    CHECK(!(p->sample.quality & DG_QUALITY_FRAMING_LOST));
    run_at(xyz(1.5, 0, 0), 1);
    CHECK_BETWEEN(subject_place().x, 0.61, 0.99);
    CHECK(p->sample.quality & DG_QUALITY_FRAMING_LOST);
}

Test(framing, the_players_orbit_is_not_damped_again) {
    p->rig.orbit.shoulder = 0.4f;
    p->rig.framing.half_life = 1;
    p->rig.framing.dead_width = 0.3f;
    play_frame(p, TICK);
    run_at(xyz(0.5, 0, 0), 1);
    dg_vec2 before = subject_place();
    p->aim = (dg_aim){.yaw = 2, .pitch = -0.5};
    play_frame(p, TICK);
    CHECK_VEC_NEAR(forward_of(&p->sample), direction_of(2, -0.5), 1e-6);
    CHECK_NEAR(subject_place().x, before.x, 1e-6);
    CHECK_NEAR(subject_place().y, before.y, 1e-6);
}

Test(framing, the_turn_that_a_collision_causes_is_not_damped) {
    p->rig = dg_rig_preset(DG_PRESET_FOLLOW, NULL);
    p->rig.framing.half_life = 5;
    p->rig.collision.reaim = 1;
    p->rig.bounds = (dg_bounds_def){.enabled = true, .min = {-9, -9, -9}, .max = {9, 9, 9}};
    play_frame(p, TICK);
    p->rig.bounds.max.y = 2;
    CHECK_OK(dg_director_edit_rig(p->director, 0, &p->rig, NULL, NULL));
    play_frame(p, TICK);
    CHECK_AT_MOST(p->sample.position.y, 2);
    CHECK_NEAR(subject_place().y, 0.5, 1e-4);
}

Test(framing, look_ahead_leads_by_velocity_up_to_its_limit) {
    p->rig.look_ahead = (dg_look_ahead_def){.time = 0.4f, .max_distance = 2, .half_life = 0.1f};
    play_frame(p, TICK);
    run_at(xyz(3, 0, 0), 4);
    CHECK_NEAR(p->sample.position.x - p->hero.position.x, 1.2, 1e-5);
    run_at(xyz(-30, 0, 0), 4);
    CHECK_NEAR(p->sample.position.x - p->hero.position.x, -2, 1e-5);
}

Test(framing, look_ahead_can_ignore_an_axis) {
    p->rig.look_ahead.time = 0.2f;
    p->hero.has_velocity = true;
    p->hero.velocity = (dg_vec3){3, 4, 0};
    play_frame(p, TICK);
    CHECK_VEC_NEAR(p->sample.position, xyz(0.6, 1.5, 4), 1e-6);
    p->rig.look_ahead.ignore = DG_IGNORE_SIDEWAYS;
    CHECK_OK(dg_director_edit_rig(p->director, 0, &p->rig, NULL, NULL));
    play_frame(p, TICK);
    CHECK_VEC_NEAR(p->sample.position, xyz(0, 2.3, 4), 1e-6);
    p->rig.look_ahead.ignore = DG_IGNORE_FORWARD;
    CHECK_OK(dg_director_edit_rig(p->director, 0, &p->rig, NULL, NULL));
    // From above, the forward axis runs up the screen, where a lead along it would show.
    p->aim.pitch = -DG_PI / 2;
    p->hero.velocity = (dg_vec3){3, 0, 5};
    p->frame.cut = true;
    play_frame(p, TICK);
    CHECK_VEC_NEAR(p->sample.position, xyz(0.6, 5.5, 0), 1e-6);
}

Test(framing, a_teleport_clears_the_look_ahead) {
    p->rig.look_ahead.time = 0.5f;
    play_frame(p, TICK);
    run_at(xyz(4, 0, 0), 1);
    p->hero.position = xyz(500, 0, 0);
    play_frame(p, TICK);
    CHECK_VEC_NEAR(p->sample.position, xyz(500, 1.5, 4), 1e-9);
}

Test(framing, a_subject_that_jumps_behind_the_eye_or_onto_it_leaves_a_valid_view) {
    p->rig.framing = (dg_framing_def){0.3f, 0.6f, 0.1f, 0.1f, 0.2f, 0.2f, 0.5f, 0.5f, 0.3f, false};
    use_turning_view();
    play_frame(p, TICK);
    p->hero.position = xyz(0, 2.5, 9);
    play_frame(p, TICK);
    CHECK(on_screen(&p->sample, xyz(0, 4, 9)).side == DG_SCREEN_INSIDE);
    play_for(p, 5);
    CHECK_BETWEEN(subject_place().x, 0.249, 0.351);
    p->hero.position = xyz(0, 2.5, 6);
    play_frame(p, TICK);
    CHECK(p->sample.quality & DG_QUALITY_FRAMING_LOST);
}

Test(framing, a_view_at_rest_in_its_dead_zone_does_not_creep) {
    p->rig.framing = (dg_framing_def){.x = 0.4f, .y = 0.6f, .dead_width = 0.3f, .half_life = 0.2f};
    use_turning_view();
    p->frame.scene = NULL;
    play_frame(p, TICK);
    run_at(xyz(1, 0, 0), 0.5);
    play_for(p, 10);
    vec3 forward = forward_of(&p->sample);
    play_for(p, 100000 * TICK);
    CHECK_VEC_NEAR(forward_of(&p->sample), forward, 0);
}
