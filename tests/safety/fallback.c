// A pivot without room, bounds, and scenes with no answer.
#include "support/fixture.h"

PLAYGROUND_SUITE(fallback);

static void use_wide_lens(void) {
    p->rig.lens.fov_y = dg_radians(80);
    p->rig.lens.near_clip = 0.18f;
}

static void bound(vec3 min, vec3 max) { p->rig.bounds = (dg_bounds_def){true, min, max, false}; }

Test(fallback, a_pivot_beside_a_wall_keeps_its_whole_boom) {
    add_box(p, xyz(0.05, 0, -9), xyz(1, 9, 1));
    p->aim.yaw = -20 * DEG;
    play_frame(p, TICK);
    CHECK(p->sample.quality == DG_QUALITY_PIVOT_CRAMPED);
    CHECK_NEAR(p->sample.distance, 4, 1e-6);
}

Test(fallback, a_pivot_inside_a_solid_is_flagged_and_the_eye_stays_outside) {
    add_box(p, xyz(-1, 0, -1), xyz(1, 3, 0.5));
    play_for(p, 0.2);
    CHECK(p->sample.quality & DG_QUALITY_PIVOT_BLOCKED);
    CHECK(p->cuts == 0);
}

Test(fallback, a_corridor_barely_wider_than_the_guard_is_flown_down_its_middle) {
    use_wide_lens();
    add_box(p, xyz(0.3, 0, -30), xyz(1, 9, 30));
    add_box(p, xyz(-1, 0, -30), xyz(-0.5, 9, 30));
    for (int i = 0; i < 120; i++) {
        p->hero.position.z -= 0.07;
        play_frame(p, TICK);
        CHECK(!(p->sample.quality & (DG_QUALITY_FALLBACK | DG_QUALITY_TARGET_HIDDEN)));
    }
}

Test(fallback, the_eye_follows_through_a_doorway_narrower_than_the_guard) {
    use_wide_lens();
    add_box(p, xyz(0.31, 0, -5.4), xyz(9, 9, -5));
    add_box(p, xyz(-9, 0, -5.4), xyz(-0.31, 9, -5));
    for (int i = 0; i < 300; i++) {
        p->hero.position.z -= 0.07;
        play_frame(p, TICK);
        CHECK(sight_is_clear(p, p->sample.position, p->sample.pivot));
    }
    CHECK(p->cuts == 0);
    CHECK_AT_LEAST(p->sample.distance, 3.9);
}

Test(fallback, the_last_eye_is_retained_while_the_subject_is_deep_in_a_crack) {
    add_box(p, xyz(0.1, -9, -30), xyz(9, 9, -1));
    add_box(p, xyz(-9, -9, -30), xyz(-0.1, 9, -1));
    for (int i = 0; i < 200; i++) {
        p->hero.position.z -= 0.07;
        play_frame(p, TICK);
    }
    CHECK(p->sample.quality & DG_QUALITY_RETAINED);
    CHECK(p->cuts == 0 && sight_is_clear(p, p->sample.position, p->sample.pivot));

    // The retained eye is checked again, and is not reused once something fills its place.
    add_box(p, xyz(-9, -9, -1), xyz(9, 9, 30));
    CHECK_STATUS(try_frame(p, TICK), DG_ERROR_NO_VALID_POSE);
}

Test(fallback, a_camera_that_is_pinned_between_two_walls_leaves_along_the_gap) {
    p->rig = dg_rig_preset(DG_PRESET_FIRST_PERSON, NULL);
    p->rig.collision.enabled = true;
    p->aim.yaw = 90 * DEG;
    add_box(p, xyz(0.1, -9, -1.2), xyz(9, 9, 9));
    add_box(p, xyz(-9, -9, -1.2), xyz(-0.1, 9, 9));
    play_frame(p, TICK);
    CHECK(p->sample.quality & DG_QUALITY_FALLBACK);
    CHECK_BETWEEN(p->sample.position.z, -2.5, -1.2);
}

Test(fallback, no_valid_pose_is_a_status_and_the_unchecked_pose_can_be_read) {
    add_box(p, xyz(0.1, -99, -99), xyz(99, 99, 99));
    add_box(p, xyz(-99, -99, -99), xyz(-0.1, 99, 99));
    CHECK_STATUS(try_frame(p, TICK), DG_ERROR_NO_VALID_POSE);
    dg_pose pose;
    dg_lens lens;
    CHECK_OK(dg_director_get_unchecked_pose(p->director, &pose, &lens));
    CHECK_VEC_NEAR(pose.position, xyz(0, 1.5, 4), 1e-9);
    CHECK_NEAR(lens.fov_y, 60 * DEG, 1e-6);
}

Test(fallback, the_least_budget_gives_up_the_search_and_never_safety) {
    p->config.query_budget = DG_RESERVED_QUERIES;
    use_wide_lens();
    add_box(p, xyz(0.31, 0, -9), xyz(9, 9, -5));
    add_box(p, xyz(-9, 0, -9), xyz(-0.31, 9, -5));
    for (int i = 0; i < 300; i++) {
        p->hero.position.z -= 0.07;
        p->aim.yaw += 0.02;
        play_frame(p, TICK);
        CHECK_AT_MOST(p->sample.queries, DG_RESERVED_QUERIES);
    }
}

Test(fallback, bounds_hold_without_a_scene_and_the_view_turns_back_to_the_subject) {
    p->frame.scene = NULL;
    p->rig.collision.reaim = 1;
    bound(xyz(-9, 0, -9), xyz(9, 2, 9));
    p->aim.pitch = -50 * DEG;
    p->aim.yaw = 30 * DEG;
    play_frame(p, TICK);
    CHECK(p->sample.position.y == 2 && p->sample.quality == DG_QUALITY_BOUNDED);
    CHECK_NEAR(on_screen(&p->sample, p->sample.pivot).pixel.y, 540, 0.01);
    CHECK_NEAR(quat_rotate(rotation_of(&p->sample), VEC3_RIGHT).y, 0, 1e-6);
}

Test(fallback, a_view_that_may_not_turn_reports_the_subject_it_lost) {
    p->rig.collision.reaim = 0;
    bound(xyz(6, 0, -9), xyz(9, 9, 9));
    play_frame(p, TICK);
    CHECK_VEC_NEAR(forward_of(&p->sample), VEC3_FORWARD, 1e-6);
    CHECK(p->sample.quality & DG_QUALITY_FRAMING_LOST);
}

Test(fallback, bounds_and_walls_hold_together_while_orbiting) {
    bound(xyz(-2, 1, 0.5), xyz(9, 2.5, 9));
    add_box(p, xyz(1, 0, 0), xyz(2, 9, 2));
    for (int i = 0; i < 720; i++) {
        p->aim.yaw += DEG;
        p->aim.pitch = sin(i * 0.01);
        play_frame(p, TICK);
        vec3 eye = p->sample.position;
        CHECK_VEC_NEAR(vec3_min(vec3_max(eye, p->rig.bounds.min), p->rig.bounds.max), eye, 0);
    }
}

Test(fallback, bounds_behind_a_wall_give_a_safe_eye_that_reports_its_hidden_subject) {
    bound(xyz(-9, 0, 3), xyz(9, 9, 9));
    add_box(p, xyz(-50, -50, 1), xyz(50, 50, 2));
    play_for(p, 0.2);
    CHECK_AT_LEAST(p->sample.position.z, 3);
    CHECK(p->sample.quality & DG_QUALITY_TARGET_HIDDEN);
    CHECK(p->sample.quality & DG_QUALITY_FALLBACK);
    CHECK(p->cuts == 0);
}

Test(fallback, a_slight_turn_from_rest_does_not_cut_to_bounds_that_are_behind_a_wall) {
    bound(xyz(-9, 0, 3), xyz(9, 9, 9));
    add_box(p, xyz(-50, -50, 1), xyz(50, 50, 2));
    for (int i = 0; i < 60; i++) {
        p->aim.yaw += 0.005 * DEG;
        play_frame(p, TICK);
        CHECK(p->sample.quality & DG_QUALITY_TARGET_HIDDEN);
    }
    CHECK(p->cuts == 0);
}

Test(fallback, bounds_inside_a_wall_have_no_valid_pose) {
    bound(xyz(-1, 0, 3), xyz(1, 3, 5));
    add_box(p, xyz(-9, -9, 2), xyz(9, 9, 9));
    CHECK_STATUS(try_frame(p, TICK), DG_ERROR_NO_VALID_POSE);
}

Test(fallback, the_boom_hangs_below_the_ceiling_of_a_crawl_space) {
    add_box(p, xyz(-9, -1, -30), xyz(9, 0, 30));
    add_box(p, xyz(-9, 1.2, -30), xyz(9, 1.21, -2));
    p->hero.position.z = -20;
    for (int i = 0; i < 60; i++) {
        p->hero.position.z += 0.03;
        play_frame(p, TICK);
        CHECK(p->sample.position.y < 1.2 && (p->sample.quality & DG_QUALITY_PIVOT_BLOCKED));
    }
    CHECK_AT_LEAST(p->sample.distance, 3.9);
    for (int i = 0; i < 600; i++) {
        p->hero.position.z += 0.05;
        play_frame(p, TICK);
    }
    CHECK_NEAR(p->sample.position.y, 1.5, 1e-3);
}

Test(fallback, a_scene_that_appears_around_the_camera_causes_a_cut) {
    const dg_scene *scene = p->frame.scene;
    add_box(p, xyz(-50, -50, 2), xyz(50, 50, 2.1));
    p->frame.scene = NULL;
    play_frame(p, TICK);
    p->frame.scene = scene;
    play_frame(p, TICK);
    CHECK(p->sample.cut == DG_CUT_RECOVERY);
}

Test(fallback, a_boom_that_leans_out_of_the_bounds_rests_on_them) {
    add_box(p, xyz(0.5, 0, -9), xyz(9, 9, 9));
    p->rig.bounds = (dg_bounds_def){true, {0.3, 0, -9}, {9, 9, 9}, false};
    p->aim.yaw = 5 * DEG;
    play_for(p, 5);
    vec3 resting = p->sample.position;
    for (int i = 0; i < 120; i++) {
        play_frame(p, TICK);
        CHECK_VEC_NEAR(p->sample.position, resting, 1e-4);
        CHECK(p->sample.quality & DG_QUALITY_BOUNDED);
    }
    CHECK_AT_LEAST(p->sample.distance, 3.9);
}
