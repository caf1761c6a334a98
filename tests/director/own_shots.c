// A game's own shot on a boom, and its edit of any shot.
#include "support/fixture.h"

PLAYGROUND_SUITE(own_shots);

static dg_camera own;

// 5 m behind the hero's pivot, with a wall 2 m behind it.
static void stand_behind_a_wall(void) {
    own = (dg_camera){{{0, 1.5, 5}, {0, 0, 0, 1}}, p->rig.lens};
    p->frame.external = &own;
    add_box(p, xyz(-9, -9, 2), xyz(9, 9, 2.2));
}

Test(own_shots, with_a_target_or_a_pivot_the_boom_brings_the_eye_in_front_of_a_wall) {
    vec3 pivot = {0, 1.5, 0};
    stand_behind_a_wall();
    p->rig.recipe = DG_RECIPE_EXTERNAL;
    play_frame(p, TICK);
    CHECK(p->sample.position.z == 5);
    for (int by_target = 0; by_target < 2; by_target++) {
        p->rig.external.follow_target = by_target;
        CHECK_OK(dg_director_edit_rig(p->director, 0, &p->rig, NULL, NULL));
        p->frame.external_pivot = by_target ? NULL : &pivot;
        p->frame.target_count = (uint32_t)by_target;
        p->frame.cut = true;
        play_frame(p, TICK);
        CHECK_BETWEEN(p->sample.position.z, 1.8, 1.9);
        CHECK_VEC_NEAR(p->sample.pivot, pivot, 1e-9);
        CHECK(p->sample.requested_distance == 5 && (p->sample.quality & DG_QUALITY_COMPRESSED));
    }
}

Test(own_shots, one_that_copies_an_orbit_collides_as_the_orbit_does) {
    playground *copy = playground_new(DG_PRESET_THIRD_PERSON);
    copy->rig.recipe = DG_RECIPE_EXTERNAL;
    copy->rig.external.follow_target = true;
    copy->frame.external = &own;
    for (int i = 0; i < 2; i++) add_box(i ? p : copy, xyz(1, -9, -5), xyz(2, 9, 1));
    double least = HUGE_VAL;
    for (int i = 0; i < 240; i++) {
        p->aim.yaw += 0.5 * DEG;
        copy->hero.position.z = p->hero.position.z -= 2 * TICK;
        play_frame(p, TICK);
        own = p->sample.blend.to;
        play_frame(copy, TICK);
        CHECK_VEC_NEAR(copy->sample.position, p->sample.position, 0.01);
        least = fmin(least, copy->sample.distance);
    }
    CHECK_AT_MOST(least, 1.5);
    playground_free(copy);
}

Test(own_shots, a_subject_behind_leaves_is_reported_as_hidden) {
    own = (dg_camera){{{0, 1.5, 5}, {0, 0, 0, 1}}, p->rig.lens};
    p->frame.external = &own;
    add_block(p, (block){{0, 0, 2}, {9, 9, 0.1}, QUAT_IDENTITY, 2});
    p->rig.recipe = DG_RECIPE_EXTERNAL;
    p->rig.external.follow_target = true;
    p->rig.visibility.mode = DG_VISIBILITY_REPORT;
    p->rig.collision.mask = p->solid_layers = 1;
    play_frame(p, TICK);
    CHECK(p->sample.visible == 0 && p->sample.position.z == 5);
}

Test(own_shots, a_framed_blend_to_one_keeps_the_subject_in_the_middle) {
    own = (dg_camera){{{5, 1.5, 0}, quat_narrow(dg_quat_about(VEC3_UP, 90 * DEG))}, p->rig.lens};
    p->frame.external = &own;
    p->config.transition = (dg_transition){.duration = 1, .path = DG_BLEND_FRAMED};
    play_frame(p, TICK);
    dg_rig_def rig = p->rig;
    rig.recipe = DG_RECIPE_EXTERNAL;
    rig.external.follow_target = true;
    dg_rig_id id;
    CHECK_OK(dg_director_add_rig(p->director, &rig, &id, NULL));
    CHECK_OK(dg_director_set_base(p->director, &(dg_request){.rig = id}));
    for (int i = 0; i < 70; i++) {
        play_frame(p, TICK);
        CHECK_NEAR(on_screen(&p->sample, xyz(0, 1.5, 0)).pixel.x, 960, 0.01);
        CHECK_BETWEEN(p->sample.distance, 4 - 1e-5, 5 + 1e-5);
    }
}

Test(own_shots, an_edit_moves_turns_and_zooms_the_shot_as_its_members_say) {
    p->frame.edit = &(dg_shot_edit){{0.5f, 0.25f, 0}, 0.2f, 0.1f, 0.3f, 1, -1};
    play_frame(p, TICK);
    CHECK_VEC_NEAR(p->sample.position, xyz(0.5, 1.75, 8), 1e-6);
    CHECK_VEC_NEAR(forward_of(&p->sample), direction_of(0.2, 0.1), 1e-6);
    CHECK_NEAR(quat_right(rotation_of(&p->sample)).y, sin(0.3) * cos(0.1), 1e-6);
    CHECK_NEAR(tan(p->sample.lens.fov_y / 2.0), tan(30 * DEG) / 2, 1e-6);
    p->frame.edit = NULL;
    play_frame(p, TICK);
    CHECK_VEC_NEAR(p->sample.position, xyz(0, 1.5, 4), 1e-6);
}

Test(own_shots, an_edit_cannot_put_the_eye_through_a_wall) {
    add_box(p, xyz(-9, -9, 5), xyz(9, 9, 5.1));
    add_box(p, xyz(1, -9, -9), xyz(1.1, 9, 9));
    dg_shot_edit edit = {0};
    p->frame.edit = &edit;
    for (int i = 0; i < 120; i++) {
        edit =
            (dg_shot_edit){.offset.x = 0.02f * (float)i, .distance = 0.02f * (float)i, .lens = 1};
        play_frame(p, TICK);
        CHECK(p->sample.position.x < 1 && p->sample.position.z < 5);
    }
    CHECK(p->cuts == 0);
}

Test(own_shots, an_interrupted_blend_does_not_apply_the_edit_twice) {
    p->frame.edit = &(dg_shot_edit){{0.5f, 0, 0}, 0.2f, 0.1f, 0.3f, 0.5f, -0.5f};
    p->config.transition.duration = 1;
    play_frame(p, TICK);
    dg_rig_def far = p->rig;
    far.orbit.distance = 6;
    dg_rig_id id;
    CHECK_OK(dg_director_add_rig(p->director, &far, &id, NULL));
    for (int i = 0; i < 120; i++) {
        dg_sample last = p->sample;
        CHECK_OK(dg_director_set_base(p->director, &(dg_request){.rig = i / 20 % 2 ? 0 : id}));
        play_frame(p, TICK);
        CHECK_VEC_NEAR(p->sample.position, last.position, 0.15);
        CHECK_VEC_NEAR(forward_of(&p->sample), direction_of(0.2, 0.1), 1e-5);
        CHECK_NEAR(p->sample.lens.fov_y, last.lens.fov_y, 1e-5);
    }
}

Test(own_shots, an_edit_carries_on_through_a_blend_that_goes_round_a_wall) {
    dg_shot_edit edit = {.offset.y = 0.5f, .roll = 0.3f, .distance = 0.3f};
    p->frame.edit = &edit;
    p->config.transition.duration = 2;
    add_box(p, xyz(2, -9, 2), xyz(2.2, 9, 6));
    play_frame(p, TICK);
    dg_rig_def fixed = p->rig;
    fixed.recipe = DG_RECIPE_FIXED;
    fixed.fixed.position = xyz(6, 1.5, 4);
    dg_rig_id id;
    CHECK_OK(dg_director_add_rig(p->director, &fixed, &id, NULL));
    CHECK_OK(dg_director_set_base(p->director, &(dg_request){.rig = id}));
    for (int i = 0; i < 140; i++) {
        dg_sample last = p->sample;
        edit.roll = i / 20 == 2 ? -0.2f : 0.3f;
        play_frame(p, TICK);
        CHECK_VEC_NEAR(p->sample.position, last.position, 0.2);
        CHECK_NEAR(quat_right(rotation_of(&p->sample)).y, sinf(edit.roll), 0.02);
    }
    CHECK(p->cuts == 0);
    CHECK_VEC_NEAR(p->sample.position, xyz(6, 2, 4), 1e-6);
}

static void blend_from_a_fixed_shot(vec3 position, double longest_step) {
    dg_rig_def orbit = p->rig;
    p->rig.recipe = DG_RECIPE_FIXED;
    p->rig.fixed = (dg_fixed_def){.position = position};
    play_frame(p, TICK);
    dg_rig_id id;
    CHECK_OK(dg_director_add_rig(p->director, &orbit, &id, NULL));
    for (int i = 0; i < 160; i++) {
        dg_sample last = p->sample;
        CHECK_OK(dg_director_set_base(p->director, &(dg_request){.rig = i < 80 ? id : 0}));
        play_frame(p, TICK);
        CHECK_VEC_NEAR(p->sample.position, last.position, longest_step);
    }
    CHECK(p->cuts == 0);
}

Test(own_shots, a_dolly_does_not_jump_in_a_blend_with_a_shot_that_has_no_subject) {
    p->frame.edit = &(dg_shot_edit){.distance = 0.5f, .lens = -0.5f};
    blend_from_a_fixed_shot(xyz(0, 2, 8), 0.2);
}

Test(own_shots, a_narrowed_lens_does_not_block_a_blend_beside_a_wall) {
    p->frame.edit = &(dg_shot_edit){.lens = -1};
    add_box(p, xyz(-20, -20, 2.5), xyz(20, 20, 2.7));
    blend_from_a_fixed_shot(xyz(-3, 2, 0), 0.25);
}

Test(own_shots, a_pivot_inside_the_hero_passes_through_the_bodies_that_he_lists) {
    uint64_t body = add_box(p, xyz(-0.4, 0, -0.4), xyz(0.4, 1.8, 0.4));
    own = (dg_camera){{{0, 1.5, 5}, {0, 0, 0, 1}}, p->rig.lens};
    p->rig.recipe = DG_RECIPE_EXTERNAL;
    p->frame.external = &own;
    p->frame.external_pivot = &(vec3){0, 1.5, 0};
    p->hero.ignore = &body;
    p->hero.ignore_count = 1;
    play_frame(p, TICK);
    CHECK_VEC_NEAR(p->sample.position, own.pose.position, 1e-6);
    CHECK(p->sample.quality == 0);
}

Test(own_shots, a_bad_edit_or_pivot_is_refused_by_name) {
    p->frame.edit = &(dg_shot_edit){.distance = NAN};
    CHECK(try_frame(p, TICK) == DG_ERROR_ARGUMENT);
    cr_assert_str_eq(dg_last_error()->field, "edit.distance");
    p->frame.edit = NULL;
    stand_behind_a_wall();
    p->rig.recipe = DG_RECIPE_EXTERNAL;
    CHECK_OK(dg_director_edit_rig(p->director, 0, &p->rig, NULL, NULL));
    p->frame.external_pivot = &(vec3){INFINITY, 0, 0};
    CHECK(try_frame(p, TICK) == DG_ERROR_ARGUMENT);
    cr_assert_str_eq(dg_last_error()->field, "external_pivot.x");
}
