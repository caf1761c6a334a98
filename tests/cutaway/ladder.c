// The rungs of the ladder, and the bounds on how the solver moves between them.
#include "cutaway/oracle.h"

// A protected corridor along Z.
static void add_corridor(playground *p, double half_width, uint32_t layers) {
    add_wall(p, xyz(half_width, -9, -40), xyz(9, 9, 40), layers);
    add_wall(p, xyz(-9, -9, -40), xyz(-half_width, 9, 40), layers);
}

Test(ladder, it_slides_round_a_pillar_at_the_full_distance) {
    playground *p = level_playground();
    add_pillar(p, 0, 2.5);
    play_unhidden(p);
    CHECK(receipt_of(p)->rung == DG_RUNG_SLIDE);
    CHECK(receipt_of(p)->first_failure == DG_CONSTRAINT_PROTECTED);
    CHECK_NEAR(p->sample.distance, 4, 1e-4);
    CHECK_NEAR(on_screen(&p->sample, p->sample.pivot).pixel.x, 960, 0.1);
    playground_free(p);
}

Test(ladder, a_region_chooses_between_equal_sides) {
    for (dg_shoulder_side side = DG_SHOULDER_LEFT; side <= DG_SHOULDER_RIGHT; side++) {
        playground *p = level_playground();
        dg_affordance region = dg_affordance_default(NULL);
        region.shoulder = side;
        dg_affordances *store = chart(p, region);
        add_pillar(p, 0, 2.5);
        play_frame(p, TICK);
        CHECK((p->sample.position.x < 0) == (side == DG_SHOULDER_LEFT));
        dg_affordances_destroy(store);
        playground_free(p);
    }
}

Test(ladder, it_rises_over_low_cover) {
    playground *p = level_playground();
    add_wall(p, xyz(-9, 0, 2.3), xyz(9, 1.05, 2.6), CAVE_PROTECTED);
    play_unhidden(p);
    CHECK(receipt_of(p)->rung == DG_RUNG_SLIDE && receipt_of(p)->candidate.pitch < 0);
    playground_free(p);
}

Test(ladder, a_wall_a_little_too_near_costs_a_modest_dolly_and_a_wider_lens) {
    playground *p = level_playground();
    add_wall(p, xyz(-20, -20, 3.6), xyz(20, 20, 9), CAVE_PROTECTED);
    play_unhidden(p);
    CHECK(receipt_of(p)->rung == DG_RUNG_DOLLY);
    CHECK_NEAR(p->sample.distance, 4 * (1 - p->rig.cutaway.dolly), 1e-4);
    CHECK_NEAR(tan(p->sample.lens.fov_y / 2.0) / tan(p->rig.lens.fov_y / 2.0),
               1 + p->rig.cutaway.widening, 1e-5);
    playground_free(p);
}

Test(ladder, it_lines_up_with_a_tunnel_before_it_compresses) {
    for (int is_tunnel = 0; is_tunnel < 2; is_tunnel++) {
        playground *p = level_playground();
        p->aim.yaw = 65 * DEG;
        dg_affordance region = dg_affordance_default(NULL);
        region.passage = is_tunnel ? DG_PASSAGE_TUNNEL : DG_PASSAGE_CHAMBER;
        region.surface = DG_SURFACE_PROTECTED;
        dg_affordances *store = chart(p, region);
        add_corridor(p, 1.3, CAVE_CUTTABLE);
        p->solid_layers = CAVE_SOLID;
        play_unhidden(p);
        CHECK(receipt_of(p)->first_failure == DG_CONSTRAINT_UNCUTTABLE);
        CHECK(receipt_of(p)->rung == (is_tunnel ? DG_RUNG_AXIAL : DG_RUNG_COMPRESS));
        if (is_tunnel) CHECK_VEC_NEAR(p->sample.position, xyz(0, 1.5, 4), 1e-4);
        CHECK(p->sample.cutaway.aperture.openness == 0 && p->sample.requested_distance == 4);
        dg_affordances_destroy(store);
        playground_free(p);
    }
}

Test(ladder, the_limits_of_a_region_bound_distance_pitch_and_yaw) {
    playground *p = level_playground();
    p->aim.yaw = 50 * DEG;
    dg_affordance region = dg_affordance_default(NULL);
    region.distance_max = 3.2f;
    region.pitch_max = (float)(-10 * DEG);
    region.yaw_max = (float)(20 * DEG);
    dg_affordances *store = chart(p, region);
    play_frame(p, TICK);
    CHECK_NEAR(p->sample.distance, 3.2, 1e-5);
    CHECK_VEC_NEAR(forward_of(&p->sample), direction_of(20 * DEG, -10 * DEG), 1e-5);
    CHECK(receipt_of(p)->first_failure == DG_CONSTRAINT_REGION && receipt_of(p)->region == 7);
    dg_affordances_destroy(store);
    playground_free(p);
}

Test(ladder, it_slides_under_a_lintel) {
    playground *p = level_playground();
    add_wall(p, xyz(-20, 1.6, 2.3), xyz(20, 20, 2.6), CAVE_PROTECTED);
    play_unhidden(p);
    CHECK(receipt_of(p)->rung == DG_RUNG_SLIDE);
    CHECK_NEAR(p->sample.position.y, 1.5 - 4 * sin((double)p->rig.cutaway.slide_pitch), 1e-4);
    playground_free(p);
}

Test(ladder, it_goes_back_only_after_the_dwell_and_with_clearance_to_spare) {
    // The body's beam passes the pillar in both, and the wider one only in the second.
    const double gaps[] = {0.35 + 0.15 / 2, 0.35 + 0.15 * 2};
    for (int has_room = 0; has_room < 2; has_room++) {
        playground *p = level_playground();
        uint64_t pillar = add_pillar(p, -0.1, 2.5);
        play_frame(p, TICK);
        move_block(p, pillar, xyz(-0.3 - gaps[has_room], 0, 2.5));
        play_for(p, p->rig.cutaway.dwell - 2 * TICK);
        CHECK(receipt_of(p)->rung == DG_RUNG_SLIDE);
        play_for(p, 4 * TICK);
        CHECK(receipt_of(p)->rung == (has_room ? DG_RUNG_PREFERRED : DG_RUNG_SLIDE));
        playground_free(p);
    }
}

Test(ladder, the_lens_widens_for_a_radius_that_does_not_fit) {
    playground *p = level_playground();
    p->rig.cutaway.widening = 1;
    p->hero.radius = 3;
    play_frame(p, TICK);
    CHECK(receipt_of(p)->rung == DG_RUNG_DOLLY);
    CHECK_NEAR(4 * tan(p->sample.lens.fov_y / 2.0), 3, 1e-5);
    playground_free(p);
}

static bool is_on_screen(const playground *p, double height) {
    return on_screen(&p->sample, xyz(0, height, 0)).side == DG_SCREEN_INSIDE;
}

// From the pivot's height and 1 m, the body spans 73 degrees, and the widened lens 67.
Test(ladder, a_compressed_view_keeps_the_feet_or_says_that_it_has_lost_them) {
    for (int fits = 0; fits < 2; fits++) {
        playground *p = level_playground();
        play_frame(p, TICK);
        add_wall(p, xyz(-20, -20, fits ? 2.1 : 1.3), xyz(20, 20, 9), CAVE_PROTECTED);
        play_for(p, 1.5);
        CHECK(1.5 / p->sample.distance > tan(p->sample.lens.fov_y / 2.0));
        CHECK(is_on_screen(p, 1.8) && is_on_screen(p, 0) == fits);
        CHECK(((p->sample.quality & DG_QUALITY_FRAMING_LOST) == 0) == fits);
        CHECK(p->sample.lost_edges == (fits ? 0 : DG_LOST_BOTTOM));
        playground_free(p);
    }
}

// The pivot is in the middle of the picture, and the feet are far below it.
Test(ladder, a_lost_body_is_named_though_the_rig_only_looks_at_it) {
    playground *p = level_playground();
    p->rig.recipe = DG_RECIPE_FIXED;
    p->rig.fixed = (dg_fixed_def){.position = {0, 1.5, 1.2}, .track_target = true};
    p->hero.id = 7;
    CHECK_OK(dg_director_set_base(director_of(p), &(dg_request){.roles.look_at = 7}));
    play_frame(p, TICK);
    CHECK(p->sample.lost_edges == DG_LOST_BOTTOM && p->sample.lost_target == 7);
    playground_free(p);
}

Test(ladder, a_recovery_cut_is_on_the_last_rung) {
    playground *p = level_playground();
    play_frame(p, TICK);
    add_wall(p, xyz(-20, -20, 2), xyz(20, 20, 9), CAVE_PROTECTED);
    play_frame(p, TICK);
    CHECK(p->sample.cut == DG_CUT_RECOVERY && receipt_of(p)->rung == DG_RUNG_TRANSITION);
    playground_free(p);
}

Test(ladder, where_regions_are_missing_the_camera_leaves_the_rock_without_a_jump) {
    playground *p = level_playground();
    add_wall(p, xyz(-40, -40, 2), xyz(40, 40, 40), CAVE_CUTTABLE);
    dg_affordances *store = chart(p, dg_affordance_default(NULL));
    play_for(p, 0.2);
    CHECK_OK(dg_affordances_publish(
        store, &(dg_affordance_change){.evicted = &(uint64_t){7}, .evicted_count = 1}, NULL));
    for (int i = 0; i < 120; i++) {
        vec3 last = p->sample.position;
        play_unhidden(p);
        CHECK_AT_MOST(vec3_distance(p->sample.position, last), p->rig.cutaway.max_speed * TICK);
    }
    p->solid_layers = CAVE_SOLID;
    play_frame(p, TICK);
    CHECK(receipt_of(p)->first_failure == DG_CONSTRAINT_MISSING_DATA);
    CHECK(p->sample.cutaway.aperture.openness == 0);
    dg_affordances_destroy(store);
    playground_free(p);
}

Test(ladder, it_starts_to_move_before_the_view_is_lost) {
    playground *p = level_playground();
    add_pillar(p, 3, 2.5);
    while (receipt_of(p)->rung <= DG_RUNG_PREFERRED && p->hero.position.x < 3) {
        p->hero.position.x += 3 * TICK;
        play_unhidden(p);
    }
    CHECK(receipt_of(p)->first_failure == DG_CONSTRAINT_PREDICTED);
    CHECK_AT_MOST(p->hero.position.x, 1.5);
    playground_free(p);
}

Test(ladder, running_or_looking_past_a_pillar_hides_nothing) {
    for (int pace = 1; pace <= 3; pace++) {
        playground *runs = level_playground();
        playground *looks = level_playground();
        add_pillar(runs, 6, 2);
        add_pillar(looks, 2, 0);
        for (int i = 0; i < 360 / pace; i++) {
            runs->hero.position.x += 2 * pace * TICK;
            looks->aim.yaw += 30 * DEG * pace * TICK;
            play_unhidden(runs);
            play_unhidden(looks);
        }
        playground_free(runs);
        playground_free(looks);
    }
}

Test(ladder, small_noise_changes_neither_side_nor_rung) {
    for (int place = 0; place < 16; place++) {
        playground *p = level_playground();
        dg_affordance region = dg_affordance_default(NULL);
        region.passage = DG_PASSAGE_TUNNEL;
        dg_affordances *store = chart(p, region);
        bool in_tunnel = place >= 8;
        if (in_tunnel) add_corridor(p, 1.3, CAVE_PROTECTED);
        if (!in_tunnel) add_pillar(p, 0.12 * place, 2.5);
        int changes = 0;
        for (int i = 0; i < 180; i++) {
            dg_cutaway_receipt last = *receipt_of(p);
            p->hero.position.x = 0.005 * sin(2.4 * i);
            p->aim.yaw = ((in_tunnel ? 7 * (place - 7) : 0) + 0.2 * sin(1.7 * i)) * DEG;
            play_frame(p, TICK);
            changes += i > 0 && (receipt_of(p)->rung != last.rung ||
                                 fabsf(receipt_of(p)->candidate.yaw - last.candidate.yaw) > DEG);
        }
        CHECK_AT_MOST(changes, 1);
        dg_affordances_destroy(store);
        playground_free(p);
    }
}

// The region's limits swing to and fro, and with no walls every motion is the solver's.
static void check_motion_bounds(dg_comfort_profile profile) {
    playground *p = level_playground();
    const dg_cutaway_def *def = &p->rig.cutaway;
    dg_comfort comfort = dg_comfort_preset(profile);
    if (comfort.max_turn_rate > 0) comfort.max_turn_rate /= 3;
    CHECK_OK(dg_director_set_comfort(director_of(p), &comfort));
    double turn_rate = comfort.max_turn_rate > 0 ? comfort.max_turn_rate : def->max_turn_rate;
    dg_affordance region = dg_affordance_default(NULL);
    dg_affordances *store = chart(p, region);
    play_frame(p, TICK);
    vec3 velocity = VEC3_ZERO;
    vec3 acceleration = VEC3_ZERO;
    double fastest = 0;
    for (int i = 0; i < 200; i++) {
        bool is_tight = i % 50 < 25;
        region.yaw_min = region.yaw_max = is_tight ? 1 : -1;
        region.distance_max = is_tight ? 1 : 4;
        dg_affordances_destroy(store);
        store = chart(p, region);
        dg_sample last = p->sample;
        play_frame(p, TICK);
        vec3 v = vec3_scale(vec3_sub(p->sample.position, last.position), 1 / TICK);
        vec3 a = vec3_scale(vec3_sub(v, velocity), 1 / TICK);
        CHECK_AT_MOST(vec3_length(v), def->max_speed);
        CHECK_AT_MOST(vec3_length(a), def->max_speed / def->acceleration_time);
        CHECK_AT_MOST(vec3_distance(a, acceleration) / TICK,
                      def->max_speed / def->acceleration_time / def->jerk_time);
        CHECK_AT_MOST(vec3_angle(forward_of(&p->sample), forward_of(&last)),
                      turn_rate * TICK + 1e-5);
        CHECK_AT_MOST(fabs(log2(tan(p->sample.lens.fov_y / 2.0) / tan(last.lens.fov_y / 2.0))),
                      def->max_zoom_rate * TICK + 1e-5);
        CHECK_AT_MOST(vec3_angle(vec3_widen(p->sample.cutaway.input_forward),
                                 vec3_widen(last.cutaway.input_forward)),
                      def->input_turn_rate * TICK + 1e-5);
        velocity = v;
        acceleration = a;
        fastest = fmax(fastest, vec3_length(v));
    }
    CHECK_AT_LEAST(fastest, def->max_speed / 2);
    dg_affordances_destroy(store);
    playground_free(p);
}

Test(ladder, speed_acceleration_jerk_turn_lens_and_input_keep_their_bounds) {
    check_motion_bounds(DG_COMFORT_FULL_MOTION);
    check_motion_bounds(DG_COMFORT_REDUCED_MOTION);
}

Test(ladder, the_input_frame_turns_with_the_aim_at_once) {
    playground *p = cutaway_playground();
    play_frame(p, TICK);
    p->aim.yaw = 1;
    play_frame(p, TICK);
    CHECK_VEC_NEAR(vec3_widen(p->sample.cutaway.input_forward), direction_of(1, 0), 1e-6);
    CHECK_VEC_NEAR(vec3_widen(p->sample.cutaway.input_right), direction_of(1 - 90 * DEG, 0), 1e-6);
    playground_free(p);
}

Test(ladder, with_no_queries_to_spare_the_boom_keeps_it_safe_and_the_aperture_stays_open) {
    playground *p = level_playground();
    p->config.query_budget = DG_RESERVED_QUERIES;
    add_wall(p, xyz(-20, -20, 2), xyz(20, 20, 9), CAVE_PROTECTED);
    play_for(p, 0.2);
    CHECK(receipt_of(p)->rejected == DG_CONSTRAINT_MISSING_DATA && p->sample.distance < 2);
    CHECK(p->sample.cutaway.aperture.openness == 1);
    playground_free(p);
}
