#include "support/fixture.h"
#include "support/streets.h"

PLAYGROUND_SUITE(boom);

// How far the eye keeps from a wall behind it.
static double reach(void) {
    return near_corner_distance(&p->sample) - p->sample.guard_lead + p->rig.collision.margin;
}

static uint64_t add_back_wall(double z) {
    return add_box(p, xyz(-50, -50, z), xyz(50, 50, z + 0.01));
}

Test(boom, retracts_before_a_thin_wall) {
    add_back_wall(2);
    play_frame(p, TICK);
    CHECK_VEC_NEAR(p->sample.position, xyz(0, 1.5, 2 - reach()), 1e-4);
    CHECK(p->sample.quality == DG_QUALITY_COMPRESSED);
    CHECK_NEAR(p->sample.requested_distance, 4, 1e-6);
}

Test(boom, a_wider_lens_and_viewport_keep_further_from_the_wall) {
    p->rig.screen.fov_x_max = 0;
    p->rig.lens.fov_y = dg_radians(120);
    p->frame.viewport.width = 4000;
    add_back_wall(2);
    play_frame(p, TICK);
    CHECK_AT_LEAST(reach(), 0.55);
    CHECK_NEAR(p->sample.position.z, 2 - reach(), 1e-4);
}

Test(boom, an_authored_radius_enlarges_the_guard) {
    p->rig.collision.radius = 0.5f;
    add_back_wall(2);
    play_frame(p, TICK);
    CHECK_NEAR(p->sample.position.z, 1.5 - p->rig.collision.margin, 1e-4);
}

Test(boom, a_resize_while_paused_is_made_safe) {
    p->rig.screen.fov_x_max = 0;
    add_back_wall(2);
    play_frame(p, TICK);
    p->frame.viewport.width = 9000;
    play_frame(p, 0);
    CHECK_AT_LEAST(reach(), 0.4);
    CHECK_NEAR(p->sample.position.z, 2 - reach(), p->rig.collision.margin / 2);
}

Test(boom, snaps_in_and_eases_out_after_a_pause) {
    make_plain(&p->rig);
    p->rig.collision.release_delay = 0.25f;

    play_frame(p, TICK);
    uint64_t wall = add_back_wall(2);
    play_frame(p, TICK);
    double squeezed = p->sample.distance;
    CHECK_NEAR(squeezed, 2 - reach(), 1e-4);
    move_block(p, wall, xyz(0, 0, 99));
    play_for(p, 0.2);
    CHECK_NEAR(p->sample.distance, squeezed, 1e-6);
    play_for(p, 0.05 + p->rig.collision.release_half_life);
    CHECK_NEAR(p->sample.distance, (squeezed + 4) / 2, 0.1);
    play_for(p, 6);
    CHECK(p->sample.distance == 4 && p->sample.quality == 0);
}

Test(boom, a_contact_that_comes_and_goes_does_not_make_it_chatter) {
    uint64_t wall = add_back_wall(2);
    play_frame(p, TICK);
    double squeezed = p->sample.distance;
    for (int i = 0; i < 60; i++) {
        move_block(p, wall, xyz(0, 0, i % 2 ? 2.005 : 99));
        play_frame(p, TICK);
        CHECK_NEAR(p->sample.distance, squeezed, 1e-4);
    }
}

Test(boom, a_correction_does_not_feed_the_rigs_damping) {
    playground *open = playground_new(DG_PRESET_THIRD_PERSON);
    p->rig.follow.half_life = open->rig.follow.half_life = 0.3f;
    add_back_wall(2);
    for (int i = 0; i < 60; i++) {
        p->hero.position.x = open->hero.position.x = 0.05 * i;
        play_frame(p, TICK);
        play_frame(open, TICK);
        dg_pose wanted;
        CHECK_OK(dg_director_get_unchecked_pose(p->director, &wanted, NULL));
        CHECK_VEC_NEAR(wanted.position, open->sample.position, 1e-9);
    }
    playground_free(open);
}

Test(boom, orbiting_in_a_corner_stays_safe_and_sees_the_pivot) {
    add_box(p, xyz(0.35, -1, -9), xyz(1, 9, 9));
    add_box(p, xyz(-9, -1, 0.35), xyz(9, 9, 1));
    add_box(p, xyz(-9, -1, -9), xyz(9, 0, 9));
    for (int i = 0; i < 900; i++) {
        p->aim.yaw += 2 * DEG;
        p->aim.pitch = 0.9 * sin(i * 0.013);
        play_frame(p, TICK);
        CHECK(sight_is_clear(p, p->sample.position, p->sample.pivot));
    }
    CHECK(p->cuts == 0);
}

Test(boom, the_eye_passes_in_front_of_a_pillar_that_the_boom_jumped) {
    make_plain(&p->rig);
    add_box(p, xyz(-0.2, 0, 2), xyz(0.2, 5, 9));
    p->aim.yaw = -35 * DEG;
    play_for(p, 0.5);
    p->aim.yaw = 35 * DEG;
    play_frame(p, TICK);
    CHECK(p->sample.quality & DG_QUALITY_PATH_BLOCKED);
    CHECK(p->cuts == 0 && p->sample.position.x > 0);
    play_for(p, 6);
    CHECK_NEAR(p->sample.distance, 4, 1e-3);
}

Test(boom, a_subject_that_goes_through_a_wall_causes_a_reported_cut) {
    add_box(p, xyz(-50, -50, -1.01), xyz(50, 50, -1));
    play_frame(p, TICK);
    p->hero.position.z = -3;
    play_frame(p, TICK);
    CHECK(p->sample.cut == DG_CUT_RECOVERY && p->sample.discontinuity == 2);
    CHECK(sight_is_clear(p, p->sample.position, p->sample.pivot));
}

Test(boom, ignored_bodies_and_other_layers_do_not_block) {
    uint64_t body = add_box(p, xyz(-0.4, 0, -0.4), xyz(0.4, 1.8, 0.4));
    add_block(p, (block){{0, 0, 2}, {9, 9, 0.1}, QUAT_IDENTITY, 2});
    p->hero.ignore = &body;
    p->hero.ignore_count = 1;
    p->rig.collision.mask = 1;
    play_frame(p, TICK);
    CHECK(p->sample.distance == 4 && p->sample.quality == 0);
}

Test(boom, no_scene_or_no_collision_makes_no_queries) {
    add_back_wall(2);
    p->rig.collision.enabled = false;
    play_frame(p, TICK);
    CHECK(p->sample.distance == 4 && p->sample.queries == 0);
    p->frame.scene = NULL;
    play_frame(p, TICK);
    CHECK(p->sample.distance == 4 && p->sample.queries == 0);
}

Test(boom, a_turn_in_a_vanishingly_short_frame_leaves_the_camera_working) {
    add_box(p, xyz(-9, 0, 2), xyz(9, 9, 3));
    play_frame(p, TICK);
    p->aim.yaw = 5 * DEG;
    play_frame(p, 1e-310);
    play_for(p, 0.1);
    CHECK(p->cuts == 0);
}
