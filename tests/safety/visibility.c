#include "path/shapes.h"
#include "support/fixture.h"
#include "support/shots.h"

PLAYGROUND_SUITE(visibility);

enum { STONE = 1, LEAVES = 2 };

static void watch(dg_visibility_mode mode) {
    p->rig.collision.mask = p->solid_layers = STONE;
    p->rig.visibility.mode = mode;

    p->config.max_records = 1;
}

static uint64_t add_bush(vec3 centre, vec3 half_size) {
    return add_block(p, (block){centre, half_size, QUAT_IDENTITY, LEAVES});
}

// Too near the subject to be got in front of, and narrow enough to be seen round.
static uint64_t add_trunk(void) { return add_bush(xyz(0, 0, 0.6), xyz(0.06, 9, 0.05)); }

static void remove_bush(uint64_t bush) { move_block(p, bush, xyz(0, -99, 0)); }

// Plays until the viewpoint changes, and returns how long that took.
static double time_to_switch(void) {
    dg_viewpoint before = p->sample.viewpoint;
    int frames = 0;
    for (; p->sample.viewpoint == before && frames < 600; frames++) play_frame(p, TICK);
    return frames * TICK;
}

static bool searched(void) { return dg_director_record(p->director, 0)->viewpoint_count > 0; }

Test(visibility, the_stage_is_off_unless_asked_for) {
    watch(DG_VISIBILITY_OFF);
    add_trunk();
    play_for(p, 1);
    CHECK(p->sample.visible == 1 && p->sample.occluder_count == 0);
}

Test(visibility, the_visible_share_adds_the_weights_of_the_points_in_view) {
    watch(DG_VISIBILITY_REPORT);
    p->rig.visibility.points = (dg_weighted_points){2, {{{0, 0, -1}, 0.6f}, {{0, 0, 1}, 0.2f}}};
    p->hero.rotation = quat_narrow(dg_quat_yaw_pitch(90 * DEG, 0));
    add_bush(xyz(1, 0, 0.5), xyz(0.5, 9, 0.1));
    play_frame(p, TICK);
    CHECK_NEAR(p->sample.visible, 0.75, 1e-6);
    CHECK_NEAR(p->sample.occluders[0].coverage, 0.25, 1e-6);
}

Test(visibility, occluders_one_behind_another_fade_out_and_back_in) {
    watch(DG_VISIBILITY_REPORT);
    p->rig.fade.occluder_out_time = 0.2f;
    p->rig.fade.occluder_in_time = 1;
    play_frame(p, TICK);
    uint64_t near_bush = add_bush(xyz(0, 0, 3), xyz(1, 9, 0.1));
    uint64_t far_bush = add_bush(xyz(0, 0, 1), xyz(1, 9, 0.1));
    play_for(p, 0.1);
    CHECK(p->sample.occluder_count == 2);
    CHECK(p->sample.occluders[0].body == near_bush && p->sample.occluders[1].body == far_bush);
    CHECK_NEAR(p->sample.occluders[1].fade, 0.5, 1e-5);
    play_for(p, 0.5);
    remove_bush(near_bush);
    play_for(p, 0.25);
    CHECK_NEAR(p->sample.occluders[0].fade, 0.75, 1e-5);
    play_for(p, 0.8);
    CHECK(p->sample.occluder_count == 1 && p->sample.occluders[0].body == far_bush);
    CHECK(p->sample.occluders[0].fade == 1 && p->sample.distance == 4);
}

Test(visibility, a_stream_of_occluders_never_crowds_out_the_present_one) {
    watch(DG_VISIBILITY_REPORT);
    // Each is still fading back when the list fills.
    p->rig.fade.occluder_out_time = 0;
    p->rig.fade.occluder_in_time = 1;
    for (int i = 0; i < 3 * DG_MAX_OCCLUDERS; i++) {
        uint64_t bush = add_trunk();
        play_frame(p, TICK);
        bool listed = false;
        for (uint32_t k = 0; k < p->sample.occluder_count; k++) {
            listed = listed || p->sample.occluders[k].body == bush;
        }
        CHECK(listed);
        remove_bush(bush);
    }
    CHECK(p->sample.occluder_count == DG_MAX_OCCLUDERS);
}

Test(visibility, the_subject_fades_as_the_eye_closes_in) {
    p->rig.fade.subject_start = 1.5f;
    p->rig.fade.subject_end = 0.5f;
    p->rig.aim.zoom_min = -4;
    static const float DISTANCES[][2] = {{2, 0}, {1, 0.5f}, {0.4f, 1}};
    for (int i = 0; i < 3; i++) {
        p->aim.zoom = DISTANCES[i][0] - 4;
        p->frame.cut = true;
        play_frame(p, TICK);
        CHECK_NEAR(p->sample.subject_fade, DISTANCES[i][1], 1e-6);
    }
}

Test(visibility, a_brief_occlusion_is_tolerated) {
    watch(DG_VISIBILITY_RECOVER);
    uint64_t trunk = add_trunk();
    for (int pass = 0; pass < 5; pass++) {
        move_block(p, trunk, xyz(0, 0, 0.6));
        play_for(p, 0.8 * p->rig.visibility.tolerance);
        remove_bush(trunk);
        play_frame(p, TICK);
    }
    CHECK_VEC_NEAR(p->sample.position, xyz(0, 1.5, 4), 1e-9);
}

Test(visibility, a_lasting_occlusion_moves_the_camera_smoothly_to_the_best_score) {
    p->rig.collision.reaim = 0.5f;
    watch(DG_VISIBILITY_RECOVER);
    add_trunk();
    CHECK_NEAR(time_to_switch(), p->rig.visibility.tolerance, 2.1 * TICK);
    const dg_viewpoint_score *scores = dg_director_record(p->director, 0)->viewpoints;
    CHECK(p->sample.viewpoint == DG_VIEWPOINT_SHOULDER && scores[DG_VIEWPOINT_RIG].visible == 0);
    const dg_viewpoint_score *left = &scores[DG_VIEWPOINT_LEFT];
    CHECK_NEAR(left->deviation, 0.3 * 30 * DEG, 1e-6);
    CHECK_NEAR(left->travel, 0.15 * 2 * sin(15 * DEG), 1e-6);
    CHECK_NEAR(left->composition, 0.3 * 0.5 * 0.5, 1e-6);
    CHECK_NEAR(left->total, 1 - left->deviation - left->travel - left->composition - 0.05, 1e-6);
    for (int i = 0; i < 120; i++) {
        vec3 before = p->sample.position;
        play_frame(p, TICK);
        CHECK_VEC_NEAR(p->sample.position, before, 0.06);
    }
    CHECK_VEC_NEAR(p->sample.position, xyz(0.7, 1.5, 4), 1e-3);
    CHECK(p->sample.visible == 1);
}

static dg_viewpoint viewpoint_past(block bush) {
    playground *run = playground_new(DG_PRESET_THIRD_PERSON);
    run->rig = p->rig;
    run->rig.collision.reaim = 0.5f;
    run->solid_layers = STONE;
    bush.rotation = QUAT_IDENTITY;
    bush.layers = LEAVES;
    add_block(run, bush);
    play_for(run, 3);
    CHECK(run->sample.visible == 1);
    dg_viewpoint found = run->sample.viewpoint;
    playground_free(run);
    return found;
}

Test(visibility, each_candidate_wins_where_it_is_the_one_that_sees) {
    watch(DG_VISIBILITY_RECOVER);
    p->rig.visibility.points.count = 0;
    static const struct {
        block bush;
        dg_viewpoint expected;
    } CASES[] = {
        {{.centre = {0, 0, 3}, .half_size = {9, 9, 0.1}}, DG_VIEWPOINT_COMPRESSED},
        {{.centre = {-4.95, 0, 0.6}, .half_size = {5, 9, 0.05}}, DG_VIEWPOINT_SHOULDER},
        {{.centre = {4.95, 0, 0.6}, .half_size = {5, 9, 0.05}}, DG_VIEWPOINT_OTHER_SHOULDER},
        {{.centre = {4.8, 0, 0.6}, .half_size = {5, 9, 0.05}}, DG_VIEWPOINT_LEFT},
        {{.centre = {-4.8, 0, 0.6}, .half_size = {5, 9, 0.05}}, DG_VIEWPOINT_RIGHT},
        {{.centre = {0, -3.3, 0.6}, .half_size = {9, 5, 0.05}}, DG_VIEWPOINT_HIGH},
        {{.centre = {0, 6.3, 0.6}, .half_size = {9, 5, 0.05}}, DG_VIEWPOINT_LOW},
        {{.centre = {0, 0, 1.3}, .half_size = {9, 9, 0.1}}, DG_VIEWPOINT_FALLBACK},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        CHECK_NEAR(viewpoint_past(CASES[i].bush), CASES[i].expected, 0);
    }
}

Test(visibility, a_viewpoint_outside_the_bounds_or_in_a_wall_is_not_taken) {
    watch(DG_VISIBILITY_RECOVER);
    add_trunk();
    add_box(p, xyz(0.35, 0, -9), xyz(1, 9, 9));
    p->rig.bounds = (dg_bounds_def){true, {-9, 0, 3}, {9, 9, 9}, false};
    time_to_switch();
    CHECK(p->sample.viewpoint == DG_VIEWPOINT_OTHER_SHOULDER);
    CHECK(!dg_director_record(p->director, 0)->viewpoints[DG_VIEWPOINT_RIGHT].allowed);
}

Test(visibility, a_gain_below_the_margin_does_not_move_the_camera) {
    watch(DG_VISIBILITY_RECOVER);
    p->rig.visibility.margin = 0.95f;
    add_trunk();
    play_for(p, 3);
    CHECK(p->sample.viewpoint == DG_VIEWPOINT_RIG);
}

Test(visibility, a_viewpoint_is_kept_for_its_dwell_time_and_then_given_back) {
    watch(DG_VISIBILITY_RECOVER);
    uint64_t trunk = add_trunk();
    time_to_switch();
    remove_bush(trunk);
    CHECK_NEAR(time_to_switch(), p->rig.visibility.dwell, 2.1 * TICK);
    play_for(p, 4);
    CHECK_VEC_NEAR(p->sample.position, xyz(0, 1.5, 4), 1e-9);
}

Test(visibility, a_search_stands_until_the_scene_changes) {
    watch(DG_VISIBILITY_RECOVER);
    add_bush(xyz(0, 1.5, 0), xyz(0.2, 2, 0.2));
    while (play_frame(p, TICK), !searched()) continue;
    play_frame(p, TICK);
    CHECK(!searched());
    add_bush(xyz(50, 0, 0), xyz(1, 1, 1));
    play_frame(p, TICK);
    CHECK(searched());
}

Test(visibility, a_choice_expires_with_its_filter_or_its_target) {
    watch(DG_VISIBILITY_RECOVER);
    uint64_t trunk = add_trunk();
    time_to_switch();
    p->hero.discontinuity++;
    CHECK_NEAR(time_to_switch(), TICK, 1e-9);
    time_to_switch();
    p->hero.ignore = &trunk;
    p->hero.ignore_count = 1;
    CHECK_NEAR(time_to_switch(), TICK, 1e-9);
}

Test(visibility, an_exhausted_budget_gives_up_the_search_and_stays_safe) {
    watch(DG_VISIBILITY_RECOVER);
    p->config.query_budget = DG_RESERVED_QUERIES + 20;
    add_trunk();
    add_box(p, xyz(-9, 0, 3), xyz(9, 9, 4));
    uint32_t quality = 0;
    for (int i = 0; i < 120; i++) {
        play_frame(p, TICK);
        quality |= p->sample.quality;
        CHECK(p->sample.viewpoint == DG_VIEWPOINT_RIG);
    }
    CHECK(quality & DG_QUALITY_SEARCH_SKIPPED);
}

Test(visibility, enough_decides_whether_a_half_hidden_subject_is_hidden) {
    watch(DG_VISIBILITY_RECOVER);
    p->rig.visibility.points = (dg_weighted_points){2, {{{-1, 0, 0}, 1}, {{1, 0, 0}, 1}}};
    add_bush(xyz(0.75, 0, 1), xyz(0.05, 9, 0.05));
    play_for(p, 1);
    CHECK(p->sample.visible == 0.5f && p->sample.quality == 0);
    p->rig.visibility.enough = 0.75f;
    CHECK_OK(dg_director_edit_rig(p->director, 0, &p->rig, NULL, NULL));
    play_frame(p, TICK);
    CHECK(p->sample.quality & DG_QUALITY_TARGET_HIDDEN);
    play_for(p, 1.2);
    CHECK(p->sample.visible == 1 && p->sample.viewpoint != DG_VIEWPOINT_RIG);
}

Test(visibility, each_cost_alone_chooses_its_own_winner) {
    watch(DG_VISIBILITY_RECOVER);
    p->rig.visibility.points.count = 0;
    p->rig.visibility.composition_cost = p->rig.visibility.deviation_cost = 0;
    p->rig.visibility.travel_cost = p->rig.visibility.switching_cost = 0;
    // Every candidate sees past this post, so with no costs the first wins.
    const block post = {.centre = {0, 1.5, 3}, .half_size = {0.1, 0.1, 0.1}};
    CHECK(viewpoint_past(post) == DG_VIEWPOINT_COMPRESSED);
    p->rig.visibility.travel_cost = 1;
    CHECK(viewpoint_past(post) == DG_VIEWPOINT_SHOULDER);
    p->rig.visibility.deviation_cost = 4;
    CHECK(viewpoint_past(post) == DG_VIEWPOINT_COMPRESSED);
    p->rig.visibility.travel_cost = 0;
    p->rig.visibility.composition_cost = 2;
    CHECK(viewpoint_past(post) == DG_VIEWPOINT_SHOULDER);
    p->rig.visibility.switching_cost = 1;
    add_bush(post.centre, post.half_size);
    play_for(p, 2);
    CHECK(p->sample.viewpoint == DG_VIEWPOINT_RIG && p->sample.visible == 0);
}

Test(visibility, a_sphere_is_looked_for_at_five_points_across_it) {
    watch(DG_VISIBILITY_REPORT);
    p->rig.visibility.points.count = 0;
    p->rig.framing.fit_radius = true;
    p->hero.radius = 1;
    add_trunk();
    play_frame(p, TICK);
    CHECK_NEAR(p->sample.visible, 2.0 / 5, 1e-6);
}

static void look_down(dg_visibility_mode mode) {
    p->rig = dg_rig_preset(DG_PRESET_TOP_DOWN, NULL);
    watch(mode);
    p->frame.scene = dg_world_scene(p->world);
    p->solid_layers = 0;
}

Test(visibility, a_camera_that_does_not_collide_reports_a_roof_and_stays_put) {
    look_down(DG_VISIBILITY_REPORT);
    play_frame(p, TICK);
    vec3 eye = p->sample.position;
    uint64_t roof = add_bush(xyz(0, 3, 0), xyz(4, 0.1, 4));
    play_for(p, 1);
    CHECK(p->sample.visible == 0 && (p->sample.quality & DG_QUALITY_TARGET_HIDDEN));
    CHECK(p->sample.occluder_count == 1 && p->sample.occluders[0].body == roof);
    CHECK_VEC_NEAR(p->sample.position, eye, 1e-9);
}

Test(visibility, an_orthographic_lens_looks_along_parallel_lines) {
    look_down(DG_VISIBILITY_REPORT);
    p->rig.framing.x = 0.25f;
    uint64_t above = add_bush(xyz(0, 10, 0), xyz(0.5, 0.1, 0.5));
    play_frame(p, TICK);
    add_bush(vec3_scale(p->sample.position, 0.5), xyz(0.5, 0.1, 0.5));
    play_frame(p, TICK);
    CHECK(p->sample.occluder_count == 1 && p->sample.occluders[0].body == above);
}

Test(visibility, a_flat_view_goes_under_a_canopy_and_keeps_its_picture) {
    look_down(DG_VISIBILITY_RECOVER);
    p->rig.framing.x = 0.25f;
    play_frame(p, TICK);
    dg_sample before = p->sample;
    add_bush(xyz(0, 15, 0), xyz(40, 0.1, 40));
    play_for(p, 3);
    CHECK(p->sample.viewpoint == DG_VIEWPOINT_COMPRESSED && p->sample.visible == 1);
    CHECK_VEC_NEAR(p->sample.position, vec3_add(before.position, xyz(0, -10, 0)), 1e-4);
    CHECK_VEC_NEAR(forward_of(&p->sample), forward_of(&before), 0);
}

static void look_past_a_post_from_the_side(bool has_room) {
    p->rig = dg_rig_preset(DG_PRESET_PLATFORMER, NULL);
    p->rig.lens.projection = DG_PROJECTION_PERSPECTIVE;
    p->rig.planar.focus_distance = 0;
    p->rig.region.rooms = (dg_rectangles){has_room, {{{-30, -30}, {30, 30}}}};
    watch(DG_VISIBILITY_RECOVER);
    add_bush(xyz(0, 0, 0.8), xyz(0.2, 30, 0.05));
    play_for(p, 3);
    CHECK_VEC_NEAR(forward_of(&p->sample), VEC3_FORWARD, 1e-9);
}

Test(visibility, a_planar_view_slides_round_a_post_without_turning) {
    look_past_a_post_from_the_side(false);
    CHECK(p->sample.viewpoint == DG_VIEWPOINT_LEFT && p->sample.visible == 1);
    CHECK(p->sample.lost_edges == 0);
}

Test(visibility, a_view_that_a_region_holds_does_not_slide) {
    look_past_a_post_from_the_side(true);
    CHECK(p->sample.visible == 0 && p->sample.position.x == 0);
}

// The camera stands 8 m behind the subject, with a hedge 2 m wide and close to the subject.
static void check_swings_out_and_back(void) {
    watch(DG_VISIBILITY_RECOVER);
    p->rig.collision.reaim = 1;
    uint64_t hedge = add_bush(xyz(0, 0, 3), xyz(1, 9, 0.1));
    add_box(p, xyz(-9, -9, 9), xyz(9, 9, 10));
    for (int i = 0; i < 180; i++) {
        vec3 last = p->sample.position;
        play_frame(p, TICK);
        if (i > 0) CHECK_VEC_NEAR(p->sample.position, last, 0.35);
    }
    CHECK(p->sample.viewpoint == DG_VIEWPOINT_LEFT && p->sample.visible == 1);
    CHECK_VEC_NEAR(p->sample.position, xyz(-4, 1.5, 8 * cos(30 * DEG)), 0.01);
    CHECK_NEAR(on_screen(&p->sample, xyz(0, 1.5, 0)).pixel.x, 960, 0.1);
    remove_bush(hedge);
    play_for(p, 4);
    CHECK_VEC_NEAR(p->sample.position, xyz(0, 1.5, 8), 1e-6);
    CHECK(p->cuts == 0);
}

Test(visibility, a_fixed_camera_swings_round_its_subject_and_returns_to_its_mount) {
    p->rig = tracking_rig(xyz(0, 1.5, 8));
    check_swings_out_and_back();
}

Test(visibility, a_camera_on_a_rail_does_the_same_even_if_it_does_not_collide) {
    static const dg_path_point LINE[] = {{AT(-9, 1.5, 8)}, {AT(9, 1.5, 8)}};
    dg_path *path = make_path((dg_path_def){POINTS(LINE)});
    p->frame.paths = (const dg_path *const *)&path;
    p->frame.path_count = 1;
    p->rig.recipe = DG_RECIPE_RAIL;
    p->rig.rail.drive = DG_RAIL_DRIVE_NEAREST;
    p->rig.rail.look = DG_RAIL_LOOK_TARGET;
    p->rig.rail.collision = DG_COLLISION_REPORT;
    check_swings_out_and_back();
    dg_path_destroy(path);
}

Test(visibility, a_blend_from_a_fixed_camera_that_has_swung_out_does_not_jump) {
    dg_rig_def orbit = p->rig;
    p->rig = tracking_rig(xyz(0, 1.5, 8));
    watch(DG_VISIBILITY_RECOVER);
    orbit.collision.mask = STONE;
    add_bush(xyz(0, 0, 3), xyz(1, 9, 0.1));
    play_for(p, 3);
    change_to(p, add_rig(p, "orbit", orbit), &(dg_transition){.duration = 1});
    for (int i = 0; i < 90; i++) {
        vec3 last = p->sample.position;
        play_frame(p, TICK);
        CHECK_VEC_NEAR(p->sample.position, last, 0.35);
    }
}
