#include "support/fixture.h"

PLAYGROUND_SUITE(fixed);

static void mount(vec3 position, bool track_target) {
    p->rig.recipe = DG_RECIPE_FIXED;
    p->rig.fixed.position = position;
    p->rig.fixed.track_target = track_target;
}

Test(fixed, an_authored_pose_needs_no_target_and_no_aim) {
    mount(xyz(1, 2, 3), false);
    p->rig.fixed.yaw = dg_radians(30);
    p->rig.fixed.pitch = dg_radians(-10);
    p->frame.target_count = 0;
    p->frame.aim = NULL;
    play_frame(p, TICK);
    CHECK_VEC_NEAR(p->sample.position, xyz(1, 2, 3), 0);
    CHECK_VEC_NEAR(forward_of(&p->sample), direction_of(30 * DEG, -10 * DEG), 1e-6);
}

Test(fixed, positive_roll_lowers_the_left_side) {
    mount(VEC3_ZERO, false);
    p->rig.fixed.roll = dg_radians(30);
    play_frame(p, TICK);
    CHECK_NEAR(quat_rotate(rotation_of(&p->sample), xyz(-1, 0, 0)).y, -0.5, 1e-6);
}

Test(fixed, a_tracking_camera_centres_a_subject_that_was_behind_it) {
    mount(xyz(0, 4, 0), true);
    p->hero.position = xyz(2, 0, 9);
    play_frame(p, TICK);
    dg_screen_point seen = on_screen(&p->sample, xyz(2, 1.5, 9));
    CHECK_NEAR(seen.pixel.x, 960, 0.01);
    CHECK_NEAR(seen.pixel.y, 540, 0.01);
}

Test(fixed, a_subject_at_the_eye_leaves_the_view_as_it_was) {
    mount(xyz(0, 1.5, 0), true);
    p->hero.position.x = 1;
    play_frame(p, TICK);
    p->hero.position.x = 0;
    play_frame(p, TICK);
    CHECK_VEC_NEAR(forward_of(&p->sample), VEC3_RIGHT, 1e-6);
    CHECK(p->sample.quality & DG_QUALITY_FRAMING_LOST);
}

Test(fixed, a_subject_straight_below_keeps_the_heading) {
    mount(xyz(0, 9, 0), true);
    p->hero.position.x = 1;
    play_frame(p, TICK);
    p->hero.position.x = 0;
    play_frame(p, TICK);
    CHECK_VEC_NEAR(forward_of(&p->sample), xyz(0, -1, 0), 1e-6);
    CHECK_VEC_NEAR(quat_rotate(rotation_of(&p->sample), VEC3_UP), VEC3_RIGHT, 1e-6);
}

Test(fixed, a_camera_too_near_a_wall_is_pushed_just_clear) {
    mount(xyz(0.05, 2, 0), false);
    add_box(p, xyz(-1, 0, -5), xyz(0, 5, 5));
    play_for(p, 0.5);
    double reach = p->sample.guard_radius + p->rig.collision.margin;
    CHECK_VEC_NEAR(p->sample.position, xyz(reach, 2, 0), 1e-3);
}
