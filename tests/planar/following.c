#include "planar/stage.h"

static void walk_by(playground *p, double x, double y, int frames) {
    for (int i = 0; i < frames; i++)
        stand_at(p, p->hero.position.x + x / frames, p->hero.position.y + y / frames);
}

Test(following, the_first_frame_is_settled_with_damping_bounds_and_a_dead_zone) {
    playground *p = playground_new(DG_PRESET_PLATFORMER);
    p->rig.follow.half_life = 0.3f;
    p->rig.region.softness = 2;
    p->rig.region.rooms = (dg_rectangles){1, {{{0, 0}, {5004, 400}}}};
    stand_at(p, 5000, 300);
    vec3 first = p->sample.position;
    check_centre(p, 5004 - 12.0 * 16 / 9 / 2, 301 + 0.08 * 12, 1e-5);
    play_for(p, 2);
    CHECK_VEC_NEAR(p->sample.position, first, 1e-9);
    playground_free(p);
}

Test(following, a_view_does_not_creep_while_its_subject_fidgets_in_the_dead_zone) {
    playground *p = rigid_stage();
    p->rig.framing.dead_width = p->rig.framing.dead_height = 0.2f;
    p->rig.framing.half_life = 0.1f;
    stand_at(p, 5000, 300);
    for (int i = 0; i < 100000; i++)
        stand_at(p, 5000 + 1.5 * sin(i * 0.1), 300 + 0.8 * sin(i * 0.07));
    check_centre(p, 5000, 300, 1e-8);
    stand_at(p, 5003, 300);
    play_for(p, 4);
    check_centre(p, 5003 - 1.6, 300, 1e-5);
    playground_free(p);
}

Test(following, the_focus_changes_sides_only_past_its_threshold) {
    playground *p = rigid_stage();
    p->rig.planar.focus_distance = 3;
    p->rig.planar.focus_half_life = 0.05f;
    stand_at(p, 0, 0);
    walk_by(p, 5, 0, 60);
    walk_by(p, -0.9, 0, 60);
    check_centre(p, 4.1 + 3, 0, 1e-6);
    walk_by(p, -0.2, 0, 10);
    play_for(p, 2);
    check_centre(p, 3.9 - 3, 0, 1e-6);
    playground_free(p);
}

Test(following, facing_sets_the_first_focus_and_a_knockback_does_not_turn_it) {
    playground *p = rigid_stage();
    p->rig.planar.focus_distance = 3;
    p->rig.planar.focus_threshold = 0;
    p->hero.facing = -1;
    stand_at(p, 0, 0);
    check_centre(p, -3, 0, 1e-6);
    walk_by(p, 4, 0, 30);
    check_centre(p, 1, 0, 1e-6);
    p->hero.facing = 1;
    for (int i = 0; i < 21; i++) play_frame(p, TICK);
    check_centre(p, 4, 0, 1e-3); // Half way across after one half-life.
    playground_free(p);
}

Test(following, a_jump_leaves_the_view_alone_until_the_subject_lands) {
    playground *p = rigid_stage();
    stand_at(p, 0, 0);
    p->hero.airborne = true;
    walk_by(p, 0, 3, 20);
    walk_by(p, 0, -1, 10);
    check_centre(p, 0, 0, 1e-9);
    p->hero.airborne = false;
    for (int i = 0; i < 10; i++) play_frame(p, TICK);
    check_centre(p, 0, 1, 1e-3); // Nine frames after the landing is one half-life.
    play_for(p, 3);
    check_centre(p, 0, 2, 1e-6);
    playground_free(p);
}

Test(following, a_high_jump_and_a_long_fall_take_the_view_along) {
    playground *p = rigid_stage();
    p->rig.planar.fall_lead = 0;
    stand_at(p, 0, 0);
    p->hero.airborne = true;
    walk_by(p, 0, 10, 30);
    check_centre(p, 0, 10 - 3.5, 1e-6);
    walk_by(p, 0, -30, 60);
    check_centre(p, 0, -20 + 0.5, 1e-6);
    playground_free(p);
}

Test(following, a_narrow_viewport_grows_the_view_to_its_minimum_width) {
    playground *p = rigid_stage();
    p->rig.planar.min_width = 12;
    play_frame(p, TICK);
    CHECK_NEAR(p->sample.lens.height, 9, 0);
    p->frame.viewport = (dg_viewport){.width = 600, .height = 1200};
    play_frame(p, TICK);
    CHECK_NEAR(p->sample.lens.height, 24, 1e-6);
    playground_free(p);
}

Test(following, a_top_view_leads_its_subject_and_takes_rooms_in_x_and_z) {
    playground *p = playground_new(DG_PRESET_TOP_DOWN);
    p->rig.framing = (dg_framing_def){.x = 0.5f, .y = 0.5f};
    p->rig.region.rooms = (dg_rectangles){1, {{{0, 10}, {100, 50}}}};
    p->hero = (dg_target){.position = {50, 0, 48}, .velocity = {4, 0, 0}, .has_velocity = true};
    play_frame(p, TICK);
    CHECK_VEC_NEAR(p->sample.position, xyz(50 + 4 * 0.35, 20, 50 - 7), 1e-5);
    CHECK_VEC_NEAR(forward_of(&p->sample), xyz(0, -1, 0), 1e-6);
    playground_free(p);
}

Test(following, a_slanted_plane_is_bounded_in_its_own_coordinates) {
    playground *p = room_stage(40, 20);
    p->rig.planar.origin = xyz(7, 8, 9);
    p->rig.planar.yaw = 0.5f;
    p->rig.planar.pitch = -0.25f;
    p->hero.position = p->rig.planar.origin;
    play_frame(p, TICK);
    vec3 expected = quat_rotate(dg_quat_yaw_pitch(0.5, -0.25), xyz(8, 4.5, 20));
    CHECK_VEC_NEAR(p->sample.position, vec3_add(xyz(7, 8, 9), expected), 1e-6);
    playground_free(p);
}

Test(following, the_presets_ask_the_scene_nothing) {
    for (dg_preset preset = DG_PRESET_PLATFORMER; preset <= DG_PRESET_TOP_DOWN; preset++) {
        playground *p = playground_new(preset);
        add_box(p, xyz(-90, -9, -9), xyz(-80, 9, 9));
        dg_impulse hit = dg_impulse_preset(DG_IMPULSE_HIT, 1, NULL);
        CHECK_OK(dg_director_add_impulse(director_of(p), &hit));
        for (int i = 0; i < 10; i++) {
            stand_at(p, 0.1 * i, 0);
            CHECK(p->frame.scene && p->sample.queries == 0);
        }
        playground_free(p);
    }
}
